import { type CatalogItem, catalog, type Money, money } from "saydo";

export const products = catalog("products");

export const dollars = (cents: number): Money => money(cents, "USD");

/** Every product of the shop has a price. */
export function priceOfProduct({ id, price }: CatalogItem): Money {
  if (!price) throw new Error(`The product ${id} has no price.`);
  return price;
}

/** The ids of the other finishes, colours or sizes that a product comes in. */
export function variantIdsOf({ attributes }: CatalogItem): string[] {
  const variants = attributes?.variants;
  return Array.isArray(variants) ? variants.map(String) : [];
}
