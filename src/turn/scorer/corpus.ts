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

  function numberOf(feature: Feature): number {
    const known = numbers.get(feature);
    if (known !== undefined) return known;
    numbers.set(feature, numbers.size);
    return numbers.size - 1;
  }

  const rows = examples.map(({ words, stems, label }): Row => {
    const ids = pairFeatures(stems).map(numberOf);
    for (const word of words) {
      const own = idsByWord.get(word) ?? wordFeatures(word).map(numberOf);
      idsByWord.set(word, own);
      for (const id of own) ids.push(id);
    }
    return { ids: new Int32Array(new Set(ids)), stems, words, label };
  });
  return { numbers, rows };
}
