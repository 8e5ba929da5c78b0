import { eq } from "drizzle-orm";
import { tool } from "saydo";
import * as z from "zod";
import { database } from "../../shared/write-once.ts";
import { priceOfProduct, products } from "../products.ts";
import { stock } from "../schema.ts";

export const describeProduct = tool({
  name: "describeProduct",
  description: "A product's price, size, weight, finishes and stock",
  input: z.object({ id: products.id }),
  async run({ id }, context) {
    const [[product], held] = await Promise.all([
      context.items(products, [id]),
      database(context).select().from(stock).where(eq(stock.productId, id)).get(),
    ]);
    const { size, kilograms, finishes } = product?.attributes ?? {};
    return product && { price: priceOfProduct(product), size, kilograms, finishes, units: held?.units ?? 0 };
  },
});
