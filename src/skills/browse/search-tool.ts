import * as z from "zod";
import { isPictureUrl } from "../../agent/blocks.ts";
import type { Catalog, CatalogItem } from "../../agent/catalog.ts";
import { type Filter, fieldOf, MAX_TOTAL, type Sort } from "../../agent/catalog-query.ts";
import { fail } from "../../agent/failure.ts";
import { type Lookup, type ToolContext, tool } from "../../agent/tool.ts";
import type { Json } from "../../values/json.ts";
import { english, languageOf } from "../../values/languages/index.ts";
import type { Money } from "../../values/money.ts";
import { convert } from "../../values/units.ts";
import { categorise, valuesOf } from "./categorise.ts";

export type SearchFilter = Filter & { unit: string | null };

/** A `CatalogQuery` as it is spoken: the words as written, and amounts in any unit. Every key is required, for strict mode. */
export type Search = {
  words: string[];
  exclude: string[];
  filters: SearchFilter[];
  sort: Sort | null;
  limit: number | null;
};

/** An item with its typed attributes beside its own fields. */
export type Row = { id: string; name: string; price?: Money; picture?: string; [field: string]: Json | undefined };

export type SearchResult = {
  total: number;
  items: Row[];
  /** The attributes that were filtered or sorted by. */
  askedAbout?: string[];
  kinds?: string[];
  unknownWords?: string[];
  /** No name has these, so they were looked for in descriptions. */
  describedWords?: string[];
};

export const MAX_ROWS = 30;
const USUAL_ROWS = 8;
const MAX_TERMS = 12;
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

function describe({ name, attributes = {} }: Catalog): string {
  const fields = Object.entries(attributes).map(([field, attribute]) =>
    "values" in attribute
      ? `${field} (${Object.keys(attribute.values).join(" | ")})`
      : `${field} (${attribute.unit ?? "a number"})`,
  );
  return [
    `Searches the catalog "${name}". Fields: ${["price (in major units)", ...fields].join(", ")}.`,
    "An item must hold all of the words, in its name or description, so give few.",
    `With no words, filters or sort it also lists the kinds on sale. The total stops at ${MAX_TOTAL}.`,
  ].join(" ");
}

/** The read tool for a catalog. `picture` names the attribute that holds an item's picture. */
export function searchTool(catalog: Catalog, name: string, picture: string | undefined): Lookup<Search> {
  const { attributes = {} } = catalog;
  const field = z.enum(["price", ...Object.keys(attributes)]);

  function rowOf(item: CatalogItem): Row {
    const url = picture && item.attributes?.[picture];
    return {
      id: item.id,
      name: item.name,
      price: item.price,
      description: item.description?.slice(0, MAX_DESCRIPTION),
      ...Object.fromEntries(Object.keys(attributes).map((field) => [field, fieldOf(item, field)])),
      picture: isPictureUrl(url) ? url : undefined,
    };
  }

  function inOwnUnit({ unit, ...filter }: SearchFilter): Filter | undefined {
    const attribute = attributes[filter.field];
    if (attribute && "values" in attribute) return filter;
    const amount = Number(filter.value);
    const value = unit && attribute ? convert(amount, unit, attribute.unit ?? unit) : amount;
    return value !== undefined && Number.isFinite(value) ? { ...filter, value } : undefined;
  }

  return tool({
    name,
    description: describe(catalog),
    input: z.object({
      words: z.array(z.string()).max(MAX_TERMS),
      exclude: z.array(z.string()).max(MAX_TERMS),
      filters: z
        .array(
          z.object({
            field,
            op: z.enum(["<", "<=", "=", "!=", ">=", ">"]),
            value: z.union([z.number(), z.string()]),
            unit: z.string().nullable().describe("If not the field's own: mm, cm, m, in, ft, g, kg, oz, lb, ml, l"),
          }),
        )
        .max(MAX_TERMS),
      sort: z.object({ field, order: z.enum(["asc", "desc"]) }).nullable(),
      limit: z.number().nullable(),
    }),
    async run(search, context) {
      const language = languageOf(context.locale) ?? english;
      const wanted = categorise(search.words, catalog, language);
      const unwanted = search.exclude.map((text) => categorise([text], catalog, language));
      const limits = search.filters.flatMap((filter) => inOwnUnit(filter) ?? []);
      if (limits.length < search.filters.length) return fail("wrong_unit");
      const filters = [
        ...limits,
        ...wanted.filters,
        ...unwanted.flatMap(({ values }) => values.map(({ field, value }): Filter => ({ field, op: "!=", value }))),
      ];
      const [words, excluded] = [
        wanted.words.slice(0, MAX_TERMS),
        unwanted.flatMap(({ words }) => words).slice(0, MAX_TERMS),
      ];
      const sort = search.sort ?? undefined;
      const limit = Math.min(Math.max(Math.trunc(search.limit ?? USUAL_ROWS), 1), MAX_ROWS);
      const { total, items, places } = await context.query(catalog, { words, excluded, filters, sort, limit });

      const some = (list: string[]) => (list.length > 0 ? [...new Set(list)] : undefined);
      const asked = [...(sort ? [sort] : []), ...filters].map(({ field }) => field);
      return {
        total,
        items: items.map(rowOf),
        askedAbout: some(asked.filter((field) => field !== "price" && field !== catalog.kind)),
        kinds: words.length + excluded.length + asked.length === 0 ? await kindsOf(catalog, context) : undefined,
        unknownWords: some([...words, ...excluded].filter((word) => !Object.hasOwn(places, word))),
        describedWords: some([...words, ...excluded].filter((word) => places[word] === "description")),
      } satisfies SearchResult;
    },
  });
}
