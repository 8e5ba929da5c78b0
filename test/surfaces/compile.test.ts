import * as fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";
import { basicCatalog, catalogFor, component, componentCatalog, saydoCatalog } from "../../src/agent/components.ts";
import { plainSurface } from "../../src/protocol/a2ui-plain.ts";
import { message } from "../../src/protocol/messages.ts";
import { Badge, button, chart, compile, everyBlock, HOSTILE, ownCatalog, text } from "./blocks.ts";
import { expectValidSurface, isValidMessage } from "./schemas.ts";

const CATALOGS = [basicCatalog, saydoCatalog, ownCatalog];
const kindsIn = (ui) => [...new Set(ui[1].updateComponents.components.map(({ component }) => component))].sort();

const fact = fc.oneof(fc.string(), fc.integer(), fc.constant(HOSTILE));
const few = (item) => fc.array(item, { maxLength: 4 });
const oneOf = fc.constantFrom;
const { block } = fc.letrec((tie) => ({
  block: fc.oneof(
    { maxDepth: 4 },
    fc.record({ type: oneOf("heading", "text", "caption"), text: fact }),
    fc.record({ type: oneOf("row", "column", "card"), children: few(tie("block")) }),
    fc.record({ type: oneOf("table"), columns: few(fact), rows: few(few(fact)) }),
    fc.record({
      type: oneOf("chart"),
      kind: oneOf("bar", "line"),
      unit: oneOf("number", "share"),
      title: fact,
      points: few(fc.record({ label: fact, value: fc.oneof(fc.double(), oneOf(Number.NaN)) })),
    }),
    fc.record({ type: oneOf("code"), title: fact, code: fc.string() }),
    fact.map(button),
    fc.tuple(fc.string(), tie("block")).map(([label, fallback]) => Badge.block({ label }, fallback)),
  ),
}));

test("any blocks make a surface that A2UI's schemas accept, in every catalog", async () => {
  const property = fc.property(few(block), (blocks) => {
    const surfaces = CATALOGS.map((catalog) => compile(blocks, catalog));
    for (const [index, ui] of surfaces.entries()) {
      expectValidSurface(ui, CATALOGS[index]);
      expect(message.shape.ui.safeParse(ui).success).toBe(true);
      expect(plainSurface(ui).buttons).toEqual(plainSurface(surfaces[0]).buttons);
    }
  });
  await fc.assert(property, { seed: 6, numRuns: 150 });
});

test("the schemas refuse what a catalog lacks, and a prop that is missing or unknown", () => {
  const updateWith = (node) => ({ version: "v0.9", updateComponents: { surfaceId: "s", components: [node] } });
  const badge = { id: "root", component: "Badge", label: "New", fallback: "c1" };
  expect(isValidMessage(updateWith(badge), ownCatalog)).toBe(true);
  expect(isValidMessage(updateWith(badge), saydoCatalog)).toBe(false);
  expect(isValidMessage(updateWith({ ...badge, label: undefined }), ownCatalog)).toBe(false);
  expect(isValidMessage(updateWith({ ...badge, colour: "red" }), ownCatalog)).toBe(false);
  expect(isValidMessage(compile([chart("bar", "share", {})])[1], basicCatalog)).toBe(false);
});

test("each catalog gets only its own components, and the same words", () => {
  const [basic, saydo, own] = CATALOGS.map((catalog) => compile(everyBlock("Rome"), catalog));
  expect(kindsIn(basic)).toEqual(["Button", "Card", "Column", "Row", "Text"]);
  expect(kindsIn(saydo)).toEqual([...kindsIn(basic), "Chart", "Code", "Table"].sort());
  expect(kindsIn(own)).toEqual(["Badge", ...kindsIn(saydo)]);
  expect(plainSurface(own).text).toBe(
    "Rome\nRome · Rome\nRome · Nights\nRome · 2\nRome\nRome: 25%\nRome\nRome\n[Rome]\nRome",
  );
  expect(plainSurface(basic).text).toBe(plainSurface(own).text.replace(": ", " · "));
});

test("a button carries its id and nothing of what it does", () => {
  const ui = compile([button("Remove")]);
  expect(plainSurface(ui).buttons).toEqual([{ id: "b1", label: "Remove" }]);
  expect(JSON.stringify(ui)).not.toContain("secret");
});

test("a chart's values are written in the locale, and a small one is not rounded away", () => {
  const read = (unit, values) => plainSurface(compile([chart("line", unit, values)], saydoCatalog, "de-DE")).text;
  expect(read("number", { a: 1234.567, b: -0.00042, c: Number.NaN })).toBe("Late\na: 1.234,57\nb: -0,00042");
  expect(read("share", { a: 1 / 3, b: 0 })).toBe("Late\na: 33,3\u00a0%\nb: 0\u00a0%");
});

test("the server resolves a catalog's id, and knows no other", () => {
  expect(CATALOGS.map(({ id }) => catalogFor(ownCatalog, id))).toEqual(CATALOGS);
  expect(catalogFor(ownCatalog, undefined)).toBe(saydoCatalog);
  expect([ownCatalog.id, "", "toString"].map((id) => catalogFor(undefined, id))).toEqual(Array(3).fill(undefined));
});

test.each([
  [() => component({ name: "Table", props: z.object({}) }), /cannot be called "Table"/],
  [() => component({ name: "boarding pass", props: z.object({}) }), /cannot be called/],
  [() => component({ name: "Pass", props: z.object({ id: z.string() }) }), /rename that prop/],
  [() => componentCatalog({ id: saydoCatalog.id, components: [] }), /URI of your own/],
  [() => componentCatalog({ id: "urn:a:b", components: [Badge, Badge] }), /Two components/],
  [() => Badge.block({ label: 7 }, text("Seven")), /props of "Badge" do not fit/],
])("a mistake in a component is named: %#", (mistake, advice) => expect(mistake).toThrow(advice));
