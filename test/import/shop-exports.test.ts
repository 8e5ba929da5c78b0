import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Refusal } from "../../src/cli/import/refusal.ts";
import { textOfHtml } from "../../src/cli/import/shops/html.ts";
import { importCommit, itemBatch } from "../../src/protocol/import.ts";
import { imported, itemsIn } from "./files.ts";

const sample = (name: string) => readFileSync(new URL(`exports/${name}`, import.meta.url), "utf8");
const picture = (name: string) => `https://cdn.example.com/${name}.jpg`;
const brief = ({ id, name, price, attributes }) => [id, name, price.minor, attributes.stock, attributes.weight];
const inDollars = { format: { current: "USD" } };

describe("Shopify", () => {
  test.each(["shopify.csv", "shopify-older.csv"])("%s gives an item for each variant that is on sale", async (name) => {
    const { items, notes } = await imported(name, sample(name));
    expect(items.map(brief)).toEqual([
      ["TJ-R-M", "Trail Jacket - Red / M", 12_900, 4, 0.45],
      ["TJ-R-L", "Trail Jacket - Red / L", 12_900, 0, 0.48],
      ["TJ-B-M", "Trail Jacket - Blue / M", 13_500, 7, 0.45],
      ["ridge-tent", "Ridge Tent", 129_900, undefined, 2.25],
      ["00417", "Café Flask - 500 ml", 2_450, undefined, 0.3],
      ["cafe-flask/1 l", "Café Flask - 1 l", 3_100, 12, 1.125],
      ["PEG", "Tent Peg", 200, 200, 0.015],
    ]);
    expect(items.slice(0, 3).map(({ attributes }) => attributes.image)).toEqual(
      ["jacket", "jacket", "jacket-blue"].map(picture),
    );
    expect(items[2]).toMatchObject({
      aliases: ["Blue M Trail Jacket"],
      description: "Light & waterproof.\nTwo pockets",
      attributes: {
        color: "Blue",
        size: "M",
        kind: "Jackets",
        brand: "Fjellvik",
        material: "Nylon",
        family: "Trail Jacket",
      },
    });
    expect(items[5].attributes.capacity).toBe(1_000);
    expect(JSON.stringify(items)).not.toMatch(/9\.5|cost/i);
    expect(notes).toContain("Left out: 1 draft, 2 archived, 1 hidden");
  });

  const HEADER = "Handle,Title,Option1 Name,Option1 Value,Variant Grams,Variant Weight Unit,Variant Price,Status\n";

  test("a weight is in the unit that the shop shows most", async () => {
    const { items, browsing } = await imported(
      "a.csv",
      `${HEADER}a,A,Size,S,227,lb,5.00,\na,,,M,454,lb,5.00,\na,,,L,907,oz,5.00,`,
    );
    expect(items.map(({ attributes }) => attributes.weight)).toEqual([0.5, 1, 1.999]);
    expect(browsing.attributes.weight.unit).toBe("lb");
  });

  test.each([
    [
      "a,A,Size,S,,,5.00,active\nb,B,,,,,5.00,\na,,,M,,,5.00,",
      /row 4: "a" has no title here. Keep each product's rows together/,
    ],
    ["a,A,Size,S,,,5.00,paused", /row 2: "paused" is no status/],
    ["a,A,Size,S,,,5.00,\na,,,M,,,,", /row 3, column G \("Variant Price"\): the price is empty/],
    ["a,A,Size,S,,,5.00,\n,Total,,,,,5.00,", /row 3: it looks like a sum/],
    ["a,A,Size,S,heavy,,5.00,", /"heavy" is no number/],
    ["a,A,Size,S,,,5.00,unlisted", /no items but those left out \(hidden\)/],
  ])("refuses %j", (rows, reason) => expect(imported("a.csv", HEADER + rows)).rejects.toThrow(reason));
});

