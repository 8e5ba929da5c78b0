import type { Found } from "../../values/found.ts";
import { contains } from "../../values/span.ts";
import { countWhile, within } from "../text/mapped-text.ts";
import { is, type Token } from "../text/tokens.ts";
import type { ReadClause } from "./reading.ts";

/** A value with the words around it. */
export interface Setting {
  found: Found;
  written: string;
  clause: ReadClause;
  /** How many items the list under its line has. */
  listLength: number | undefined;
  /** Its sentence asks what, which or how. */
  inOpenQuestion: boolean;
  /** A count above one came earlier in the draft. */
  followsCount: boolean;
}

export function tokenBefore({ found, clause: { tokens } }: Setting, distance = 1): Token | undefined {
  return tokens[countWhile(tokens, ({ end }) => end <= found.start) - distance];
}

/** "One moment" */
const isIdiom = ({ found, clause }: Setting) =>
  within(clause.tokens, found).some((token) => is(token, "idiom") && contains(token, found));

/** "How can I help you today?", "What would you like to order today?" */
function isCourteousToday(setting: Setting): boolean {
  const { found, clause, inOpenQuestion } = setting;
  if (found.kind !== "date" || !within(clause.tokens, found).some((token) => is(token, "today"))) return false;
  const endsOpenQuestion = inOpenQuestion && clause.end === found.end && !is(tokenBefore(setting), "particle");
  return clause.survey.has("courtesy") || endsOpenQuestion;
}

/** "The first one" and "option 2" point into a list. "The 3rd floor" is a figure. */
const isPosition = ({ found, written }: Setting) =>
  found.kind === "ordinal" && found.readings[0] < 10 && !/\d\p{L}/u.test(written);

/** "Step 1:", or the "1." of a list with one item. */
function isHeading(setting: Setting): boolean {
  const { found, written, clause } = setting;
  if (found.kind !== "number" || !/^\d$/.test(written) || clause.end !== found.end) return false;
  if (clause.tokens.length === 1) return written === "1" && /^[.)] $/.test(clause.mark) && found.start <= 1;
  return clause.tokens.length === 2 && is(clause.tokens[0], "label");
}

const isOne = ({ found, written }: Setting) =>
  found.kind === "number" && found.readings[0] === 1 && !/\d/.test(written);

/** The "one" that brings something up: "One is …", "There is one at 8", "I found one." */
export function presentsOne(setting: Setting): boolean {
  if (!isOne(setting)) return false;
  const before = tokenBefore(setting);
  return !before || is(before, "existential", "copula", "have", "question", "coordinator", "harmless");
}

/** "I found 9 buses. One leaves at 8." picks one out and counts nothing. */
function picksOne(setting: Setting): boolean {
  const { found, followsCount, clause } = setting;
  // In "4 trains, with one at 8", no noun follows that it could count.
  const opensAside = clause.tokens[0] === tokenBefore(setting) && isOne(setting);
  const [next] = within(clause.tokens, { start: found.end, end: found.end + 2 });
  return followsCount && (presentsOne(setting) || (opensAside && is(next, "particle", "harmless")));
}

/** "Here are two options:" above a list of two. */
const countsOwnList = ({ found, listLength }: Setting) => found.kind === "number" && found.readings[0] === listLength;

/** Whether a value is only a way of speaking, and states nothing. */
export function isMereWords(setting: Setting): boolean {
  return [isIdiom, isCourteousToday, isPosition, isHeading, picksOne, countsOwnList].some((test) => test(setting));
}
