import { type Feature, pairFeatures, type Worded, wordFeatures } from "./features.ts";

/** The label of the negative controls. Flows are numbered from 1. */
export const NO_FLOW = 0;

export type Labelled = Worded & { label: number };

/** An example with the numbers of its distinct features. */
export type Row = Labelled & { ids: Int32Array };

/** Numbers the features of the examples once, for every round of training to share. */
export function numberFeatures(examples: readonly Labelled[]) {
  const numbers = new Map<Feature, number>();
  const idsByWord = new Map<string, number[]>();
  /** For each number, the last example that had it. Far cheaper than a set for each example. */
  const lastSeenIn: number[] = [];

  function numberOf(feature: Feature): number {
    const known = numbers.get(feature);
    if (known !== undefined) return known;
    numbers.set(feature, lastSeenIn.length);
    return lastSeenIn.push(-1) - 1;
  }

  function idsOfWord(word: string): number[] {
    const ids = idsByWord.get(word) ?? wordFeatures(word).map(numberOf);
    idsByWord.set(word, ids);
    return ids;
  }

  const rows = examples.map(({ words, stems, label }, index): Row => {
    const ids: number[] = [];
    const add = (id: number) => {
      if (lastSeenIn[id] !== index) ids.push(id);
      lastSeenIn[id] = index;
    };
    pairFeatures(stems).map(numberOf).forEach(add);
    for (const word of words) idsOfWord(word).forEach(add);
    return { ids: new Int32Array(ids), stems, words, label };
  });
  return { numbers, rows };
}
