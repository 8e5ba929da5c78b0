import { readdirSync, readFileSync } from "node:fs";
import * as fc from "fast-check";
import { catalog, money } from "saydo";
import { saveCatalog } from "saydo/storage";
import { expect, test } from "vitest";
import { generateProducts } from "../../../bench/catalog/products.ts";
import { memoryD1 } from "../../../bench/retail/memory-d1.ts";
import { runQuery } from "../../../src/agent/catalog-query.ts";
import { sharedData } from "../../../src/storage/shared/shared-data.ts";
import { convert } from "../../../src/values/units.ts";

const migrations = readdirSync("migrations")
  .filter((file) => file.endsWith(".sql"))
  .map((file) => readFileSync(`migrations/${file}`, "utf8"));
const products = catalog("products");

const odd = [
  { id: "cell", name: "Imported desk", price: money(5_990, "USD"), attributes: { width: "120", weight: "2.5" } },
  { id: "prose", name: "Vague desk", attributes: { width: "about a metre", colour: ["blue"], weight: null } },
  { id: "bare", name: "Bare lamp" },
];

const op = fc.constantFrom("<", "<=", "=", "!=", ">=", ">");
const word = fc.constantFrom("desk", "oak", "lamp", "standng", "detail", "office", "xylophone", "imported");
const queries = fc.record(
  {
    words: fc.array(word, { maxLength: 2 }),
    excluded: fc.array(word, { maxLength: 2 }),
    filters: fc.array(
      fc.oneof(
        fc.record({ field: fc.constant("price"), op, value: fc.constantFrom(59.9, 350, 900) }),
        fc.record({ field: fc.constantFrom("width", "weight"), op, value: fc.constantFrom(2.5, 40, 120, "120") }),
        fc.record({ field: fc.constant("colour"), op, value: fc.constantFrom("blue", "pink") }),
      ),
      { maxLength: 3 },
    ),
    sort: fc.record({ field: fc.constantFrom("price", "width", "colour"), order: fc.constantFrom("asc", "desc") }),
    limit: fc.integer({ min: 0, max: 8 }),
  },
  { requiredKeys: [] },
);

test.each([
  [300, 400],
  [7_000, 40],
])("D1 and memory give the same answers over %i items", async (size, numRuns) => {
  const db = memoryD1(migrations.join("\n"));
  const items = [...odd, ...generateProducts(size)];
  await saveCatalog(db, products, items);
  await saveCatalog(db, catalog("other"), [{ id: "x", name: "Xylophone desk", price: money(1, "JPY") }]);
  const agree = async (query) => {
    expect(await sharedData(db).catalogs.query({ name: "products" }, query)).toEqual(runQuery(items, query));
  };
  await fc.assert(fc.asyncProperty(queries, agree), { numRuns, seed: 1 });
});

test("a catalog that was stored before the facts table can be queried, and follows later changes", async () => {
  const db = memoryD1(migrations.slice(0, 6).join("\n"));
  await saveCatalog(db, products, odd);
  for (const statement of migrations[6].split("--> statement-breakpoint")) await db.prepare(statement).run();
  const idsUnder = async (value) =>
    (
      await sharedData(db).catalogs.query({ name: "products" }, { filters: [{ field: "price", op: "<=", value }] })
    ).items.map(({ id }) => id);
  expect(await idsUnder(59.9)).toEqual(["cell"]);

  await saveCatalog(db, products, [{ ...odd[0], price: money(7_000, "USD") }]);
  expect([await idsUnder(59.9), await idsUnder(70)]).toEqual([[], ["cell"]]);
  await db.prepare("delete from catalog_items").run();
  expect((await db.prepare("select * from catalog_facts").all()).results).toEqual([]);
});

test.each([
  [1.1, "m", "cm", 110],
  [48, "in", "cm", 121.92],
  [10, "lb", "kg", 4.5359237],
  [5, "kg", "cm", undefined],
  [16, "GB", "GB", 16],
])("%d %s in %s is %s", (amount, from, to, expected) => expect(convert(amount, from, to)).toBe(expected));
