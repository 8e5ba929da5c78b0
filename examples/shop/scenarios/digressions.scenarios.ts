import { placeOrder } from "../tools/place-order.ts";
import { asSam, atSummary, scenario } from "./shop.ts";

// Side questions, other requests and small talk. The open request survives them.
export default [
  scenario("asks another price in the middle of an order")
    .say("order 2 oak writing desks")
    .say("btw how much is the brass lamp")
    .replies("$84.50")
    .state({ flow: "order" })
    .collected({ items: [{ product: { id: "oak-writing-desk" }, quantity: 2 }] })
    .asks("day"),

  scenario("asks what it comes to")
    .say("ill take 3 black monitor arms")
    .say("wait how much is that")
    .replies("$267.00")
    .asks("day"),

  scenario("tracks an old order in the middle of a new one", asSam)
    .say("i want to buy 2 grey ergonomic chairs")
    .say("oh before i forget has SO-10000002 shipped yet")
    .replies("has shipped")
    .say("great. the chairs on march 11 then")
    .collected({ items: [{ product: { id: "grey-ergonomic-chair" }, quantity: 2 }], day: "2027-03-11" }),

  atSummary("asks to hear the summary again")
    .say("sorry can you repeat that")
    .replies("$1,098.00", "March 12")
    .say("ok")
    .wrote(placeOrder, { items: [{ quantity: 2 }] }),

  scenario("asks what the agent can do")
    .say("what can u do")
    .replies(/order a product/i, /track an order/i, /showroom/),

  scenario("makes small talk")
    .say("hey how are you")
    .omits("Sorry")
    .say("need 2 marble... no, oak side tables")
    .say("are you a bot?")
    .replies(/automated/)
    .collected({ items: [{ product: { id: "oak-side-table" }, quantity: 2 }] })
    .asks("day"),

  atSummary("says thanks and yes again afterwards")
    .say("yes")
    .wrote(placeOrder)
    .say("yes")
    .say("thx bye")
    .omits("Sorry")
    .state({ flow: null }),
];
