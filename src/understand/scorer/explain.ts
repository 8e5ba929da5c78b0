import { classify } from "./classifier.ts";
import { wordFeatures } from "./features.ts";
import { type Model, read } from "./judge.ts";
import { NO_EVIDENCE } from "./svm.ts";

const MOST_WORDS = 3;
/** A word is named if it weighs at least this share of the weightiest. */
const WORTH_NAMING = 0.4;

/** The words that speak most for a label, each taken by itself, weightiest first and spelt as they were typed. */
export function weightiestWords(model: Model, typed: readonly string[], label: number): string[] {
  const distinct = [...new Set(typed)];
  const weighed = read(model, distinct).words.map((word, at) => {
    const features = new Set(wordFeatures(word));
    const score = classify(model.classifier, features)[label] ?? NO_EVIDENCE;
    // A score is relative to its text's size, and in the whole text a long word takes up more.
    return { word: distinct[at] ?? word, weight: (score - NO_EVIDENCE) * Math.sqrt(features.size) };
  });
  const top = weighed.sort((a, b) => b.weight - a.weight).slice(0, MOST_WORDS);
  const least = WORTH_NAMING * (top[0]?.weight ?? 0);
  return top.filter(({ weight }) => weight > 0 && weight >= least).map(({ word }) => word);
}
