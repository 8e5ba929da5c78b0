import type { RunProposal } from "../../agent/proposal.ts";
import type { Query } from "../../agent/wish.ts";
import { type Span, spansWithin } from "../../values/span.ts";
import { journeyDemandsIn, SHORT } from "./demands.ts";
import type { Reading } from "./reading.ts";
import { proposeWishes } from "./wishes.ts";

// A journey has a pick for each leg and each stay, so each part of a message is a wish of its own.

const MAX_SECTIONS = 8;

/** Clauses, cut again before a "with" or a way back. One that only adds a detail stays with the last: "back on Monday, evening". */
function sectionsOf(reading: Reading, within: Span): Span[] {
  const { clauses, words, contentWords } = reading.parsed;
  const addsDetail = (clause: Span) =>
    spansWithin(words, clause).length <= SHORT + 1 &&
    !reading.has(["joiner", "back"], clause) &&
    spansWithin(contentWords, clause).every((word) => reading.isFree(word));
  const turns = [
    ...spansWithin(clauses, within).filter((clause) => !addsDetail(clause)),
    ...reading.cuesOf("with", within).filter((cue) => reading.has("preposition", cue)),
    ...reading.cuesOf("back", within).filter((cue) => reading.after("at", cue)),
  ];
  const cuts = [...new Set([within.start, ...turns.map(({ start }) => start)])].sort((a, b) => a - b);
  return cuts.slice(0, MAX_SECTIONS).map((start, at, kept) => ({ start, end: kept[at + 1] ?? within.end }));
}

export function proposeRouteWishes(reading: Reading, within: Span, traits: Partial<Query>): RunProposal[] {
  return sectionsOf(reading, within).flatMap((section) =>
    proposeWishes(reading, section, { ...traits, demands: journeyDemandsIn(reading, section) }),
  );
}
