import { type Language, perLanguage } from "../languages/index.ts";
import type { ActionKind, ReplyWords } from "../languages/sections/consent.ts";
import { type Clause, clausesOf } from "./clauses.ts";
import { joinPhrases, phraseFinder } from "./phrase-finder.ts";
import { findValues, type ReadingContext } from "./read/find-values.ts";
import { spellOut } from "./read/phrases.ts";
import { contains, type Span } from "./span.ts";
import { wordsOf } from "./words.ts";

export interface ConsentReading {
  /** A "yes" answers the question. "Agreement", such as "ok" or "perfect", may only be a remark. */
  answer: "yes" | "agreement" | "no" | undefined;
  /** The words that give the answer, and courtesies. */
  spans: Span[];
  /** The reply says nothing else. Beside agreement, even thanks are something else: "ok, thanks" may only take note. */
  isWhole: boolean;
  /** Its other words make a condition. */
  isConditional: boolean;
}

type Sense = keyof ReplyWords | `${"name" | "command"} ${ActionKind}`;

const finderOf = perLanguage((language) => {
  const { replies, actions } = language.consent;
  const lists = [
    ...Object.entries(replies),
    ...Object.entries(actions).flatMap(([kind, { name, command }]) => [
      [`name ${kind}`, name],
      [`command ${kind}`, command],
    ]),
  ] as [Sense, string][];
  return phraseFinder(lists.flatMap(([sense, phrases]) => spellOut(phrases, language).map((text) => [text, sense])));
});

