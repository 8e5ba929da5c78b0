import type { Feature, Worded } from "./features.ts";

/** A text's distinct stems, each with a weight. */
export interface Bag {
  stems: Feature[];
  weights: number[];
  total: number;
  heaviest: number;
}

/** Words that only hold a sentence together tend to be short. Past this length, length says no more. */
const LONG_WORD = 6;
/** An example's keywords weigh at least this share of its heaviest word. */
const KEYWORD = 0.75;
/** A text with this share of an example needs none of its keywords. */
const MOST_OF_IT = 0.6;

/** Weighs each word by its length and by `worth`. */
export function bagOf({ words, stems }: Worded, worth: (stem: Feature) => number): Bag {
  const bag: Bag = { stems: [], weights: [], total: 0, heaviest: 0 };
  const seen = new Set<Feature>();
  stems.forEach((stem, at) => {
    if (seen.has(stem)) return;
    seen.add(stem);
    const weight = worth(stem) * Math.min(words[at]?.length ?? 0, LONG_WORD) ** 2;
    bag.stems.push(stem);
    bag.weights.push(weight);
    bag.total += weight;
    bag.heaviest = Math.max(bag.heaviest, weight);
  });
  return bag;
}

/** From 0 for no word in common to 1 for the same words. */
export function similarity(text: Bag, example: Bag): number {
  let shared = 0;
  for (let at = 0; at < example.stems.length; at++) {
    const found = text.stems.indexOf(example.stems[at] ?? 0);
    if (found >= 0) shared += Math.min(example.weights[at] ?? 0, text.weights[found] ?? 0);
  }
  return shared && shared / Math.sqrt(text.total * example.total);
}

/** Whether a text has a keyword of an example, or most of it. `counts` tells in how many examples a stem occurs. */
export function sharesGist(text: Bag, example: Bag, counts: ReadonlyMap<Feature, number>): boolean {
  let sharedWords = 0;
  let sharedWeight = 0;
  let hasKeyword = false;
  for (let at = 0; at < example.stems.length; at++) {
    const stem = example.stems[at] ?? 0;
    if (!text.stems.includes(stem)) continue;
    const weight = example.weights[at] ?? 0;
    sharedWords += 1;
    sharedWeight += weight;
    if (weight < KEYWORD * example.heaviest) continue;
    if (counts.get(stem) !== 1) return true;
    hasKeyword = true;
  }
  // A keyword of one example alone may be incidental, like the day in a booking, so it needs company.
  return (hasKeyword && sharedWords > 1) || sharedWeight > MOST_OF_IT * example.total;
}
