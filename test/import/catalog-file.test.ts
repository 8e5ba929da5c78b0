import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { batchesOf } from "../../src/cli/import/batches.ts";
import { Refusal } from "../../src/cli/import/refusal.ts";
import { IMPORT_LIMITS, itemBatch } from "../../src/protocol/import.ts";
import { itemsIn } from "./files.ts";

const euros = (minor: number) => ({ minor, currency: "EUR" });
const DESK = { id: "007", name: "Café desk", price: euros(129_950) };
const HEADER = "id,name,price\n";
const object = '{ "SKU": "007", "Title": "Café desk", "price": 1299.5, "currency": "EUR" }';

test.each([
  ["a.csv", `${HEADER}007,Café desk,"€1,299.50"`],
  ["a.csv", "\uFEFFPreisliste 2027;;\r\n;;\r\nArt.-Nr.;Bezeichnung;Preis (€)\r\n\r\n007;Café desk;1.299,50\r\n;;\r\n"],
  ["a.csv", "sep=;\nID;NAME;PRICE;Währung\n007; Cafe\u0301  desk ;1299,5;eur"],
  ["a.tsv", "SKU\tProduct Name\tunit_price_eur\r007\tCafé desk\t1 299.50\r"],
  ["a.txt", "productId|title|Price in cents|currency\n007|Café desk|129950|EUR"],
  ["a.csv", ",id,name,price,\n,007,Café desk,1299.50 EUR,"],
  ["a.csv", `${HEADER}007,Café desk,€1299.50,\n`],
  ["a.csv", `${HEADER}="007", "Café desk" , "1.299,50 €" `],
  ["a.csv", "id,name,price,description\n007,Café desk,€1299.50"],
  ["a.json", `\uFEFF[${object}]`],
  ["a.json", `{ "tags": ["new"], "meta": { "page": {} }, "products": [${object}] }`],
  ["a.jsonl", `\n${object}\r\n\n`],
  ["a.json", JSON.stringify([DESK])],
])("reads %s: %j", async (name, content) => expect(await itemsIn(name, content)).toEqual([DESK]));

test("keeps aliases, a description, and other columns as text", async () => {
  const csv = `id,name,Synonyms,Details,LEAD_TIME,__proto__,Note\nm,27" screen,display | monitor,"Two\r\n""lines""","1,200",x,`;
  expect(await itemsIn("a.csv", csv)).toEqual([
    {
      id: "m",
      name: '27" screen',
      aliases: ["display", "monitor"],
      description: 'Two\n"lines"',
      attributes: { leadTime: "1,200", proto: "x" },
    },
  ]);
});

test.each([
  "id,name,price,stock\na,Desk,€12,500",
  "id,name,price,stock\na,Desk,€12,500\nb,Lamp,€3.50,7",
  "id,name,price,kg\na,Desk,€12,120.50\nb,Lamp,€3,1.25",
  "id,name,Cost,Retail\na,Desk,€7.00,€12",
])("the price in %j is 12", async (csv) => expect((await itemsIn("a.csv", csv))[0].price).toEqual(euros(1_200)));

test("takes named columns, one of them for two fields", async () => {
  const chosen = { id: "ware", name: "Ware", price: "Netto €" };
  expect(await itemsIn("a.csv", "Ware;Netto €;Preis\nTisch;10;11,90", { chosen })).toEqual([
    { id: "Tisch", name: "Tisch", price: euros(1_000), attributes: { preis: "11,90" } },
  ]);
  await expect(itemsIn("a.csv", "id,name\na,b", { chosen: { description: "Text" } })).rejects.toThrow('called "Text"');
});

test("refuses another encoding, and reads it once it is named", async () => {
  const csv = `${HEADER}007,Café desk,€1299.50`;
  const files = {
    "windows-1252": Buffer.from(csv.replace("€", "\x80"), "latin1"),
    "utf-16le": Buffer.from(`\uFEFF${csv}`, "utf16le"),
  };
  for (const [encoding, bytes] of Object.entries(files)) {
    await expect(itemsIn("a.csv", bytes)).rejects.toThrow(`--encoding ${encoding}`);
    expect(await itemsIn("a.csv", bytes, { encoding })).toEqual([DESK]);
  }
});

