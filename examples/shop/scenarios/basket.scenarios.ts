import { placeOrder } from "../tools/place-order.ts";
import { scenario } from "./shop.ts";

const desks = (quantity: number) => ({ id: "oak-standing-desk", quantity });
const stools = (quantity: number) => ({ id: "black-stool", quantity });

const withBasket = (name: string) =>
  scenario(name).say("2 oak standing desks and 4 black stools for March 12, kim@example.com").asks("consent");

// Several products in one order: one summary, one total, one yes.
export default [
  withBasket("orders two products at once")
    .say("yes")
    .wrote(placeOrder, { items: [desks(2), stools(4)] }),

  withBasket("adds to a line")
    .say("two more stools")
    .say("yes")
    .wrote(placeOrder, { items: [desks(2), stools(6)] }),

  withBasket("takes a line off")
    .say("take the stools off")
    .say("yes")
    .wrote(placeOrder, { items: [desks(2)] }),

  withBasket("keeps one line")
    .say("just the stools")
    .say("yes")
    .wrote(placeOrder, { items: [stools(4)] }),

  withBasket("lowers a count and keeps the rest")
    .say("only 3 stools")
    .say("yes")
    .wrote(placeOrder, { items: [desks(2), stools(3)] }),

  withBasket("changes the finish of one line")
    .say("walnut instead of oak")
    .say("yes")
    .wrote(placeOrder, { items: [{ id: "walnut-standing-desk", quantity: 2 }, stools(4)] }),

  scenario("is told of a product that the shop lacks")
    .say("I need 2 oak standing desks and a trampoline")
    .replies("trampoline")
    .asks("day"),

  scenario("counts one product by another")
    .say("order 3 oak standing desks and a black stool for each")
    .collected({ items: [{ quantity: 3 }, { quantity: 3 }] }),
];