describe("WooCommerce", () => {
  test("gives simple products and variations at today's price", async () => {
    const { items, notes } = await imported("a.csv", sample("woocommerce.csv"));
    expect(items.map(brief)).toEqual([
      ["11", "Wool Scarf", 3_100, 5, 0.5],
      ["12", "Beanie", 1_800, undefined, 0.125],
      ["13", "Sun Hat", 2_550, 0, 0.3],
      ["21", "Hoodie - Red / Large", 4_800, 2, 1.75],
      ["43", "Knitting Pattern", 400, undefined, undefined],
      ["14/Navy/Small", "Hoodie - Navy / Small", 4_200, 8, 1.5],
      ["14/Navy/Large", "Hoodie - Navy / Large", 4_200, 8, 1.5],
    ]);
    expect(items[0]).toMatchObject({
      description: "Soft & warm.\nKnitted by hand.",
      attributes: {
        kind: "Scarves",
        color: "Green",
        width: 12,
        image: picture("scarf"),
        regularPrice: { minor: 4_000 },
      },
    });
    expect([items[3], items[5]].map(({ attributes }) => attributes.image)).toEqual(
      ["hoodie-red", "hoodie"].map(picture),
    );
    expect(notes).toContain("A sale starts or ends, so import again on 2099-02-01");
    expect(notes).toContain("Left out: 2 hidden, 1 draft, 1 grouped, 1 external");
    expect(notes.find((note) => note.includes("tools only"))).toContain("supplier");
  });

  test("reads a German site's export", async () => {
    const csv = `ID;Typ;Name;Veröffentlicht;Sichtbarkeit im Katalog;Vorrätig?;Bestand;Gewicht (kg);Angebotspreis;Regulärer Preis
1;simple;Schal;1;visible;1;3;1.250;31,50;40\n2;simple;Hut;1;hidden;1;;;;9\n3;simple;Tuch;1;visible;1;;;;`;
    const { items, notes } = await imported("a.csv", csv, "--currency", "EUR");
    expect(items).toMatchObject([{ name: "Schal", price: { minor: 3_150 }, attributes: { gewicht: 1.25, stock: 3 } }]);
    expect(notes).toContain("Left out: 1 hidden, 1 without a price");
  });

  test("refuses a variation whose parent is missing, since that may be hidden", async () => {
    const csv = "ID,Type,Name,Regular price,Parent\n1,variation,Cap - Red,5.00,id:9";
    await expect(imported("a.csv", csv)).rejects.toThrow('row 2: its parent "id:9" is not in the file');
  });
});

describe("a sale, on 10 March 2027", () => {
  const priceWith = async (cells: string) =>
    (
      await itemsIn("a.csv", `id;name;Regular price;Sale price;Sale starts;Sale ends\na;Scarf;40;${cells}`, inDollars)
    )[0].price.minor;

  test.each([
    ["31;;", 3_100],
    [";;", 4_000],
    ["0;;", 4_000],
    ["31;2027-03-10 0:00:00;2027-03-10 23:59:59", 3_100],
    ["31;2027-03-11;", 4_000],
    ["31;;2027-03-09", 4_000],
    ["31;01.03.2027;04.03.27", 4_000],
    ["31;1/2/2027 0:00;3/31/2027 23:59", 3_100],
  ])("%s costs %i", async (cells, minor) => expect(await priceWith(cells)).toBe(minor));

  test.each([
    ["31;;1/4/2027", /may be 2027-04-01 or 2027-01-04/],
    ["31;;2027-02-30", /column F .* is no date/],
    ["55;;", /above the price.*--column price=/],
    ["31 €;;", /not one currency/],
  ])("%s is refused", (cells, reason) => expect(priceWith(cells)).rejects.toThrow(reason));
});

test.each([
  ["Status", "Active", "Draft"],
  ["Status", "In stock", "ARCHIVED"],
  ["Published", "TRUE", "FALSE"],
  ["Visibility", "", "hidden"],
  ["Aktiv", "ja", "nein"],
  ["Discontinued", "no", "yes"],
])("any table's column %s shows %j and hides %j", async (header, shown, hidden) => {
  const items = await itemsIn("a.csv", `id,name,price,${header}\na,Desk,€1,${shown}\nb,Lamp,,${hidden}`);
  expect(items.map(({ id }) => id)).toEqual(["a"]);
});

test("a description's markup is dropped, and its figures stay apart", () => {
  expect(textOfHtml("<style>p{}</style><td>2</td><td>3</td><br>10<sup>4</sup> &lt; 5 m<sup>3</sup>")).toBe(
    "2 3\n10^4 < 5 m³",
  );
});

test("a damaged export is refused, or gives what the server takes", async () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...Buffer.from('",;\n0-x< '))), {
    minLength: 1,
    maxLength: 3,
  });
  const property = fc.asyncProperty(
    fc.constantFrom("shopify.csv", "woocommerce.csv"),
    damage,
    async (name, changes) => {
      const bytes = Buffer.from(sample(name));
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      const result = await imported(name, bytes).catch((error) => error);
      if (result instanceof Error) return void expect(result).toBeInstanceOf(Refusal);
      expect(itemBatch.safeParse({ offset: 0, rows: result.items }).error).toBeUndefined();
      expect(importCommit.safeParse({ rows: 1, browsing: result.browsing }).error).toBeUndefined();
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 60 });
});
