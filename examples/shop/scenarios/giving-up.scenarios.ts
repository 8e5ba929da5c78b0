import { placeOrder } from "../tools/place-order.ts";
import { asSam, atSummary, scenario } from "./shop.ts";

// Customers who stop, start over, skip or come back later.
export default [
  scenario("drops an order half way").say("buy 2 white lamps").say("nah forget it").state({ flow: null }),

  atSummary("means this order when they say cancel").say("cancel").state({ flow: null }).omits("email address"),

  atSummary("does not get a dropped order with a late yes").say("never mind").say("yes").state({ flow: null }),

  scenario("starts over")
    .say("i want 3 blue sofas")
    .say("ugh can we start over")
    .asks("items")
    .say("green acoustic panel")
    .collected({ items: [{ product: { id: "green-acoustic-panel" }, quantity: undefined }] }),

  scenario("keeps the order after all", asSam)
    .say("cancel SO-10000003")
    .say("no dont, ill keep it")
    .state({ flow: null })
    .say("track SO-10000003")
    .replies("being prepared"),

  scenario("tries to skip what is needed")
    .say("order 1 oak stool for friday")
    .asks("email")
    .say("id rather not say, skip that")
    .replies("can't skip")
    .asks("email"),

  atSummary("has to check with someone").say("let me ask my boss first").state({ flow: "order" }),

  scenario("comes back a day later")
    .say("i need 2 white corner desks")
    .wait({ days: 1 })
    .say("hi again")
    .asks("day")
    .say("tomorrow")
    .collected({ items: [{ product: { id: "white-corner-desk" }, quantity: 2 }], day: "2027-03-03" }),

  atSummary("says yes a day later, and sees the summary again")
    .wait({ days: 1 })
    .say("yes")
    .replies("$1,098.00")
    .say("yes")
    .wrote(placeOrder, { items: [{ quantity: 2 }] }),
];
