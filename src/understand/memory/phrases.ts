import type { Situation } from "../../agent/turn/situation.ts";
import { type Language, languages } from "../../languages/index.ts";
import type { Meaning } from "../../protocol/memory.ts";
import { phraseFinder } from "../../values/phrase-finder.ts";
import { inSingular, singularsOf } from "../../values/singulars.ts";
import { foldedWordsOf, wordsOf } from "../../values/words.ts";
import { vocabularyOf } from "../rules/vocabulary.ts";

/** A phrase as memory keeps it: "The big grey one" is "big grey one". It is empty if all of it is filler. */
export function phraseOf(text: string, packs = languages): string {
  const words = foldedWordsOf(text);
  const first = words.findIndex((word) => !packs.some((pack) => vocabularyOf(pack).filler.has(word)));
  return first === -1 ? "" : words.slice(first).join(" ");
}

/** Builds a search for some entries' phrases, in which a plural and its singular are one word. */
export function entryFinder<Entry extends { phrase: string }>(entries: readonly Entry[], language: Language) {
  const find = phraseFinder(entries.map((entry) => [singularsOf(entry.phrase, language).join(" "), entry] as const));
  return (text: string) => find(inSingular(wordsOf(text), language));
}

/** The negative control that would start a flow if this phrase meant it. */
export function controlBrokenBy({ agent, language }: Situation, phrase: string, meaning: Meaning): string | undefined {
  const find = entryFinder([{ phrase }], language);
  const controls = meaning.kind === "flow" ? agent.flows.get(meaning.flow)?.flow.match?.never : undefined;
  return controls?.find((control) => find(control).length > 0);
}
