import { eq } from "drizzle-orm";
import { tool } from "saydo";
import * as z from "zod";
import { database } from "../../shared/write-once.ts";
import { dollars } from "../amounts.ts";
import { products, variants } from "../schema.ts";
import type { Product } from "../types.ts";

export const listProducts = tool({
  name: "listProducts",
  description: "Every kind of product that the store sells",
  identified: true,
  input: z.object({}),
  run: (_, context) => database(context).select().from(products).orderBy(products.name).all(),
});

export const getProduct = tool({
  name: "getProduct",
  description: "A product's variants, with their options, prices and availability",
  identified: true,
  input: z.object({ productId: z.string() }),
  async run({ productId }, context): Promise<Product | undefined> {
    const db = database(context);
    const [[product], rows] = await db.batch([
      db.select().from(products).where(eq(products.id, productId)),
      db.select().from(variants).where(eq(variants.productId, productId)).orderBy(variants.itemId),
    ]);
    if (!product) return undefined;
    return {
      ...product,
      variants: rows.map(({ itemId, options, cents, available }) => ({
        itemId,
        options,
        price: dollars(cents),
        available,
      })),
    };
  },
});