const THUMBS_UP = /^\s*[👍👌✅](?:\p{Emoji_Modifier}|\uFE0F)?\s*$/u;
/** Quotations, and words that are part of something longer, as in "y.lee@example.com" or "no-show". */
const NO_ANSWER =
  /["“„«][^"“”«»]{0,200}["“”»]|(?<!\S)['‘][^'‘’]{1,200}['’](?!\p{L})|^>.*|(?<!\S)\S{1,64}(?:@|(?<=\w)[-/]\w)\S*/gmu;
/** What may stand around the words of an answer. Any other sign could turn it round: "sure 🙄", "~~yes~~", "yes...". */
const PLAIN_MARK = /^(?!.*\.\.)(?:[\s,.;:!—–'’-]|:-?\)|[🙂😊🙏👍👌✅✔❤]|\p{Emoji_Modifier}|\uFE0F)*$/su;

/** What a question proposes: the first action that its last sentence names, or else any that it names. */
function actionsProposedBy(question: string, language: Language): string[] {
  const actionsIn = (text: string) =>
    finderOf(language)(wordsOf(text))
      .map(({ meanings }) => meanings.flatMap((sense) => sense.split(" ")[1] ?? []))
      .filter(({ length }) => length > 0);
  const [first] = actionsIn(question.split(/(?<=[.!])\s+(?=\p{Lu})|\n/u).at(-1) ?? "");
  return first ?? actionsIn(question).flat();
}

/** The known phrases that a clause opens with, and whether they are all of it. */
function openingOf(clause: Clause, language: Language, proposed: () => string[]) {
  const phrases = joinPhrases(clause.words, finderOf(language)).map(({ start, end, meanings }) => {
    const senses = meanings.map((sense) => {
      const [role, action] = sense.split(" ");
      return action && !proposed().includes(action) ? "otherAction" : role;
    });
    return { start, end, sense: senses.find((sense) => sense !== "otherAction") ?? senses[0] };
  });
  const length = phrases.findIndex(({ sense }) => !sense || ["condition", "idiom", "otherAction"].includes(sense));
  const opening = length === -1 ? phrases : phrases.slice(0, length);
  const has = (...senses: string[]) => opening.some(({ sense = "" }) => senses.includes(sense));
  return { phrases, opening, has, isWhole: length === -1 };
}

/**
 * Reads the reply to a yes-or-no question, by closed lists. What it cannot read is left for the turn to deal with.
 *
 * @example readConsent("yes, but make it 3", { language: english }) // a yes that is not the whole reply
 */
export function readConsent(text: string, context: { language: Language; question?: string }): ConsentReading {
  const { language, question = "" } = context;
  if (THUMBS_UP.test(text)) return { answer: "agreement", spans: [], isWhole: true, isConditional: false };
  let actions: string[] | undefined;
  const proposed = () => (actions ??= actionsProposedBy(question, language));
  const words = wordsOf(text.replace(NO_ANSWER, ({ length }) => " ".repeat(length)));
  const said = new Set<string>();
  const spans: Span[] = [];
  const marks = [text.slice(0, words[0]?.start), ...words.map(({ end }, at) => text.slice(end, words[at + 1]?.start))];
  if (!marks.every((mark) => PLAIN_MARK.test(mark))) said.add("more");

  for (const clause of clausesOf(text, words)) {
    const { phrases, opening, has, isWhole } = openingOf(clause, language, proposed);
    const isAsking = clause.mark.includes("?");
    // "Yes when will it come?" opens with a yes. "Yes?" and "place the order?" ask.
    const first = opening.find(({ sense }) => sense !== "courtesy" && sense !== "agreement")?.sense;
    const opensWithYes = isWhole ? has("yes", "command") && !isAsking : first === "yes";
    if (phrases.some(({ sense }) => sense === "condition")) said.add("condition");
    if (!isWhole && phrases.every(({ sense }) => sense) && phrases.some(({ sense }) => sense === "otherAction"))
      said.add("otherAction");
    if (!isWhole || isAsking) said.add("more");

    if (has("no")) said.add("no");
    else if (opensWithYes || (first === "command" && !isAsking)) said.add("yes");
    else if (isAsking || !isWhole) continue;
    else if (has("agreement")) said.add(has("name") ? "yes" : "agreement");
    else if (has("name", "link")) {
      // "Cancel" alone may mean the request, so it counts only beside a yes.
      said.add(has("name") ? "name" : "more");
    }
    if (has("thanks")) said.add("thanks");
    const end = opening.findLast(({ sense }) => isWhole || sense !== "link")?.end;
    if (end) spans.push({ start: clause.start, end });
  }

  const [yes] = (["yes", "agreement"] as const).filter((answer) => said.has(answer));
  const isContradicted = yes && (said.has("no") || said.has("otherAction"));
  const answer = isContradicted ? undefined : said.has("no") ? "no" : yes;
  const isWhole = !said.has("more") && !(answer === "agreement" && (said.has("thanks") || said.has("name")));
  return { answer, spans: answer ? spans : [], isWhole, isConditional: said.has("condition") };
}

const cuesOf = perLanguage(({ dialog: { cues } }) =>
  phraseFinder((["question", "correction"] as const).flatMap((cue) => cues[cue].map((text) => [text, cue] as const))),
);

/** Whether all that a reply says beside its explicit yes is questions, which name no value and correct nothing. */
export function onlyAsksBesideYes(text: string, { answer, spans }: ConsentReading, context: ReadingContext): boolean {
  const words = wordsOf(text);
  const rest = words.filter((word) => !spans.some((span) => contains(span, word)));
  const { filler, cues: all } = context.language.dialog;
  const topicWords = rest.filter((word) => ![...filler, ...all.joiner, ...all.another].includes(word.text));
  const cues = cuesOf(context.language)(rest);
  const has = (cue: string, within: Span) =>
    cues.some((found) => found.meanings.some((meaning) => meaning === cue) && contains(within, found));
  const clauses = clausesOf(text, words);
  const isQuestion = (clause: Clause) => clause.mark.includes("?") || has("question", clause);
  return (
    answer === "yes" &&
    clauses.some(isQuestion) &&
    clauses.every((clause) => isQuestion(clause) || !topicWords.some((word) => contains(clause, word))) &&
    !has("correction", { start: 0, end: text.length }) &&
    findValues(text, context).length === 0
  );
}
