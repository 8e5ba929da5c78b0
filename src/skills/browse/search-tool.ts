import * as z from "zod";
import { isPictureUrl } from "../../agent/blocks.ts";
import type { Attribute, Catalog } from "../../agent/catalog.ts";
import type { CatalogItem } from "../../agent/catalog-item.ts";
import { fieldOf, MAX_TOTAL } from "../../agent/catalog-query.ts";
import { fail } from "../../agent/failure.ts";
import { type ToolContext, tool } from "../../agent/tool.ts";
import type { Json } from "../../values/json.ts";
import type { Money } from "../../values/money.ts";
import { valuesOf } from "./categorise.ts";
import { MAX_TERMS, runSearch, type Search } from "./run-search.ts";

export type { Search, SearchFilter } from "./run-search.ts";

/** An item with its typed attributes beside its own fields. */
export type Row = { id: string; name: string; price?: Money; picture?: string; [field: string]: Json | undefined };

export type SearchResult = {
  total: number;
  items: Row[];
  /** The attributes that were filtered or sorted by. */
  askedAbout?: string[];
  kinds?: string[];
  /** The attributes that an import has added or changed. A category's values are listed beside `kinds` only. */
  fields?: Record<string, { label?: string; unit?: string; values?: Record<string, string[]> }>;
  unknownWords?: string[];
  /** No name has these, so they were looked for in descriptions. */
  describedWords?: string[];
};

export const MAX_ROWS = 30;
const USUAL_ROWS = 8;
const MAX_KINDS = 20;
const MAX_DESCRIPTION = 300;

/** The declared kinds, or else the commonest last words of some items' names. */
async function kindsOf(catalog: Catalog, { query }: ToolContext): Promise<string[]> {
  if (catalog.kind) return Object.keys(valuesOf(catalog.attributes?.[catalog.kind])).slice(0, MAX_KINDS);
  const { items } = await query(catalog, { limit: 200 });
  const nouns = items.map(({ name }) => /\p{L}{3,}(?=\P{L}*$)/u.exec(name)?.[0] ?? name);
  const groups = [...Map.groupBy(nouns, (noun) => noun)].sort(([, a], [, b]) => b.length - a.length);
  return groups.slice(0, MAX_KINDS).map(([noun]) => noun);
}

function describe({ name, items, attributes = {} }: Catalog): string {
  const fields = Object.entries(attributes).map(([field, attribute]) =>
    "values" in attribute
      ? `${field} (${Object.keys(attribute.values).join(" | ")})`
      : `${field} (${attribute.unit ?? "a number"})`,
  );
  return [
    `Searches the catalog "${name}". Fields: ${["price (in major units)", ...fields].join(", ")}.`,
    ...(items ? [] : ["A result's `fields` are further ones."]),
    "An item must hold all of the words, in its name or description, so give few.",
    `With no words, filters or sort it also lists the kinds on sale. The total stops at ${MAX_TOTAL}.`,
  ].join(" ");
}

function rowOf(item: CatalogItem, { attributes = {} }: Catalog, picture: string | undefined): Row {
  const url = picture && item.attributes?.[picture];
  return {
    ...Object.fromEntries(Object.keys(attributes).map((field) => [field, fieldOf(item, field)])),
    id: item.id,
    name: item.name,
    price: item.price,
    description: item.description?.slice(0, MAX_DESCRIPTION),
    picture: isPictureUrl(url) ? url : undefined,
  };
}

function importedFields({ attributes = {} }: Catalog, declared: Catalog, withValues: boolean): SearchResult["fields"] {
  const brief = (it: Attribute) =>
    "values" in it
      ? {
          label: it.label,
          values: Object.fromEntries(Object.keys(withValues ? it.values : {}).map((value) => [value, []])),
        }
      : { label: it.label, unit: it.unit };
  const own = Object.entries(attributes).filter(([field, it]) => it !== declared.attributes?.[field]);
  return own.length > 0 ? Object.fromEntries(own.map(([field, it]) => [field, brief(it)])) : undefined;
}

/** The read tool for a catalog. `picture` names the attribute that holds an item's picture. */
export function searchTool(declared: Catalog, name: string, picture: string | undefined) {
  // An import may add fields, so those of a catalog in D1 are checked when the tool runs.
  const field = declared.items ? z.enum(["price", ...Object.keys(declared.attributes ?? {})]) : z.string();

  return tool({
    name,
    description: describe(declared),
    input: z.object({
      words: z.array(z.string()).max(MAX_TERMS).nullish(),
      exclude: z.array(z.string()).max(MAX_TERMS).nullish(),
      filters: z
        .array(
          z.object({
            field,
            op: z.enum(["<", "<=", "=", "!=", ">=", ">"]),
            value: z.union([z.number(), z.string()]),
            unit: z.string().nullable().describe("If not the field's own: mm, cm, m, in, ft, g, kg, oz, lb, ml, l"),
          }),
        )
        .max(MAX_TERMS)
        .nullish(),
      sort: z.object({ field, order: z.enum(["asc", "desc"]) }).nullish(),
      limit: z.number().nullish(),
    }),
    async run({ words, exclude, filters, sort = null, limit: rows = null }, context) {
      const search: Search = { words: words ?? [], exclude: exclude ?? [], filters: filters ?? [], sort, limit: rows };
      const catalog = await context.describe(declared);
      const known = ["price", ...Object.keys(catalog.attributes ?? {})];
      if ([...search.filters, ...(search.sort ? [search.sort] : [])].some(({ field }) => !known.includes(field)))
        return fail("unknown_field", `The fields are: ${known.join(", ")}.`);
      const limit = Math.min(Math.max(Math.trunc(search.limit ?? USUAL_ROWS), 1), MAX_ROWS);
      const found = await runSearch(search, limit, catalog, context);
      if (!found) return fail("wrong_unit");

      const { total, items, places, terms, asked } = found;
      const some = (list: string[]) => (list.length > 0 ? [...new Set(list)] : undefined);
      const isOverview = terms.length + asked.length === 0;
      return {
        total,
        items: items.map((item) => rowOf(item, catalog, picture)),
        askedAbout: some(asked.filter((field) => field !== "price" && field !== catalog.kind)),
        kinds: isOverview ? await kindsOf(catalog, context) : undefined,
        fields: importedFields(catalog, declared, isOverview),
        unknownWords: some(terms.filter((word) => !Object.hasOwn(places, word))),
        describedWords: some(terms.filter((word) => places[word] === "description")),
      } satisfies SearchResult;
    },
  });
}
