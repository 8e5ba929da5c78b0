import { wordsOf } from "../../values/words.ts";

/**
 * A feature is a hash of a stem, a run of letters or a pair of stems. Its lowest bits hold its strength: what it is
 * worth before the examples have had their say. It has 30 bits, so that engines keep it as a small integer.
 */
export type Feature = number;

const STRENGTH_BITS = 0b1111;
const HASH_BITS = 0x3fffffff & ~STRENGTH_BITS;

const STRENGTH = { stem: 10, letters: 5, neighbours: 6, pair: 5 };
const STEM_LENGTH = 5;
const RUN_LENGTH = 4;
/** How far apart two words may be and still make a pair. */
const REACH = 10;

/** Thai, Lao, kana and Han are written without spaces, so each character stands for a word. */
const TERM = /[\u0e00-\u0eff\u3040-\u9fff]|[^\u0e00-\u0eff\u3040-\u9fff]+/g;
const DIGITS = /\d+/g;

export function foldedWords(text: string): string[] {
  return wordsOf(text).flatMap((word) => word.text.match(TERM) ?? []);
}

/** Words as the scorer compares them, and their stems. */
export interface Worded {
  words: readonly string[];
  stems: readonly Feature[];
}

/** Which number a text holds says nothing about its flow, so all numbers become one. */
export function worded(folded: readonly string[], correct = (word: string) => word): Worded {
  const words = folded.map((word) => correct(word.replace(DIGITS, "0")));
  return { words, stems: words.map(stemOf) };
}

export const strengthOf = (feature: Feature): number => feature & STRENGTH_BITS;

function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

const feature = (hash: number, strength: number): Feature => (hash & HASH_BITS) | strength;

export function stemOf(word: string): Feature {
  let hash = 1;
  for (let at = 0; at < Math.min(word.length, STEM_LENGTH); at++) hash = mix(hash, word.charCodeAt(at));
  return feature(hash, STRENGTH.stem);
}

/** The stem, and the runs of letters by which inflected, compound and misspelt words resemble each other. */
export function wordFeatures(word: string): Feature[] {
  const features = [stemOf(word)];
  const padded = ` ${word} `;
  for (let start = 0; start < padded.length - 1; start++) {
    let hash = mix(2 << 16, padded.charCodeAt(start));
    for (let at = start + 1; at < Math.min(start + RUN_LENGTH, padded.length); at++) {
      hash = mix(hash, padded.charCodeAt(at));
      features.push(feature(hash, STRENGTH.letters));
    }
  }
  return features;
}

/** Neighbours in their order, where the text's two ends count as words, and nearby words in any order. */
export function pairFeatures(stems: readonly Feature[]): Feature[] {
  const features: Feature[] = [];
  let previous = 0;
  for (let at = 0; at <= stems.length; at++) {
    const stem = stems[at] ?? 0;
    features.push(feature(mix(mix(3, previous), stem), STRENGTH.neighbours));
    for (let later = at + 1; later < stems.length && later <= at + REACH; later++) {
      features.push(feature(mix(4, stem + (stems[later] ?? 0)), STRENGTH.pair));
    }
    previous = stem;
  }
  return features;
}

export function featuresOf({ words, stems }: Worded): Set<Feature> {
  return new Set([...words.flatMap(wordFeatures), ...pairFeatures(stems)]);
}
