import { entity, list, number, type Say, say } from "saydo";
import { products } from "../products.ts";

export const basket = list(
  { product: entity(products, { names: ["Produkt"] }), quantity: number({ min: 1, max: 50, countsItem: true }) },
  { key: "product" },
);

export const linesOf = (items: readonly { quantity: number; name: string }[]): Say[] =>
  items.map(({ quantity, name }) => say("{quantity} × {name}", { quantity, name }));
