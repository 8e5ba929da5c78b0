import type { Agent } from "../../agent/agent.ts";
import type { Meaning } from "../../protocol/memory.ts";
import { languages } from "../../values/languages/index.ts";
import { phraseFinder } from "../../values/phrase-finder.ts";
import { wordsOf } from "../../values/words.ts";
import { vocabularyOf } from "../rules/vocabulary.ts";

/** A phrase as memory keeps it: "The big grey one" is "big grey one". It is empty if all of it is filler. */
export function phraseOf(text: string, packs = languages): string {
  const words = wordsOf(text).map((word) => word.text);
  const first = words.findIndex((word) => !packs.some((pack) => vocabularyOf(pack).filler.has(word)));
  return first === -1 ? "" : words.slice(first).join(" ");
}

/** The negative control that would start a flow if this phrase meant it. */
export function controlBrokenBy({ flows }: Agent, phrase: string, meaning: Meaning): string | undefined {
  const find = phraseFinder([[phrase, true]]);
  const controls = meaning.kind === "flow" ? flows.get(meaning.flow)?.flow.match?.never : undefined;
  return controls?.find((control) => find(wordsOf(control)).length > 0);
}
