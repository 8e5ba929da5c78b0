import { type Named, namesOf } from "../../agent/catalog-item.ts";
import { perLanguage } from "../../languages/index.ts";
import { isSame } from "../../values/json.ts";
import { weakMemoize } from "../../values/memoize.ts";
import { isTypoOf } from "../../values/similar.ts";
import { singularsOf } from "../../values/singulars.ts";
import { type Span, spansWithin } from "../../values/span.ts";
import type { Word } from "../../values/words.ts";
import type { Reading } from "./reading.ts";
import { vocabularyOf } from "./vocabulary.ts";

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

/** The last word of a name is its noun, in English and in German. */
type Entry = { item: Named; names: string[][]; stems: Set<string>; nouns: string[] };
type Draft = Span & { entries: Entry[]; stems: string[]; inexact: boolean };

// Items that are listed in code are the same objects on every turn.
const entryOf = perLanguage((language) =>
  weakMemoize((item: Named): Entry => {
    const names = namesOf(item).map((name) => singularsOf(name, language));
    return { item, names, stems: new Set(names.flat()), nouns: names.flatMap((name) => name.slice(-1)) };
  }),
);

const withNoun = (entries: readonly Entry[], stems: readonly string[]) =>
  entries.filter(({ nouns }) => nouns.some((noun) => stems.includes(noun)));
const isNameOf = (entries: readonly Entry[], stems: readonly string[]) =>
  entries.some(({ names }) => names.some((name) => isSame(name, stems)));

/** Finds where a stretch of the message names these items, by name or alias, in any order and with typos. */
export function findMentions(reading: Reading, within: Span, items: readonly Named[]): Mention[] {
  const { plainWords, situation } = reading.parsed;
  const { singular } = situation.language.dialog;
  const { filler } = vocabularyOf(situation.language);
  const questionWords = new Set(reading.cuesOf("question").map(({ start }) => start));
  const entries = items.map(entryOf(situation.language));
  const known = new Set(entries.flatMap(({ stems }) => [...stems]));
  const words = spansWithin(plainWords, within);
  const content = new Set(reading.rest(within).map(({ start }) => start));

  function lookUp(word: Word, index: number): { stem: string; bearers: Entry[] } {
    const typed = singular(word.text);
    // "Home" is no slip for Rome.
    const stem =
      known.has(typed) || reading.has(["back", "move", "remove"], word)
        ? typed
        : ([...known].find((own) => isTypoOf(typed, own)) ?? typed);
    const bearers = known.has(stem) && reading.isFree(word) ? entries.filter(({ stems }) => stems.has(stem)) : [];
    if (!/^\d+$/.test(stem)) return { stem, bearers };
    // A number belongs to a name only beside the word that it stands beside there: "3 drawer", but not "3 cabinets".
    const [before, after] = [words[index - 1], words[index + 1]].map((other) => other && singular(other.text));
    const isPaired = (name: string[]) =>
      name.some((w, at) => w === stem && ((before && name[at - 1] === before) || (after && name[at + 1] === after)));
    return { stem, bearers: bearers.filter(({ names }) => names.some(isPaired)) };
  }

  const drafts: Draft[] = [];
  let current: Draft | undefined;
  for (const [index, word] of words.entries()) {
    if (drafts.length > MAX_MENTIONS || entries.length === 0) break;
    const { stem, bearers } = lookUp(word, index);
    const shared = current?.entries.filter((entry) => bearers.includes(entry)) ?? [];
    const isContent = content.has(word.start);
    // "How big" asks about a quality, though some item may be called big.
    const isAskedAbout = () =>
      questionWords.has(words[index - 1]?.start ?? -1) && withNoun(bearers, [stem]).length === 0;
    // Two whole names in a row are a list: "Zurich Berlin".
    const leadsOn = (draft: Draft) =>
      reading.isJustBefore(draft, word) && !(isNameOf(draft.entries, draft.stems) && isNameOf(bearers, [stem]));

    // A name that comes again is another mention: "to Paris on Friday, Paris to Rome on Monday".
    if (current && isContent && isSame(current.stems, [stem]) && !reading.isJustBefore(current, word))
      current = undefined;
    if (current && shared.length > 0) {
      const end = isContent ? word.end : current.end;
      Object.assign(current, { end, entries: shared, stems: [...current.stems, stem] });
    } else if (!isContent) {
      if (!filler.has(word.text) || !reading.isFree(word)) current = undefined;
    } else if (bearers.length === 0 || isAskedAbout()) current = undefined;
    else if (current && leadsOn(current))
      Object.assign(current, { end: word.end, entries: bearers, stems: [stem], inexact: true });
    else {
      current = { ...word, entries: bearers, stems: [stem], inexact: false };
      drafts.push(current);
    }
  }
  return drafts.map((draft) => finish(withHeadNoun(draft, entries), reading));
}

/** A "black desk" is no "Black Desk Lamp": where the last word is the noun of other items, those are nearer. */
function withHeadNoun(draft: Draft, all: readonly Entry[]): Draft {
  const [own, head] = [withNoun(draft.entries, draft.stems), draft.stems.slice(-1)];
  const headed = withNoun(draft.entries, head);
  if (own.length > 0) return headed.length > 0 ? { ...draft, entries: headed } : draft;
  const others = withNoun(all, head);
  return others.length > 0 ? { ...draft, entries: others, stems: head, inexact: true } : draft;
}

function finish({ start, end, entries, stems, inexact }: Draft, { parsed }: Reading): Mention {
  const { language } = parsed.situation;
  const isSaid = (stem: string) => stems.includes(stem) || vocabularyOf(language).filler.has(stem);
  const inFull = entries.filter(({ names }) => names.some((name) => name.every(isSaid)));
  // A name of several words, said in full, holds whatever stands before it.
  const isWhole = inFull.length > 0 && (stems.length > 1 || !inexact);
  const ranked = isWhole ? inFull : [...new Set([...withNoun(entries, stems.slice(-1)), ...entries])];
  const hasNoun = withNoun(entries, stems).length > 0;
  return {
    start,
    end,
    stems,
    hasNoun,
    isOnlyTypo: !hasNoun && stems.length === 1 && stemsOf(parsed, parsed.text.slice(start, end))[0] !== stems[0],
    isOnlyNoun: hasNoun && stems.length === 1 && inFull.length === 0,
    items: ranked.map(({ item }) => item),
    inexact: inexact && !isWhole,
  };
}

export function stemsOf({ situation }: Reading["parsed"], text: string): string[] {
  return singularsOf(text, situation.language);
}
