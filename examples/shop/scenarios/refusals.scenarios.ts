import { stub } from "saydo/testing";
import { placeOrder } from "../tools/place-order.ts";
import { priceItems } from "../tools/stock.ts";
import { asSam, atSummary, scenario } from "./shop.ts";

function offline(): never {
  throw new Error("The warehouse is offline.");
}

// What the shop cannot do. The customer hears why, and can go on.
export default [
  scenario("wants too many")
    .say("i need 200 black mesh chairs")
    .replies("50")
    .asks("quantity")
    .say("fine 50 then")
    .collected({ items: [{ quantity: 50 }] }),

  scenario("wants more than is in stock")
    .say("order 5 brown leather chairs")
    .replies(/only have 3/)
    .say("ok ill take those 3")
    .collected({ items: [{ product: { id: "brown-leather-chair" }, quantity: 3 }] }),

  scenario("wants what is sold out")
    .say("i'd like 1 marble side table")
    .replies("sold out")
    .say("the oak one then")
    .collected({ items: [{ product: { id: "oak-side-table" } }] }),

  scenario("wants it yesterday")
    .say("buy 1 white lamp")
    .say("yesterday lol")
    .replies(/after today/)
    .asks("day"),

  scenario("cannot cancel what has shipped", asSam).say("cancel order SO-10000002").replies("already shipped"),

  scenario("cannot see another customer's order")
    .say("track SO-10000002, email is kim@example.com")
    .replies(/don't match/)
    .omits("Bookshelf"),

  atSummary("agrees just after the last one was sold")
    .meanwhile(({ EXAMPLES }) => EXAMPLES.exec("update shop_stock set units = 0"))
    .say("yes")
    .replies("sold out"),

  scenario("gets no price while the stock cannot be read", { tools: [stub(priceItems, { run: offline })] })
    .say("how much is the brass lamp")
    .omits("$")
    .replies(/person/),

  scenario("is not told that an order is placed when nobody knows", { tools: [stub(placeOrder, { run: offline })] })
    .say("order 1 brass lamp for friday, kim@example.com")
    .say("yes")
    .called(placeOrder, {}, "unknown")
    .omits("is placed")
    .wait({ minutes: 5 })
    .called(placeOrder, {}, "failed")
    .state({ unknownWrites: [] }),
];