test.each(["Preis pro Tag", "Price per day", "Price/night (EUR)", "Tagespreis"])(
  "%j is the price, if nothing else could be",
  async (header) => {
    const [{ price }] = await itemsIn("a.csv", `id;name;${header}\na;Rad;12,50 €`);
    expect(price).toEqual({ minor: 1250, currency: "EUR" });
  },
);

test.each([
  ["id,name,Price all\na,Desk,€1\nb,Lamp,€2", "--column", "row 3"],
  [`${HEADER}a,Desk,€1\na,Lamp,€2\nb,Sofa,€3\nb,Bed,€4`, "Give each item its own", "row 5"],
])("an advice is given once, and each place is named: %j", async (csv, advice, lastPlace) => {
  const { message } = await itemsIn("a.csv", csv).catch((error) => error);
  expect(message.split(advice)).toHaveLength(2);
  expect(message).toContain(lastPlace);
});

test("items may lack a price only by consent, or where neither the file nor the catalog has any", async () => {
  const [blank, none] = [`${HEADER}a,Desk,`, "id,name\na,Desk"];
  await expect(itemsIn("a.csv", blank)).rejects.toThrow("--optional-prices");
  await expect(itemsIn("a.csv", none, { prices: "required" })).rejects.toThrow("--optional-prices");
  expect(await itemsIn("a.csv", blank, { prices: "optional" })).toEqual([{ id: "a", name: "Desk" }]);
  expect(await itemsIn("a.csv", none)).toEqual([{ id: "a", name: "Desk" }]);
});

