import * as z from "zod";
import type { JsonObject } from "../values/json.ts";
import type { Money } from "../values/money.ts";

export type CatalogItem = {
  id: string;
  name: string;
  /** Its name in other languages, by ISO 639-1 code: `{ de: "Stehpult" }`. */
  names?: Readonly<Record<string, string>>;
  /** Other names that customers use. */
  aliases?: readonly string[];
  /** Helps a model to tell which item a customer describes. */
  description?: string;
  price?: Money;
  attributes?: JsonObject;
};

export interface Catalog {
  readonly name: string;
  /** A schema for a tool's input. The tool guard refuses an id that is not in the catalog. */
  readonly id: z.ZodString;
  readonly items: readonly CatalogItem[] | undefined;
}

/** Where catalogs are kept. */
export interface CatalogStore {
  /** The items that exist among `ids`. */
  get(catalog: Catalog, ids: readonly string[]): Promise<CatalogItem[]>;
  /** A bounded number of items that share the most with these folded words, allowing for typos. */
  search(catalog: Catalog, words: readonly string[]): Promise<readonly CatalogItem[]>;
  /** Up to `limit` items. A store without this is never listed for a customer, nor found to be empty. */
  list?(catalog: Catalog, limit: number): Promise<readonly CatalogItem[] | undefined>;
}

const marks = new WeakMap<object, Catalog>();

/**
 * Things that customers name. They live in D1, unless a short, fixed list is given here.
 * @example const products = catalog("products");
 */
export function catalog(name: string, { items }: { items?: readonly CatalogItem[] } = {}): Catalog {
  // A check stays with a schema through `.describe()` and `.max()`, which make copies, so it can carry the mark.
  const mark = z.minLength(1);
  const made = { name, items, id: z.string().check(mark) };
  marks.set(mark, made);
  return made;
}

export function catalogBehind(checks: readonly object[] = []): Catalog | undefined {
  return checks.map((check) => marks.get(check)).find((marked) => marked !== undefined);
}
