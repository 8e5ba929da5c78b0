import type { Found } from "../../values/found.ts";
import type { Language } from "../../values/languages/index.ts";
import { type Clause, type Sentence, sentencesOf } from "../text/clauses.ts";
import { blankListMarkers } from "./list-markers.ts";
import { type Placed, placeTokens } from "./mood.ts";
import { readValues, type ValueContext } from "./read-values.ts";

export type ReadClause = Clause & { placed: Placed[] };
export type ReadSentence = Omit<Sentence, "clauses"> & { clauses: ReadClause[] };

/** A draft, taken apart once for every kind of claim. All spans point into `text`. */
export interface Reading extends ValueContext {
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

export function read(plain: string, context: ValueContext): Reading {
  const text = blankListMarkers(plain);
  const values = readValues(text, context);
  return { ...context, text, values, sentences: sentencesIn(text, values, context.language) };
}