test.each([
  [
    "a.csv",
    `Title\n\n${HEADER}a,"Two\nlines",€1\n\nb,Lamp,€1.234`,
    /row 6, column C \("price"\): "€1.234" is ambig.*--decimal ","/,
  ],
  ["a.csv", `${HEADER}a,Desk,€1\nb,Lamp,€2\na,Sofa,€3`, /row 4, column A .*"a" is the id of row 2 too/],
  ["a.csv", `${HEADER}a,Desk,€12,50`, /row 2: it has 4 cells/],
  ["a.csv", "id,name,price,note\na,Desk,€1,299.00,\nb,Lamp,€5,", /row 3: it has 4 cells, but the first item has 5/],
  ["a.csv", "id,name,price,note\nb,Lamp,€5,\na,Desk,€1,299.00,", /row 3: it has 5 cells/],
  ["a.csv", `${HEADER}a,Lamp,€1\nb,"Desk,€12\nc,Sofa,€9`, /row 3: a quote is never closed/],
  ["a.csv", `${HEADER}a,"Desk,€12\nb,27" screen,€99`, /row 2: a quote is never closed/],
  ["a.csv", "id,name,price,stock\na,Desk,€1,299\nb,Lamp,€3", /"€1,299" in row 2 may be one price/],
  ["a.csv", "id,name,price,stock\nb,Lamp,€3\na,Desk,€12,50", /"€12,50" in row 3 may be one price/],
  ["a.csv", "id,name,price,stock\na,Desk,€1,299.00", /row 2: "€1,299.00" may be one price or two cells/],
  ["a.csv", "id,name,price,stock\nb,Lamp,€3,7\na,Desk,€1,299.00", /row 3: "€1,299.00" may be one price/],
  ["a.csv", "id,name,price,kg\na,Desk,€1,299.00\nb,Lamp,€3.50,1.25", /row 2: "€1,299.00" may be one price/],
  ["a.csv", "id,name,price,stock\nb,Lamp,€3.00,7\na,Desk,€1,299", /row 3: "€1,299" may be one price/],
  ["a.csv", "id,name,price,note\nb,Lamp,€3,new\na,Desk,€12,50", /row 3: "€12,50" may be one price/],
  ["a.csv", "id,name,Cost price,RRP\na,Desk,€1,€2", /--column price="RRP"/],
  ["a.csv", "id,name,Cost\na,Desk,€1", /"Cost" looks like what you pay. .*--column price=HEADER/],
  ["a.csv", "id,name,Price all\na,Desk,12", /--column price="Price all"/],
  ["a.csv", `${HEADER}4.00638E+12,Desk,€1`, /lost digits/],
  ["a.csv", `${HEADER}a,#N/A,€1`, /column B .*formula/],
  ["a.csv", `${HEADER}a,Desk,\x1b[2J`, /column C \("price"\): " \[2J" is no price/],
  ["a.csv", `${HEADER}${"a,,€1\n".repeat(50)}`, /^50 problems:\n {2}row 2, [^\n]*; and 45 more: it is empty[^\n]*$/],
  [
    "a.csv",
    HEADER + Array.from({ length: 50 }, (_, n) => `${n},Desk,€${n + 1}.234`).join("\n"),
    /^50 problems:.*and 30 more$/s,
  ],
  ["a.csv", "id,name,Price per kg\na,Tea,€1", /--column price="Price per kg"/],
  ["a.csv", "id,name,Price per day,Price per week\na,Bike,€1,€5", /--column price="Price per day"/],
  ["a.csv", "id,name,Price per day,Cost\na,Bike,€1,€5", /--column price="Price per day"/],
  [
    "a.json",
    '[{ "id": 1, "name": "a", "pricePerDay": "€1" }, { "id": 2, "name": "b", "pricePerWeek": "€5" }]',
    /"pricePerDay" and "pricePerWeek" could each be the price/,
  ],
  ["a.csv", "id,name,Net price,Gross price\na,Desk,€1,€2", /could each be the price.*--column price=/],
  ["a.csv", "id,name,Price per 100\na,Desk,€1", /--column price="Price per 100"/],
  ["a.csv", "id,name,price (USD)\na,Desk,€1", /not one currency/],
  ["a.csv", "name,price\nDesk,€1", /--column id=HEADER from "name", "price"/],
  ["a.csv", "a,Desk,€1", /is a header/],
  ["a.csv", `id,name,text\na,Desk,${"x".repeat(200_000)}`, /row 2: it is longer than/],
  ...["", "\uFEFF \n", HEADER].map((content) => ["a.csv", content, /never empties/]),
  ...["[]", "{}"].map((content) => ["a.json", content, /never empties/]),
  ["a.xls", "PK", /CSV UTF-8/],
  ["a.json", `[${object},\n`, /line 2: .*cut off/],
  ["a.json", `[\n${object},\n]`, /line 3: this is not JSON/],
  ["a.json", `${object}\n${object}`, /\.jsonl/],
  ["a.json", `{ "a": [${object}], "b": [${object}] }`, /"a" and "b" both list objects/],
  ["a.json", `[${object},\n{ "id": 1, "name": "b", "price": "1,234 €" }]`, /item 2 \(line 2\), "price": .*ambiguous/],
  ["a.json", '[{ "id": 12345678901234567890, "name": "b" }]', /lost digits/],
  ["a.json", "[".repeat(100_000), /nested/],
])("refusal %#, of %s", (name, content, reason) => expect(itemsIn(name, content)).rejects.toThrow(reason));

