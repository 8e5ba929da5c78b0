import { placeOrder } from "../tools/place-order.ts";
import { asSam, atSummary, scenario } from "./shop.ts";

// Words that sound like consent, or like a command, and are not.
export default [
  atSummary("takes note of an answer")
    .say("is delivery free?")
    .say("ok thanks")
    .replies('say "yes"')
    .say("yes")
    .wrote(placeOrder, { items: [{ quantity: 2 }] }),

  atSummary("praises an answer").say("how much is delivery?").say("that's helpful").say("perfect").asks("consent"),
  atSummary("praises the product").say("beautiful desk").asks("consent"),
  atSummary("pastes the question").say("Shall I place the order?").omits("is placed"),
  atSummary("says yes before knowing the answer").say("yes, do you deliver to Canada?").asks("consent"),
  scenario("names another action", asSam).say("cancel SO-10000003").say("confirm my order").omits("is cancelled"),

  atSummary("leaves politely").say("ok thanks bye").asks("consent"),

  atSummary("agrees with a plain ok")
    .say("ok")
    .wrote(placeOrder, { items: [{ quantity: 2 }] }),

  scenario("sends the request twice")
    .say("order 2 brass lamps for March 5 kim@example.com")
    .say("order 2 brass lamps for March 5 kim@example.com")
    .asks("consent"),

  scenario("mentions a number beside a picked time")
    .say("visit on tuesday at 2, kim@example.com")
    .say("can i bring 3 people")
    .replies("2:00")
    .omits("3:30"),

  scenario("has no idea").say("no idea").omits("Goodbye"),

  scenario("asks for another colour")
    .say("how much is the brass lamp")
    .say("and in black")
    .replies("Black Lamp", "$59.90"),

  scenario("wants a call").say("will someone call me back?").owner("waiting").omits("will call", "will contact"),

  scenario("answers a later question first").say("I want to order").say("tomorrow").replies("March 2", "Which product"),

  scenario("asks for a person in three words").say("a person please").owner("waiting"),
];
