import { isPictureUrl } from "../../agent/blocks.ts";
import type { Catalog } from "../../agent/catalog.ts";
import type { GoTo } from "../../agent/flow.ts";
import { type Fact, fill, joined, type Say, say } from "../../agent/say.ts";
import type { Listing } from "../../agent/skill.ts";
import type { Entity } from "../../agent/slots/slot.ts";
import { entityOf } from "../../agent/slots/slot.ts";
import type { Block } from "../../agent/surface.ts";
import { builtIn } from "../../agent/wording.ts";
import type { Row } from "./search-tool.ts";
import { spokenName } from "./vocabulary.ts";

export interface Display {
  catalog: Catalog;
  /** What an item's button does. Without it, cards have none. */
  add?: ((item: Entity) => GoTo) | undefined;
  /** The reply ends with a flow's numbered list, so a second would leave open what "2" means. */
  isUnnumbered?: boolean;
}

type Shown = NonNullable<Listing["shown"]>;

/** A template of the author's, which their translations apply to. */
export const translated = (text: string): Fact => (text.includes("{") ? text : fill(text, {}));

function labelOf({ attributes }: Catalog, field: string): Fact {
  return translated(attributes?.[field]?.label ?? spokenName(field).replace(/^./, (first) => first.toUpperCase()));
}

/** A field of an item as it is shown, with its unit. */
export function shownValue({ attributes }: Catalog, row: Row, field: string): Fact | undefined {
  if (field === "price") return row.price;
  const [attribute, value] = [attributes?.[field], row[field]];
  if (!attribute || (typeof value !== "string" && typeof value !== "number")) return undefined;
  if ("values" in attribute) return Object.hasOwn(attribute.values, value) ? translated(`${value}`) : value;
  return attribute.unit && typeof value === "number"
    ? say("{amount} {unit}", { amount: value, unit: attribute.unit })
    : value;
}

function factsOf(catalog: Catalog, row: Row, fields: readonly string[]): Say[] {
  return fields.flatMap((field) => {
    const value = field === "price" ? undefined : shownValue(catalog, row, field);
    return value === undefined ? [] : [say("{label}: {value}", { label: labelOf(catalog, field), value })];
  });
}

const buttonsOf = ({ add }: Display, row: Row): Block[] =>
  add ? [{ type: "button", label: builtIn("addButton", { name: row.name }), press: add(entityOf(row)) }] : [];

export function cardOf(display: Display, row: Row, fields: readonly string[]): Block {
  const { name, price, picture } = row;
  const facts = factsOf(display.catalog, row, fields);
  const children: Block[] = [{ type: "heading", text: name }];
  if (isPictureUrl(picture)) children.unshift({ type: "picture", url: picture, alt: name });
  if (price) children.push({ type: "text", text: price });
  if (facts.length > 0) children.push({ type: "caption", text: joined(facts, " · ") });
  return { type: "card", children: [...children, ...buttonsOf(display, row)] };
}

function linesOf({ catalog, isUnnumbered }: Display, rows: readonly Row[], fields: readonly string[]): Say {
  const lines = rows.map((row, index) => {
    const name = fill(rows.length > 1 && !isUnnumbered ? `${index + 1}. {name}` : "{name}", { name: row.name });
    const price = row.price ? [say("{price}", { price: row.price })] : [];
    return joined([name, ...price, ...factsOf(catalog, row, fields)], " · ");
  });
  return joined(lines, "\n");
}

export function asCards(display: Display, rows: readonly Row[], fields: readonly string[]): Shown {
  return { blocks: rows.map((row) => cardOf(display, row, fields)), lines: linesOf(display, rows, fields) };
}

/** A column for each item, and a row for each field that any of them has. A chat has no room for a third column. */
export function sideBySide(display: Display, rows: readonly Row[], fields: readonly string[]): Shown {
  if (rows.length > 2) return asCards(display, rows, fields);
  const { catalog } = display;
  const cells = fields
    .filter((field) => rows.some((row) => row[field] !== undefined))
    .map((field) => [labelOf(catalog, field), ...rows.map((row) => shownValue(catalog, row, field) ?? "–")]);
  const blocks: Block[] = [{ type: "table", columns: ["", ...rows.map(({ name }) => name)], rows: cells }];
  if (display.add) blocks.push({ type: "row", children: rows.flatMap((row) => buttonsOf(display, row)) });
  return { blocks, lines: linesOf(display, rows, fields) };
}
