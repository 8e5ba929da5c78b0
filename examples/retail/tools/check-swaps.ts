import { and, eq, inArray, sql } from "drizzle-orm";
import { fail, failed, schemas, type ToolContext } from "saydo";
import * as z from "zod";
import { database } from "../../shared/write-once.ts";
import { centsOf, isExactly } from "../amounts.ts";
import { type StoredItem, variants } from "../schema.ts";
import { isStillUsable, usableMethod } from "./payment-methods.ts";
import { notInOrder, wrongAmount } from "./refusals.ts";
import { takeItems } from "./take-items.ts";

export const swapsInput = z.object({
  number: z.string(),
  swaps: z.array(z.object({ itemId: z.string(), newItemId: z.string() })).min(1),
  paymentMethodId: z.string(),
  /** Never negative, whether it is charged or refunded. */
  difference: schemas.money,
});

const isStillOffered = ({ itemId, cents }: StoredItem) =>
  sql`(select ${and(variants.available, eq(variants.cents, cents))} from ${variants} where ${eq(variants.itemId, itemId)})`;

/** The items after the swaps, and how many cents more they cost, if the policy allows them. */
export async function checkSwaps(
  ordered: readonly StoredItem[],
  { swaps, paymentMethodId, difference }: z.infer<typeof swapsInput>,
  context: ToolContext,
) {
  const oldItems = takeItems(
    ordered,
    swaps.map(({ itemId }) => itemId),
  );
  if (!oldItems) return notInOrder;

  const newIds = swaps.map(({ newItemId }) => newItemId);
  const offered = await database(context).select().from(variants).where(inArray(variants.itemId, newIds));
  const replacements = new Map<StoredItem, StoredItem>();
  for (const [index, item] of oldItems.entries()) {
    const variant = offered.find(({ itemId }) => itemId === newIds[index]);
    if (variant?.productId !== item.productId) {
      return fail("other_product", "An item can only be swapped for another variant of the same product.");
    }
    if (variant.itemId === item.itemId) return fail("same_item", "The new item has to differ from the old one.");
    if (!variant.available) return fail("unavailable", "That variant isn't available.");
    replacements.set(item, { ...item, itemId: variant.itemId, options: variant.options, cents: variant.cents });
  }

  const items = ordered.map((item) => replacements.get(item) ?? item);
  const cents = centsOf(items) - centsOf(ordered);
  const method = await usableMethod(paymentMethodId, cents, context);
  if (failed(method)) return method;
  if (!isExactly(difference, Math.abs(cents))) return wrongAmount;

  const when = [isStillUsable(paymentMethodId, cents, context), ...Array.from(replacements.values(), isStillOffered)];
  return { items, cents, when };
}
