import type { CatalogItem } from "../../agent/catalog-item.ts";
import { isTypoOf } from "../../values/similar.ts";
import type { WordsNear } from "./catalog-vocabulary.ts";
import { canHaveTypo } from "./catalog-words.ts";

export const MAX_RESULTS = 40;
// Ranking every match takes 100 ms for a common word in a large catalog, so each query stops early.
const ROWS_FOR_ALL_WORDS = 500;

/** An item matches if it holds one spelling of each term. */
export type WordQuery = { terms: readonly (readonly string[])[]; inName: boolean; weight: number };

/** A catalog's words, in D1 or in memory. */
export interface WordIndex {
  wordsNear: WordsNear;
  /** The items with the greatest weight of queries that match, and among equals those with the shortest names. */
  match(queries: readonly WordQuery[], rowsPerQuery: number): Promise<CatalogItem[]>;
}

const inName = (terms: WordQuery["terms"]): WordQuery => ({ terms, inName: true, weight: terms.length });

export async function searchIndex(index: WordIndex, words: readonly string[]): Promise<CatalogItem[]> {
  const known = await index.wordsNear(words);
  // A word that the catalog lacks is left out.
  const terms = words
    .map((word) => (!canHaveTypo(word) || known.includes(word) ? [word] : known.filter((k) => isTypoOf(word, k))))
    .filter(({ length }) => length > 0);
  if (terms.length === 0) return [];
  const named = await index.match([inName(terms)], ROWS_FOR_ALL_WORDS);
  if (named.length > 0) return named;

  // Some words belong to another item, or to none. Those that belong together stand together.
  const runs = terms.flatMap((_, start) =>
    [1, 2, 3].map((length) => terms.slice(start, start + length)).filter((run, at) => run.length === at + 1),
  );
  const anywhere = terms.map((term) => ({ terms: [term], inName: false, weight: 0.5 }));
  return index.match([...runs.map(inName), ...anywhere], MAX_RESULTS);
}
