import type { Found } from "../../values/found.ts";
import { fold } from "../../values/words.ts";
import { mentions } from "../text/clauses.ts";
import { within } from "../text/mapped-text.ts";
import { is, type Token } from "../text/tokens.ts";
import { hasNoun, isMereWords, isOne, presentsOne, type Setting, tokenAfter, tokenBefore } from "./mere-words.ts";
import { calendarWordsOf } from "./read-values.ts";
import type { ReadClause, Reading, ReadSentence } from "./reading.ts";

/** A value that a draft states. A question states it too: "Shall I order it for $5?" */
export interface Figure {
  found: Found;
  isPrice: boolean;
  /** The word "one". */
  isOne?: boolean;
  /** A "one" that a single result backs. */
  presentsOne?: boolean;
  /** What else it may be: the "5" of "between 1 and 5" as a time of day. */
  asTime?: Found;
}

const CAPITALS = /^[A-Z]{5,12}$/;
const CUE_DISTANCES = [1, 2, 3, 4];

/** "The total is 549." A count would have its noun after it: "a total of 3 flights". */
function isBarePrice(setting: Setting, previous: ReadClause | undefined): boolean {
  const next = tokenAfter(setting);
  if (next && !is(next, "particle", "determiner")) return false;
  const label = previous?.mark.includes(":") ? previous.tokens.at(-1) : undefined;
  const lead = CUE_DISTANCES.map((distance) => tokenBefore(setting, distance) ?? label);
  return is(
    lead.find((token) => !is(token, "copula", "adverb", "hedge", "customer")),
    "price",
  );
}

function asTime(setting: Setting): Found | undefined {
  const { found } = setting;
  const hour = found.kind === "number" && Number.isInteger(found.readings[0]) ? found.readings[0] : 0;
  const lead = tokenBefore(setting);
  if (hour < 1 || hour > 12 || hasNoun(setting) || is(lead, "have", "copula", "harmless")) return undefined;
  const clock = (hours: number) => `${String(hours).padStart(2, "0")}:00`;
  return { ...found, kind: "time", readings: [clock(hour), clock((hour + 12) % 24)] };
}

function figureOf(setting: Setting, previous: ReadClause | undefined, speaksOfDiscount: boolean): Figure {
  const { found } = setting;
  if (found.kind === "number" && isBarePrice(setting, previous)) {
    return { found: { ...found, kind: "money", readings: [{ amount: found.readings[0] }] }, isPrice: true };
  }
  return {
    found,
    isPrice: found.kind === "money" || (found.kind === "percent" && speaksOfDiscount),
    presentsOne: presentsOne(setting),
    isOne: isOne(setting),
    asTime: asTime(setting),
  };
}

/** A code without a digit, such as "KWXTPL", shows only by its capitals, near a word such as "reference". */
function lettersOnlyCodes({ text, values, sentences }: Reading): Found[] {
  const written = (token: Token | undefined) => (token ? text.slice(token.start, token.end) : "");
  const isShouted = (token: Token | undefined) => /^[A-Z]{3,}$/.test(written(token));
  let wasCued = false;
  return sentences.flatMap(({ clauses }) => {
    const tokens = clauses.flatMap((clause) => clause.tokens);
    const isCued = tokens.some((token) => is(token, "code"));
    wasCued ||= isCued;
    // An item of a list takes its cue from the lines above.
    if (!isCued && !(wasCued && tokens.length === 1)) return [];
    return clauses
      .flatMap(({ tokens, mark }) =>
        tokens.length === 1 && /[:!]/.test(mark)
          ? []
          : tokens.filter(
              (token, index) =>
                CAPITALS.test(written(token)) && ![tokens[index - 1], tokens[index + 1]].some(isShouted),
            ),
      )
      .filter((token) => token.sense.done.length === 0 && within(values, token).length === 0)
      .map((token): Found => ({ kind: "code", start: token.start, end: token.end, readings: [written(token)] }));
  });
}

function asksOpenly({ clauses }: ReadSentence): boolean {
  const isOpener = (token: Token | undefined) => is(token, "interrogative") && !is(token, "copula", "have", "hedge");
  return clauses.some(({ asks, tokens: [opener] }) => asks && isOpener(opener));
}

export function findFigures(reading: Reading): Figure[] {
  const { text, values, sentences } = reading;
  const firstCount = values.find((found) => found.kind === "number" && found.readings[0] > 1);
  const isWeekday = ({ kind, start, end }: Found) =>
    kind === "date" && calendarWordsOf(reading.language).weekdays.has(fold(text.slice(start, end)));
  // Every value is a figure until its words say otherwise.
  const figures = new Map<Found, Figure>(values.map((found) => [found, { found, isPrice: found.kind === "money" }]));
  for (const sentence of sentences) {
    if (within(values, sentence).length === 0) continue;
    const inOpenQuestion = asksOpenly(sentence);
    const speaksOfDiscount = mentions(sentence.clauses, "discount");
    const weekdays = within(values, sentence).filter(isWeekday);
    // Two weekdays are a range or a choice.
    const isQualified =
      weekdays.length > 1 || sentence.clauses.some(({ survey }) => survey.has("negation", "restriction"));
    for (const [index, clause] of sentence.clauses.entries()) {
      const inClause = within(values, clause);
      for (const [position, found] of inClause.entries()) {
        const followsCount = firstCount !== undefined && firstCount.start < found.start;
        const setting = {
          found,
          written: text.slice(found.start, found.end),
          clause,
          listLength: within(reading.lists, found)[0]?.length,
          inOpenQuestion,
          isQualified,
          isWeekday: isWeekday(found),
          followsValue: inClause[position - 1]?.kind === "number",
          followsCount,
        };
        if (isMereWords(setting)) figures.delete(found);
        else figures.set(found, figureOf(setting, sentence.clauses[index - 1], speaksOfDiscount));
      }
    }
  }
  return [...figures.values(), ...lettersOnlyCodes(reading).map((found) => ({ found, isPrice: false }))];
}
