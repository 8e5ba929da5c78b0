import { placeOrder } from "../tools/place-order.ts";
import { atSummary, scenario } from "./shop.ts";

// No dead ends: whoever the agent cannot help is led to a person.
export default [
  scenario("asks for a person").say("just get me a real human pls").owner("waiting"),

  scenario("asks for something out of scope")
    .say("can you book me a flight to lisbon")
    .state({ flow: null })
    .replies(/person/),

  scenario("is offered a person at the third failure")
    .say("order 2 black stools")
    .say("asdf")
    .say("whenever the thing is")
    .omits("person")
    .say("ehh")
    .replies(/person/)
    .press("person")
    .owner("waiting"),

  atSummary("must agree anew after an operator had the conversation")
    .say("can i talk to someone first")
    .takeOver()
    .operatorSays("Hello, this is Alex. What would you like to know?")
    .say("yes")
    .staysSilent()
    .handBack()
    .replies("$1,098.00")
    .say("yes")
    .wrote(placeOrder, { items: [{ quantity: 2 }] })
    .owner("agent"),
];
