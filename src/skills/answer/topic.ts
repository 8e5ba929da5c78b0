import type { Catalog } from "../../agent/catalog.ts";
import type { Success } from "../../agent/failure.ts";
import type { Lookup } from "../../agent/tool.ts";

export interface Topic {
  /** What it tells, such as "a product's size". A model reads it. */
  description: string;
  /** Words that ask for it outright. */
  phrases: readonly string[];
  tool: Lookup;
  /** The tool is then called with `{ id }` of each item that the question is about, and otherwise with `{}`. */
  about?: Catalog;
  /** Where the tool returns a list, the field is summed over it. Without a field, the list is counted. */
  field?: string;
  /** A template with {value}, and with `about` also {name}. */
  say: string;
}

type Row<Result> = NonNullable<Success<Result>> extends readonly (infer Item)[] ? Item : NonNullable<Success<Result>>;

type Subject<Result> =
  | { about: Catalog; tool: Lookup<{ id: string }, Result> }
  | { about?: undefined; tool: Lookup<Record<string, never>, Result> };

/**
 * One field of one read tool that customers may ask about.
 * @example
 * topic({ description: "a product's size", phrases: ["how wide"], about: products, tool: describeProduct,
 *   field: "size", say: "The {name} measures {value}." })
 */
export function topic<Result>(
  definition: Pick<Topic, "description" | "phrases" | "say"> &
    Subject<Result> & { field?: keyof Row<NoInfer<Result>> & string },
): Topic {
  return definition;
}
