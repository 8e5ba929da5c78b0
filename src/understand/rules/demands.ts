import { COMPARISONS, type Query } from "../../agent/wish.ts";
import { isDayPart } from "../../values/day-parts.ts";
import { type Span, spansWithin } from "../../values/span.ts";
import type { Cues, Reading } from "./reading.ts";
import { vocabularyOf } from "./vocabulary.ts";

// Unknown words may be a story, or may ask for something. Those that ask are named as left out, unless a pick takes them.

type Demand = NonNullable<Query["demands"]>[number];

const MAX_DEMANDS = 16;
/** In words: "evening", "business class". */
export const SHORT = 3;

/** A clause that nothing has read, in which a verb and its object come first: "leave them next door", "gift wrap it". */
function instructionIn(reading: Reading, clause: Span): Span | undefined {
  const start = reading.cuesOf("joiner", clause).find((cue) => cue.start === clause.start)?.end ?? clause.start;
  const said = { start, end: clause.end };
  const [object] = reading.cuesOf("pronoun", said);
  if (!object || !reading.isFree(said) || reading.isExplained(said)) return undefined;
  const { words, situation } = reading.parsed;
  const verb = spansWithin(words, { start, end: object.start });
  const { filler } = vocabularyOf(situation.language);
  const hasSubject = verb.some((word) => filler.has(word.text) && !reading.has("move", word));
  // "Love it" asks for nothing.
  const saysMore = verb.length + reading.wordsAfter(object) > 1;
  return verb.length > 0 && verb.length < SHORT && !hasSubject && saysMore ? said : undefined;
}

/** Instructions, and what follows a "with": "with red cushions". */
export function demandsIn(reading: Reading, within: Span): Demand[] | undefined {
  const clauses = spansWithin(reading.parsed.clauses, within).filter(({ isQuestion }) => !isQuestion);
  const demands = clauses.slice(0, MAX_DEMANDS).flatMap((clause) => {
    const extras = reading
      .unknownRuns(clause)
      .slice(0, MAX_DEMANDS)
      .flatMap((run) => {
        const cue = reading.before("with", run, 1);
        const isExtra = cue && reading.has("preposition", cue) && !reading.before("possessive", run);
        return isExtra ? { start: cue.start, end: run.end } : [];
      });
    return instructionIn(reading, clause) ?? extras;
  });
  if (demands.length === 0) return undefined;
  return demands.map((span) => ({ quote: reading.quote(span), words: reading.rest(span).map(({ text }) => text) }));
}

/** A journey has picks for many details, so less is needed there: "with a window seat", "in business class", or a few on their own. */
export function journeyDemandsIn(reading: Reading, section: Span): Demand[] {
  const { words, situation } = reading.parsed;
  const rest = reading.fork(reading.cuesOf([...COMPARISONS, "lowest", "highest", "below", "above"], section));
  return rest.unknownRuns(section).flatMap((run) => {
    const own = spansWithin(words, run).map(({ text }) => text);
    const clause = reading.clauseOf(run);
    const isAlone = own.length <= SHORT && spansWithin(words, clause).length <= own.length + 1 && clause.start > 0;
    const cues: Cues = clause.isQuestion ? ["with", "another"] : ["with", "at", "another"];
    const isAskedFor = reading.before(cues, run, 1) && !reading.before("possessive", run);
    const isTime = own.some((word) => isDayPart(word, situation.language));
    return isAlone || isAskedFor || isTime ? { quote: reading.quote(run), words: own } : [];
  });
}
