import { type Named, namesOf } from "../../agent/slots/slot.ts";
import { isSame } from "../../values/json.ts";
import { type Language, perLanguage } from "../../values/languages/index.ts";
import { isTypoOf } from "../../values/similar.ts";
import { type Span, spansWithin } from "../../values/span.ts";
import { fold, type Word, wordsOf } from "../../values/words.ts";
import type { Reading } from "./reading.ts";

/** Words that name one of some items. */
export interface Mention extends Span {
  /** Every item that has all of the words, likeliest first. */
  items: Named[];
  /** The words, in the singular. */
  stems: string[];
  /** The words fit no item together: "an oak corner desk". */
  inexact: boolean;
  /** One of the words ends a name. "Office" alone may not be about an office chair at all. */
  hasNoun: boolean;
  /** It is the last word of longer names, and nothing more. */
  isOnlyNoun: boolean;
  /** It is one word that is no noun, and only nearly right: "back" is no black chair. */
  isOnlyTypo: boolean;
}

const MAX_MENTIONS = 40;

type Entry = { item: Named; names: string[][]; stems: Set<string> };
type Draft = Span & { entries: Entry[]; stems: string[]; inexact: boolean };

// Items that are listed in code are the same objects on every turn.
const entriesIn = perLanguage(() => new WeakMap<Named, Entry>());

function entryOf(item: Named, language: Language): Entry {
  const known = entriesIn(language).get(item);
  if (known) return known;
  const names = namesOf(item).map((name) => wordsOf(name).map(({ text }) => language.dialog.singular(text)));
  const entry = { item, names, stems: new Set(names.flat()) };
  entriesIn(language).set(item, entry);
  return entry;
}

/** Two whole names in a row are a list: "Zurich Berlin". */
function isComplete({ entries, stems }: Draft, bearers: readonly Entry[], next: string): boolean {
  const isName =
    (said: readonly string[]) =>
    ({ names }: Entry) =>
      names.some((name) => isSame(name, said));
  return entries.some(isName(stems)) && bearers.some(isName([next]));
}

/** Finds where a stretch of the message names these items, by name or alias, in any order and with typos. */
export function findMentions(reading: Reading, within: Span, items: readonly Named[]): Mention[] {
  const { plainWords, situation } = reading.parsed;
  const { singular } = situation.language.dialog;
  const entries = items.map((item) => entryOf(item, situation.language));
  const byStem = Map.groupBy(
    entries.flatMap((entry) => [...entry.stems].map((stem) => ({ stem, entry }))),
    ({ stem }) => stem,
  );
  const words = spansWithin(plainWords, within);
  const content = new Set(reading.rest(within).map(({ start }) => start));

  function lookUp(word: Word, index: number): { stem: string; bearers: Entry[] } {
    const typed = singular(word.text);
    const stem = byStem.has(typed) ? typed : ([...byStem.keys()].find((known) => isTypoOf(typed, known)) ?? typed);
    const bearers = byStem.get(stem)?.map(({ entry }) => entry) ?? [];
    if (!/^\d+$/.test(stem)) return { stem, bearers };
    // A number belongs to a name only beside the word that it stands beside there: "3 drawer", but not "3 cabinets".
    const [before, after] = [words[index - 1], words[index + 1]].map((other) => other && singular(other.text));
    const isPaired = (name: string[]) =>
      name.some((w, at) => w === stem && ((before && name[at - 1] === before) || (after && name[at + 1] === after)));
    return { stem, bearers: bearers.filter(({ names }) => names.some(isPaired)) };
  }

  const questionWords = new Set(reading.cuesOf("question").map(({ start }) => start));
  /** "How big" asks about a quality, though some item may be called big. */
  const isAskedAbout = (index: number, stem: string, bearers: Entry[]) =>
    questionWords.has(words[index - 1]?.start ?? -1) &&
    !bearers.some(({ names }) => names.some((name) => name.at(-1) === stem));

  const drafts: Draft[] = [];
  let current: Draft | undefined;
  for (const [index, word] of words.entries()) {
    if (drafts.length > MAX_MENTIONS) break;
    const { stem, bearers } = reading.isFree(word) ? lookUp(word, index) : { stem: "", bearers: [] };
    const shared = current?.entries.filter((entry) => bearers.includes(entry)) ?? [];
    const previous = words[index - 1];
    const isContent = content.has(word.start);

    if (current && shared.length > 0) {
      Object.assign(current, {
        end: isContent ? word.end : current.end,
        entries: shared,
        stems: [...current.stems, stem],
      });
    } else if (!isContent) {
      if (!reading.isFiller(word) || !reading.isFree(word)) current = undefined;
    } else if (bearers.length === 0 || isAskedAbout(index, stem, bearers)) current = undefined;
    else if (
      current &&
      !isComplete(current, bearers, stem) &&
      previous?.end === current.end &&
      reading.clauseOf(current) === reading.clauseOf(word)
    ) {
      // The last word is the noun, in English and in German.
      Object.assign(current, { end: word.end, entries: bearers, stems: [stem], inexact: true });
    } else {
      current = { ...word, entries: bearers, stems: [stem], inexact: false };
      drafts.push(current);
    }
  }
  return drafts.map((draft) => finish(withHeadNoun(draft, entries), reading));
}

/** A "black desk" is no "Black Desk Lamp": where the last word is the noun of other items, those are nearer. */
function withHeadNoun(draft: Draft, all: readonly Entry[]): Draft {
  const endsIn =
    (stems: readonly string[]) =>
    ({ names }: Entry) =>
      names.some((name) => stems.includes(name.at(-1) ?? ""));
  if (draft.entries.some(endsIn(draft.stems)))
    return { ...draft, entries: draft.stems.length === 1 ? draft.entries.filter(endsIn(draft.stems)) : draft.entries };
  const others = all.filter(endsIn(draft.stems.slice(-1)));
  return others.length > 0 ? { ...draft, entries: others, stems: draft.stems.slice(-1), inexact: true } : draft;
}

function finish({ start, end, entries, stems, inexact }: Draft, reading: Reading): Mention {
  const { text, situation } = reading.parsed;
  const { singular } = situation.language.dialog;
  const isSaid = (stem: string) => stems.includes(stem) || reading.isFiller({ text: stem });
  const inFull = entries.filter(({ names }) => names.some((name) => name.every(isSaid)));
  const isHead = ({ names }: Entry) => Number(names.some((name) => name.at(-1) === stems.at(-1)));
  // A name of several words, said in full, holds whatever stands before it.
  const isWhole = inFull.length > 0 && (stems.length > 1 || !inexact);
  const ranked = isWhole ? inFull : entries.toSorted((a, b) => isHead(b) - isHead(a));
  const hasNoun = entries.some(({ names }) => names.some((name) => stems.includes(name.at(-1) ?? "")));
  return {
    start,
    end,
    stems,
    hasNoun,
    isOnlyTypo: !hasNoun && stems.length === 1 && singular(fold(text.slice(start, end))) !== stems[0],
    isOnlyNoun: hasNoun && stems.length === 1 && inFull.length === 0,
    items: ranked.map(({ item }) => item),
    inexact: inexact && !isWhole,
  };
}

export function stemsOf({ situation }: Reading["parsed"], text: string): string[] {
  return wordsOf(text).map((word) => situation.language.dialog.singular(word.text));
}
