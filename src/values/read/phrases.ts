import type { Language } from "../languages/index.ts";
import type { Phrases } from "../languages/sections/values.ts";

function expand(pattern: string): string[] {
  const group = /\(([^()]*)\)/.exec(pattern);
  if (!group) return [pattern];
  const [before, after] = [pattern.slice(0, group.index), pattern.slice(group.index + group[0].length)];
  return (group[1] ?? "").split("|").flatMap((choice) => expand(before + choice + after));
}

/** Every phrase that a pack's list stands for, in each way that it is typed. */
export function spellOut(phrases: Phrases, language: Language): string[] {
  const spellings = Object.entries(language.values.spellings);
  const respell = (phrase: string) => spellings.reduce((text, [from, to]) => text.replaceAll(from, to), phrase);
  const written = phrases.split(",").flatMap((pattern) => expand(pattern.trim()));
  return [...new Set([...written, ...written.map(respell)])].filter((phrase) => phrase !== "");
}
