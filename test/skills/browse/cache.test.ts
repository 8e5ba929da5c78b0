import { readdirSync, readFileSync } from "node:fs";
import * as fc from "fast-check";
import { catalog } from "saydo";
import { saveCatalog } from "saydo/storage";
import { expect, test } from "vitest";
import { generateProducts } from "../../../bench/catalog/products.ts";
import { memoryD1 } from "../../../bench/retail/memory-d1.ts";
import { range } from "../../../examples/shop/data/range.ts";
import { indexWords } from "../../../src/agent/catalog-query.ts";
import { sharedData } from "../../../src/storage/shared/shared-data.ts";

const schema = readdirSync("migrations")
  .filter((file) => file.endsWith(".sql"))
  .map((file) => readFileSync(`migrations/${file}`, "utf8"))
  .join("\n");
const products = catalog("products");

async function stocked(count: number) {
  const db = memoryD1(schema);
  const items = [...range, ...generateProducts(count)];
  await saveCatalog(db, products, items);
  const { catalogs: direct, catalogCache } = sharedData(db);
  return { db, items, direct, cached: catalogCache.reader() };
}

test.each([0, 800, 1_500])("the cache gives D1's answers with %i more items", async (count) => {
  const { items, direct, cached } = await stocked(count);
  const known = fc.constantFrom(
    ...indexWords(items.slice(0, 100).flatMap(({ name, description = "" }) => [name, description])),
  );
  const word = fc.oneof(
    known,
    known.map((text) => text.slice(0, 2) + text.slice(3)),
    fc.constant("xylophone"),
  );
  const id = fc.constantFrom("none", ...items.slice(0, 100).map(({ id }) => id));
  const agree = async (words: string[], ids: string[], limit: number) => {
    const ask = (store) =>
      Promise.all([store.search(products, words), store.get(products, ids), store.list(products, limit)]);
    expect(await ask(cached)).toEqual(await ask(direct));
  };
  const lists = [fc.array(word, { maxLength: 4 }), fc.array(id, { maxLength: 4 })] as const;
  await fc.assert(fc.asyncProperty(...lists, fc.nat(9), agree), { numRuns: 200, seed: 1 });
});

test.each([0, 1_500])(
  "with %i more items, a tool cannot change what others read, and a repeat asks nothing",
  async (count) => {
    const { db, cached } = await stocked(count);
    const read = async () => (await cached.get(products, ["oak-standing-desk"]))[0];
    (await read()).name = "Changed";
    await db.prepare("alter table catalog_items rename to away").run();
    expect(await read()).toMatchObject({ name: "Oak Standing Desk" });
  },
);
