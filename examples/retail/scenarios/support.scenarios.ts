import { cancelOrder } from "../tools/cancel-order.ts";
import { changeDefaultAddress } from "../tools/change-address.ts";
import { returnItems } from "../tools/return-items.ts";
import { exchangeItems } from "../tools/swap-items.ts";
import { scenario } from "./retail.ts";

// Requests that the rules take with no model.
export default [
  scenario("says who they are up front")
    .say("Hi, I'm Nora Lindqvist, zip 97205. I want to return the sleeping bag")
    .say("the gift card")
    .asks("consent")
    .say("yes")
    .wrote(returnItems, { number: "#W1000003", itemIds: ["7501"], paymentMethodId: "gift_card_1" }),

  scenario("returns all of an order but one item")
    .say("I want to return something")
    .say("nora@example.com")
    .say("everything from W1000003 but the sleeping bag")
    .say("the visa")
    .say("yes")
    .wrote(returnItems, { itemIds: ["7202", "7202"], paymentMethodId: "credit_card_1" }),

  scenario("narrows a return at its summary")
    .say("theo@example.com, I'd like to return the jacket and the torch")
    .replies("$126.25")
    .say("only the torch")
    .say("yes")
    .wrote(returnItems, { itemIds: ["7402"] }),

  scenario("cancels two orders with one yes")
    .say("nora@example.com, cancel W1000001 and W1000002, ordered by mistake")
    .asks("consent")
    .say("yes")
    .wrote(cancelOrder, { number: "#W1000001", reason: "ordered by mistake" })
    .wrote(cancelOrder, { number: "#W1000002" }),

  scenario("gives a reason that sounds like giving up")
    .say("cancel my order")
    .say("Nora Lindqvist 97205")
    .say("the one with the jacket")
    .say("I don't need it anymore")
    .say("yes")
    .wrote(cancelOrder, { number: "#W1000001", reason: "no longer needed" }),

  scenario("names a second choice")
    .say("theo@example.com, exchange the jacket")
    .say("navy L, or else yellow L")
    .say("gift card")
    .asks("consent")
    .replies("color: yellow, size: L")
    .say("yes")
    .wrote(exchangeItems, { number: "#W1000007" }),

  scenario("says that the only gift card does not cover an exchange")
    .meanwhile(({ EXAMPLES }) =>
      EXAMPLES.exec("update retail_payment_methods set kind = 'gift_card', balance_cents = 0"),
    )
    .say("nora@example.com, exchange the jacket in W1000001")
    .say("navy M")
    .replies("$5.50 to pay, which your gift card doesn't cover"),

  scenario("replaces an exchange with a return")
    .say("theo@example.com, exchange the jacket")
    .say("forget the exchange, return the jacket")
    .say("yes")
    .wrote(returnItems, { itemIds: ["7103"] })
    .replies("anything else"),

  scenario("gives an address inside the request")
    .say("theo@example.com, change my default address to 5 Lake Street, Madison, WI 53704")
    .say("yes")
    .wrote(changeDefaultAddress)
    .replies("is now 5 Lake Street"),
];
