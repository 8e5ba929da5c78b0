import type { Found } from "../../values/found.ts";
import type { Language } from "../../values/languages/index.ts";
import { findValues, type ReadingContext } from "../../values/read/find-values.ts";
import { type Clause, type Sentence, sentencesOf } from "../text/clauses.ts";
import { blankListMarkers } from "./list-markers.ts";
import { type Placed, placeTokens } from "./mood.ts";

export type { ReadingContext };

export type ReadClause = Clause & { placed: Placed[] };
export type ReadSentence = Omit<Sentence, "clauses"> & { clauses: ReadClause[] };

/** A draft, taken apart once for every kind of claim. All spans point into `text`. */
export interface Reading extends ReadingContext {
  text: string;
  values: readonly Found[];
  sentences: readonly ReadSentence[];
}

export function sentencesIn(text: string, values: readonly Found[], language: Language): ReadSentence[] {
  return sentencesOf(text, values, language).map((sentence) => {
    const placed = placeTokens(sentence, language);
    return {
      ...sentence,
      clauses: sentence.clauses.map((clause, index) => ({ ...clause, placed: placed[index] ?? [] })),
    };
  });
}

export function read(plain: string, { language, today }: ReadingContext): Reading {
  const text = blankListMarkers(plain);
  const values = findValues(text, { language, today });
  return { language, today, text, values, sentences: sentencesIn(text, values, language) };
}
