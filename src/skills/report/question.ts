import type { PhraseMatch } from "../../values/phrase-finder.ts";
import { contains, type Span } from "../../values/span.ts";
import { type Word, wordsOf } from "../../values/words.ts";
import { opensFollowUp } from "../follow-up.ts";
import type { ReportOptions, SavedReport } from "./definition.ts";
import { find, type Params, readParams, type Words } from "./params.ts";
import { findSaved, generalTexts } from "./saved.ts";

/** What was last asked, so that "and from Vienna?" changes one value of it. `title` is a saved report's. */
export type Asked = { text: string; title?: string | undefined; params: Params };

export interface Question extends Asked {
  saved: SavedReport | undefined;
  /** The values of the further reports that it is to be compared with: "or from Zurich?" */
  compared: Params[];
  /** It names a value that has a role, such as a place. */
  hasRole: boolean;
  /** It names a report or a value. */
  namesSomething: boolean;
  /** The words that no saved report accounts for. */
  unknown: string[];
}

const MAX_TEXT = 1_000;

/** The words outside some spans, joined where they stand side by side. */
function runsOutside(text: string, words: readonly Word[], known: readonly Span[]): string[] {
  const runs: Span[] = [];
  for (const [at, word] of words.entries()) {
    if (known.some((span) => contains(span, word))) continue;
    const last = runs.at(-1);
    if (last && last.end === words[at - 1]?.end) last.end = word.end;
    else runs.push({ start: word.start, end: word.end });
  }
  return runs.map(({ start, end }) => text.slice(start, end));
}

/** Reads a request by rules: which saved report it asks for, with which values, and what else it says. */
export function readQuestion(text: string, speech: Words, options: ReportOptions, earlier?: Asked): Question {
  const { saved = [], vocabulary = [] } = options;
  const exact = findSaved(text, speech, options);
  if (exact)
    return {
      text,
      saved: exact,
      title: exact.title,
      params: {},
      compared: [],
      hasRole: false,
      namesSomething: true,
      unknown: [],
    };

  const words = wordsOf(text);
  const keywords: PhraseMatch<SavedReport>[] = find(
    words,
    saved.flatMap((report) => (report.keywords ?? []).map((word) => [word, report] as const)),
    speech,
  );
  const named = saved.find((report) => keywords.some(({ meanings }) => meanings.includes(report)));
  const followed = earlier && (!named || opensFollowUp(text, speech.language)) ? earlier : undefined;
  const free = words.filter((word) => !keywords.some((span) => contains(span, word)));
  const {
    sets: [given = {}, ...others],
    used,
  } = readParams(free, options, speech, followed?.params ?? {});

  const { filler, viewing, cues, requests, followUps, arithmetic } = speech.language.dialog;
  const small = [
    filler,
    viewing,
    followUps,
    requests.greeting,
    requests.thanks,
    cues.question,
    cues.determiner,
    cues.from,
    cues.joiner,
    cues.pronoun,
    cues.all,
    cues.correction,
    cues.alternative,
    arithmetic.difference,
  ];
  const idle = [...small.flat(), ...vocabulary, ...generalTexts(speech, options).flatMap((one) => one.split(" "))];
  const unknown = runsOutside(text, words, [
    ...keywords,
    ...used,
    ...find(
      words,
      idle.map((one) => [one, true] as const),
      speech,
    ),
  ]);

  // "And from Rome?" after Graz to Rome asks for no flight from Rome to Rome.
  const kept = Object.entries(followed?.params ?? {}).filter(([, value]) => !Object.values(given).includes(value));
  const fallback = followed
    ? saved.find(({ title }) => title === followed.title)
    : saved.find(({ keywords }) => keywords);
  const report = named ?? (used.length > 0 ? fallback : undefined);
  const isContinued = followed && (opensFollowUp(text, speech.language) || unknown.length === 0);
  const params = { ...(isContinued && Object.fromEntries(kept)), ...given };
  return {
    text: isContinued ? `${followed.text}\n${text}`.slice(-MAX_TEXT).toWellFormed() : text,
    saved: report,
    title: report?.title,
    params,
    compared: others.map((other) => ({ ...params, ...other })),
    hasRole: Object.keys(given).some((name) => options.params?.[name]?.role),
    namesSomething: named !== undefined || used.length > 0,
    unknown,
  };
}
