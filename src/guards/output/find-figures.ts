import type { Found } from "../../values/found.ts";
import { contains, type Span } from "../../values/span.ts";
import { countWhile, within } from "../text/mapped-text.ts";
import { is, type Token } from "../text/tokens.ts";
import type { ReadClause, Reading, ReadSentence } from "./reading.ts";

/** A value that a draft states. A question states it too: "Shall I order it for $5?" */
export type Figure = { found: Found; isPrice: boolean };

const CAPITALS = /^[A-Z]{5,12}$/;
const CUE_REACH = 4;

/** "The total is 549." A count would have its noun after it: "a total of 3 flights". */
function isBarePrice(found: Found, { tokens }: ReadClause, previous: ReadClause | undefined): boolean {
  const index = countWhile(tokens, ({ end }) => end <= found.start);
  const next = within(tokens, { start: found.end, end: found.end + 2 })[0];
  if (next && !is(next, "particle", "determiner")) return false;
  const lead = [
    ...(previous?.mark.includes(":") ? previous.tokens.slice(-1) : []),
    ...tokens.slice(Math.max(0, index - CUE_REACH), index),
  ];
  const cue = lead.findLast((token) => !is(token, "copula", "adverb", "hedge", "customer"));
  return is(cue, "price");
}

/** Numbers that count nothing: "option 2", "the first one", "one moment", "How can I help today?" */
function isManner(found: Found, clause: ReadClause, isCourteous: boolean, { text }: Reading): boolean {
  const around = within(clause.tokens, found);
  if (around.some((token) => is(token, "idiom") && contains(token, found))) return true;
  if (found.kind === "date") return isCourteous && around.some((token) => is(token, "today"));
  const written = text.slice(found.start, found.end);
  if (found.kind === "ordinal") return !/\d\p{L}/u.test(written) && found.readings[0] < 10;
  const [before] = within(clause.tokens, { start: found.start - 2, end: found.start });
  const isHeading = before === clause.tokens[0] && around.at(-1) === clause.tokens.at(-1);
  return found.kind === "number" && /^\d$/.test(written) && is(before, "label") && isHeading;
}

/** "I found 9 buses. One leaves at 8." picks one out and counts nothing. */
function picksOne(found: Found, { tokens }: ReadClause, followsCount: boolean, { text }: Reading): boolean {
  if (found.kind !== "number" || found.readings[0] !== 1 || /\d/.test(text.slice(found.start, found.end))) return false;
  const before = tokens[countWhile(tokens, ({ end }) => end <= found.start) - 1];
  return followsCount && (!before || is(before, "existential", "copula", "question", "coordinator"));
}

/** A code without a digit, such as "PUNERT", shows only by its capitals and by a word such as "reference". */
function lettersOnlyCodes({ clauses }: ReadSentence, cued: boolean, { text, values }: Reading): Found[] {
  const tokens = clauses.flatMap((clause) => clause.tokens);
  const written = (token: Span | undefined) => (token ? text.slice(token.start, token.end) : "");
  const isShouted = (token: Token | undefined) => /^[A-Z]{3,}$/.test(written(token));
  const isCued = tokens.length === 1 ? cued : tokens.some((token) => is(token, "code"));
  if (!isCued) return [];
  return tokens
    .filter((token, index) => CAPITALS.test(written(token)) && ![tokens[index - 1], tokens[index + 1]].some(isShouted))
    .filter((token) => token.sense.done.length === 0 && within(values, token).length === 0)
    .map(({ start, end }) => ({ kind: "code", start, end, readings: [text.slice(start, end)] }));
}

export function findFigures(reading: Reading): Figure[] {
  const ignored = new Set<Found>();
  const prices = new Map<Found, Found>();
  const codes: Found[] = [];
  const firstCount =
    reading.values.find((found) => found.kind === "number" && found.readings[0] > 1)?.start ?? Infinity;
  let cued = false;
  for (const sentence of reading.sentences) {
    const roles = new Set(sentence.clauses.flatMap(({ tokens }) => tokens.flatMap(({ sense }) => sense.roles)));
    for (const code of lettersOnlyCodes(sentence, cued, reading)) codes.push(code);
    cued ||= roles.has("code");
    for (const [index, clause] of sentence.clauses.entries()) {
      const values = within(reading.values, clause);
      const isCourteous = values.length > 0 && clause.tokens.some((token) => is(token, "courtesy"));
      for (const found of values) {
        const followsCount = found.start > firstCount;
        if (isManner(found, clause, isCourteous, reading) || picksOne(found, clause, followsCount, reading))
          ignored.add(found);
        else if (found.kind === "percent" && roles.has("discount")) prices.set(found, found);
        else if (found.kind === "number" && isBarePrice(found, clause, sentence.clauses[index - 1])) {
          prices.set(found, { ...found, kind: "money", readings: [{ amount: found.readings[0] }] });
        }
      }
    }
  }
  return [...reading.values.filter((found) => !ignored.has(found)), ...codes].map((found) => ({
    found: prices.get(found) ?? found,
    isPrice: found.kind === "money" || prices.has(found),
  }));
}