describe("a currency that is named outside the price's column", () => {
  const inDollars = { format: { current: "USD" } };

  test.each([
    [`All prices in EUR\n\n${HEADER}a,Desk,5`, /row 4, column C .*the title says "eur".*--currency/],
    ["Preisliste (€);;\nid;name;preis\na;Tisch;5", /the title says "€"/],
    ["id,name,price,Curr.\na,Desk,$5,CAD", /"Curr." says "CAD".*--column currency="Curr."/],
    ["id,name,price,Einheit\na,Tisch,5,€", /"Einheit" says "€"/],
  ])("is not overruled by the catalog's: %j", async (csv, reason) => {
    await expect(itemsIn("a.csv", csv, inDollars)).rejects.toThrow(reason);
    const [{ price }] = await itemsIn("a.csv", csv, { format: { stated: [csv.includes("CAD") ? "CAD" : "EUR"] } });
    expect(price.minor).toBe(500);
  });

  test.each([
    `ALL TOP SELLERS in $\n${HEADER}a,Desk,5`,
    `Bought in EUR\n${HEADER}a,Desk,5 USD`,
    "id,name,price,Unit\na,Desk,5,CUP",
  ])("is no obstacle where it agrees, or the price is plain about its own: %j", async (csv) => {
    expect(await itemsIn("a.csv", csv, inDollars)).toMatchObject([{ price: { minor: 500, currency: "USD" } }]);
  });

  test("may be cents, which the header must say too", async () => {
    const read = (header: string) => itemsIn("a.csv", `Preise in Cent\nid;name;${header}\na;Tisch;500`, inDollars);
    await expect(read("Preis")).rejects.toThrow("the title speaks of cents");
    expect(await read("Preis in Cent")).toMatchObject([{ price: { minor: 500 } }]);
  });
});

test("every batch fits a request, however long the items are", async () => {
  const rows = Array.from({ length: 700 }, (_, id) => ({ id, description: "€".repeat(id < 600 ? 1 : 33_000) }));
  const batches = await Array.fromAsync(batchesOf(rows));
  expect(batches.flat()).toEqual(rows);
  for (const batch of batches) {
    expect(batch.length).toBeLessThanOrEqual(IMPORT_LIMITS.batchRows);
    expect(Buffer.byteLength(JSON.stringify({ offset: 999_999, rows: batch }))).toBeLessThan(IMPORT_LIMITS.bodyBytes);
  }
});

describe("at random", () => {
  const text = fc
    .string({ unit: fc.constantFrom(...`ab1 ,;|"'\t\né€🪑\\`), minLength: 1 })
    .map((value) => value.trim())
    .filter((value) => value !== "" && !value.startsWith('"'));
  const line = text.map((value) => value.replace(/\s+/g, " "));
  const item = fc.record(
    { id: line, name: line, description: text, price: fc.nat().map(euros) },
    { noNullPrototype: true },
  );
  const catalogs = fc.uniqueArray(item, { selector: ({ id }) => id, minLength: 1 });
  const tableOf = (items, delimiter: string) =>
    [
      ["id", "name", "price cents EUR", "description"],
      ...items.map((one) => [one.id, one.name, `${one.price.minor}`, one.description]),
    ]
      .map((cells) =>
        cells.map((cell) => (/^\w+$/.test(cell) ? cell : `"${cell.replaceAll('"', '""')}"`)).join(delimiter),
      )
      .join("\r\n");
  const files = fc
    .tuple(catalogs, fc.constantFrom(",", ";", "\t", "|", "json"))
    .map(([items, form]) =>
      form === "json" ? [items, "a.json", JSON.stringify(items, null, 1)] : [items, "a.csv", tableOf(items, form)],
    );

  test("what is written is read back", async () => {
    const property = fc.asyncProperty(files, async ([items, name, content]) => {
      expect(await itemsIn(name, content)).toEqual(items);
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test("a damaged file is refused, or gives items that the server takes", async () => {
    const damage = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('",;\n{}[]\\')))), {
      minLength: 1,
      maxLength: 3,
    });
    const property = fc.asyncProperty(files, damage, async ([, name, content], changes) => {
      const bytes = Buffer.from(content);
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      const rows = await itemsIn(name, bytes).catch((error) => error);
      if (rows instanceof Error) expect(rows).toBeInstanceOf(Refusal);
      else expect(itemBatch.safeParse({ offset: 0, rows }).error).toBeUndefined();
    });
    await fc.assert(property, { seed: 2, numRuns: 400 });
  });
});
