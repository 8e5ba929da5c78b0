import { action, catalog, choreography, money, note, schemas, tool } from "saydo";
import * as z from "zod";
import { world } from "./world.ts";

export const dollars = (amount: number) => money(amount * 100, "USD");

export const goods = catalog("goods", {
  items: [
    { id: "lamp", name: "Lamp" },
    { id: "desk", name: "Desk" },
    { id: "chair", name: "Chair" },
  ],
});

export const priceOf = tool({
  name: "priceOf",
  description: "What some goods cost",
  input: z.object({ id: goods.id, quantity: z.int() }),
  run: (input, context) =>
    world.read("priceOf", input, context, () => ({ total: money(world.prices[input.id] * input.quantity, "USD") })),
});

export const placeOrder = action({
  name: "placeOrder",
  description: "Place an order",
  input: z.object({ id: goods.id, quantity: z.int().min(1).max(50), day: schemas.day, total: schemas.money }),
  authorize: (input, context) => world.read("authorize", input, context, () => true),
  needsApproval: ({ quantity }) => quantity > 20,
  run: (input, context) => world.write("placeOrder", input, context),
  reconcile: (_, context) => world.reconcile(context),
});

/** It has no `reconcile`. */
export const charge = action({
  name: "charge",
  description: "Charge a fee",
  input: z.object({ fee: schemas.money }),
  needsApproval: ({ fee }) => fee.minor > 100_000,
  run: (input, context) => world.write("charge", input, context),
});

export const saveRemark = note({
  name: "saveRemark",
  description: "Save a remark",
  input: z.object({ remark: z.string() }),
  run: (input, context) => world.write("saveRemark", input, context),
});

/** A step of a choreography. It honours its key, as a step must. */
export const stepOf = (name: string, context) => async (idempotencyKey: string) =>
  world.writes.some(({ key }) => key === idempotencyKey) ? {} : world.write(name, {}, { ...context, idempotencyKey });

export const rebook = choreography({
  name: "rebook",
  description: "Move a booking",
  input: z.object({}),
  async run(_, { step, ...context }) {
    const undoneBy = (name: string) => (_, key: string) => stepOf(name, context)(key);
    await step("hold", { run: stepOf("hold", context), undo: undoneBy("unhold") });
    await step("pay", { run: stepOf("pay", context), undo: undoneBy("refund") });
    await step("release", { run: stepOf("release", context) });
    return { moved: true };
  },
});

export const findCustomer = tool({
  name: "findCustomer",
  description: "The customer with this address",
  input: z.object({ email: z.string() }),
  run: (input, context) =>
    world.read("findCustomer", input, context, () => (input.email === "kim@example.com" ? { customer: "kim" } : null)),
});

export const balanceOf = tool({
  name: "balanceOf",
  description: "The customer's balance",
  identified: true,
  input: z.object({}),
  run: (input, context) => world.read("balanceOf", input, context, () => ({ balance: dollars(77) })),
});

export const tools = [priceOf, placeOrder, charge, saveRemark, rebook, findCustomer, balanceOf];
