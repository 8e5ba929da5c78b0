import { eq, sql } from "drizzle-orm";
import { action, fail } from "saydo";
import * as z from "zod";
import { database, reconcile, writeOnce } from "../../shared/write-once.ts";
import { addressSchema, toAddress, toStoredAddress } from "../address.ts";
import { customers } from "../schema.ts";
import { changeOrder } from "./change-order.ts";

export const changeOrderAddress = action({
  name: "changeOrderAddress",
  description: "Change the shipping address of a pending order",
  identified: true,
  input: z.object({ number: z.string(), address: addressSchema }),
  run: ({ number, address: given }, context) =>
    changeOrder(number, context, async ({ status }) => {
      if (!status.startsWith("pending")) return fail("not_pending", "Only a pending order can go to another address.");
      const address = toStoredAddress(given);
      return { set: { address }, result: { number, address: toAddress(address) } };
    }),
  reconcile,
});

export const changeDefaultAddress = action({
  name: "changeDefaultAddress",
  description: "Change the customer's default address",
  identified: true,
  input: z.object({ address: addressSchema }),
  async run({ address: given }, context) {
    const address = toStoredAddress(given);
    const isOwn = eq(customers.id, context.customer.id);
    const written = await writeOnce(context, {
      when: sql`exists (select 1 from ${customers} where ${isOwn})`,
      result: { address: toAddress(address) },
      statements: [database(context).update(customers).set({ address }).where(isOwn)],
    });
    return written ?? fail("not_found", "I can't find your account.");
  },
  reconcile,
});
