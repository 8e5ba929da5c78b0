import type { Found } from "../../../values/found.ts";
import type { Span } from "../../../values/span.ts";
import { within } from "../../text/mapped-text.ts";
import { is, type Token } from "../../text/tokens.ts";
import type { Mood } from "../mood.ts";
import type { ReadClause, Reading } from "../reading.ts";
import { type Term, vocabularyOf } from "./terms.ts";

/** A word that is no part of a value. The words of a phrase share its token and its span. */
export interface Word extends Span {
  text: string;
  terms: readonly Term[];
  mood: Mood;
  token: Token;
}

/** A clause, ready to be matched with the evidence. */
export interface Statement extends Span {
  clause: ReadClause;
  words: Word[];
  values: Found[];
  /** The clauses before it in its sentence, nearest first. */
  earlier: Statement[];
  /** It brings in an item that it does not name: "the other one". */
  contrasts: boolean;
}

/** No real clause is longer, and the limits keep time linear in any text. */
const MAX_TOKENS = 60;
const MAX_EARLIER = 6;

export function statementsOf({ sentences, values, language }: Reading): Statement[] {
  const vocabulary = vocabularyOf(language);
  return sentences.flatMap(({ clauses }) => {
    const statements: Statement[] = [];
    for (const clause of clauses) {
      if (clause.tokens.length > MAX_TOKENS) continue;
      const words = clause.placed
        .filter(({ token }) => within(values, token).length === 0)
        .flatMap(({ token, mood }) =>
          token.text.split(" ").map((text) => ({
            start: token.start,
            end: token.end,
            text,
            terms: vocabulary.termsOf(text),
            mood,
            token,
          })),
        );
      statements.push({
        start: clause.start,
        end: clause.end,
        clause,
        words,
        values: within(values, clause),
        earlier: statements.slice(-MAX_EARLIER).reverse(),
        contrasts: words.some(({ text }) => vocabulary.contrasts.has(text)),
      });
    }
    return statements;
  });
}

export const termsOfWords = (words: readonly Word[]): Term[] => words.flatMap(({ terms }) => terms);

export const isContent = ({ terms }: Word): boolean => terms.length > 0;

export const isVerb = ({ token }: Word): boolean => is(token, "copula", "have");

/** A statement with the clauses that lead up to it: "The desk, in oak, is $5", "Deposit: $5". */
export function withLead(statement: Statement): Statement[] {
  const end = statement.earlier.findIndex(({ values }) => values.some(({ kind }) => kind !== "code"));
  return [statement, ...(end < 0 ? statement.earlier : statement.earlier.slice(0, end))];
}

/** Is the same for two places that have the same words around them, so that a repetitive text is checked once. */
export function placeOf({ start }: Span, statement: Statement, { text }: Reading): string {
  const from = statement.earlier.at(-1)?.start ?? statement.start;
  return `${start - from} ${text.slice(from, statement.end)}`;
}
