import { stub } from "saydo/testing";
import { shop } from "../../../examples/shop/agent.ts";
import { range } from "../../../examples/shop/data/range.ts";
import { dollars, priceOfProduct, products } from "../../../examples/shop/products.ts";
import { describeProduct } from "../../../examples/shop/tools/describe-product.ts";
import { placeOrder } from "../../../examples/shop/tools/place-order.ts";
import { priceItems } from "../../../examples/shop/tools/stock.ts";

const byId = new Map(range.map((product) => [product.id, product]));
let lastNumber = 20_000_000;

function productOf(id: string) {
  const product = byId.get(id);
  if (!product) throw new Error(`There is no product ${id}.`);
  return { ...product, price: priceOfProduct(product) };
}

const STUBS = [
  stub(priceItems, {
    async run({ items: wanted }) {
      const items = wanted.map(({ id, quantity }) => {
        const { name, price } = productOf(id);
        return { id, quantity, name, price, available: quantity };
      });
      return { items, total: dollars(items.reduce((cents, { price, quantity }) => cents + price.minor * quantity, 0)) };
    },
  }),
  stub(describeProduct, {
    async run({ id }) {
      const { price, attributes: { size, kilograms, finishes } = {} } = productOf(id);
      return { price, size, kilograms, finishes, units: 100 };
    },
  }),
  stub(placeOrder, {
    async run({ items, ...order }) {
      const lines = items.map(({ id, quantity }) => ({ product: productOf(id).name, quantity }));
      return { number: `SO-${++lastNumber}`, items: lines, ...order };
    },
  }),
];

/** The same flows, schemas and guards, with the catalog and the tools of an order in memory, and no pages to search. */
export function shopInMemory(): typeof shop {
  Object.assign(products, { items: range });
  for (const install of STUBS) install();
  return { ...shop, skills: shop.skills.filter(({ name }) => name !== "knowledge") };
}
