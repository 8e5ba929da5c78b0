import { cancelOrder } from "../tools/after-sale.ts";
import { asSam, scenario } from "./shop.ts";

// Misspelt, ambiguous or roundabout. What is unclear is asked about, never guessed.
export default [
  scenario("misspells the product")
    .say("i wanna oder 2 wallnut standng desks")
    .collected({ items: [{ product: { id: "walnut-standing-desk" }, quantity: 2 }] }),

  scenario("misspells the request", asSam).say("cancle my oder SO10000003").asks("consent").replies("$358.00"),

  scenario("names a desk beside a desk lamp")
    .say("i want to order a white desk and a lamp")
    .replies("Which Desk do you mean?")
    .omits("Lamp"),

  scenario("names a product that could be two")
    .say("need 2 oak desks")
    .offers("Oak Standing Desk", "Oak Writing Desk")
    .say("the standing one")
    .collected({ items: [{ product: { id: "oak-standing-desk" }, quantity: 2 }] }),

  scenario("uses another word for the product").say("whats a blue couch cost").replies("Blue Sofa", "$929.00"),

  scenario("asks for something that the shop does not sell").say("i want to buy a trampoline").asks("items").omits("$"),

  scenario("complains instead of asking", asSam)
    .say("still nothing here, been waiting for my delivery all week")
    .state({ flow: "track" })
    .say("the one ending in 0002")
    .replies("shipped", "March 3"),

  scenario("knows the order by what is in it", asSam)
    .say("cancel my order")
    .say("the filing cabinets")
    .say("yes")
    .wrote(cancelOrder, { number: "SO-10000003" }),

  scenario("gives a time without am or pm")
    .say("showroom appointment please")
    .say("wednesday at 2")
    .collected({ time: ["2027-03-03T14:00"] }),
];
