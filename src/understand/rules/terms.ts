import { render } from "../../agent/render.ts";
import { plainSlotsOf } from "../../agent/slots/paths.ts";
import type { Shift, SlotMatch, Utterance } from "../../agent/slots/slot.ts";
import type { Found, ValueKind } from "../../values/found.ts";
import type { Json } from "../../values/json.ts";
import { findAnswer } from "../../values/read/find-answer.ts";
import type { Span } from "../../values/span.ts";
import { contains, overlaps } from "../../values/span.ts";
import type { Scope } from "../context.ts";
import { currentOf, isAskedFor } from "../context.ts";
import { findItems, findOptions } from "./items.ts";
import type { Reading } from "./reading.ts";

const MAX_TERMS = 48;

/** Words of a message, and the values that they would give each slot that can take them. */
export interface Term extends Omit<SlotMatch<Json>, "readings"> {
  fits: Map<string, readonly Json[]>;
  /** They change the present value, and give none. */
  shift?: Shift | undefined;
  /** For a stay, which has no value yet: how many days after the first it may end. */
  days?: readonly number[];
  otherwise?: Json[];
}

export function utteranceOf(reading: Reading, within: Span, scope: Scope, name: string): Utterance {
  const { text, values, situation } = reading.parsed;
  const isAsked = isAskedFor(scope, name);
  const hasCount = Object.values(plainSlotsOf(scope.slots)).some(({ kind }) => kind === "number");
  // The question tells that a bare "7" is a time. In "make it 7" it is the number given earlier, if there is a slot for one.
  const isExpected = (kind: ValueKind) =>
    reading.has("correction") && kind !== "number"
      ? !hasCount && (isAsked || (kind !== "date" && currentOf(scope, name) !== undefined))
      : isAsked;
  return {
    ...situation,
    text,
    get question() {
      const { question } = scope.context;
      return isAsked && question ? render(question.prompt, situation).text : undefined;
    },
    values<Kind extends ValueKind>(kind: Kind) {
      const answers = isExpected(kind) ? findAnswer(kind, text, situation).slice(0, MAX_TERMS) : [];
      const others = values.filter(
        (value) => value.kind === kind && !answers.some((answer) => overlaps(answer, value)),
      );
      return [...answers, ...(others as Found<Kind>[])];
    },
    options: (options) => findOptions(reading, within, options, isAsked),
    items: (catalog) => findItems(reading, within, catalog, scope, isAsked),
  };
}

/** "Friday or Saturday" is one term with two readings, and "oak, or else walnut" one with a fallback. */
function joinAlternatives(reading: Reading, terms: readonly Term[]): Term[] {
  const joined: Term[] = [];
  for (const term of terms) {
    const last = joined.at(-1);
    const between = { start: last?.end ?? 0, end: term.start };
    const shared = [...term.fits].filter(([slot]) => last?.fits.has(slot));
    const isFallback = reading.has("otherwise", between);
    const isAlternative = reading.has("alternative", between) && reading.rest(between).length === 0;
    if (!last || shared.length === 0 || !(isFallback || isAlternative)) {
      joined.push(term);
      continue;
    }
    last.end = term.end;
    for (const [slot, readings] of shared) {
      if (isFallback) last.otherwise = [...(last.otherwise ?? []), ...(readings.length === 1 ? readings : [])];
      else last.fits.set(slot, [...(last.fits.get(slot) ?? []), ...readings]);
    }
  }
  return joined;
}

/** All that a stretch of the message holds for some slots, in order. Of two terms that overlap, the longer stands. */
export async function findTerms(reading: Reading, within: Span, scope: Scope, given: readonly Term[]): Promise<Term[]> {
  const free = reading.fork(given);
  const found = await Promise.all(
    Object.entries(plainSlotsOf(scope.slots)).map(async ([name, slot]) => {
      const matches = (await slot.find?.(utteranceOf(free, within, scope, name))) ?? [];
      return matches.map((match) => ({ name, match }));
    }),
  );
  const length = ({ start, end }: Span) => end - start;
  const terms = [...given];
  for (const { name, match } of found.flat().sort((a, b) => length(b.match) - length(a.match))) {
    const { readings, ...span } = match;
    if (readings.length === 0 || !contains(within, span) || !free.isFree(span) || terms.length >= MAX_TERMS) continue;
    const rival = terms.find((term) => overlaps(term, span));
    if (!rival) terms.push({ ...span, fits: new Map([[name, readings]]) });
    else if (contains(span, rival)) rival.fits.set(name, readings);
  }
  return joinAlternatives(
    reading,
    terms.sort((a, b) => a.start - b.start),
  );
}
