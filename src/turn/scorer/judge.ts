import { type Classifier, classify, trainClassifier } from "./classifier.ts";
import { NO_FLOW, type Row } from "./corpus.ts";
import { type Feature, featuresOf, type Worded, worded } from "./features.ts";
import { NO_EVIDENCE } from "./svm.ts";
import { Wording } from "./wording.ts";

export interface Model {
  classifier: Classifier;
  wording: Wording;
}

/** One flow's claim on a text. */
export interface Claim {
  label: number;
  /** Log-odds that the text is a request like this flow's, and not something that the agent does not do. */
  fit: number;
  /** Log-odds that, if so, it is this flow and not its strongest rival. */
  lead: number;
  /** Whether the text has a word that one of the flow's examples is about. */
  anchored: boolean;
}

// Both are logistic regressions, fitted once over many agents of 6 to 15,000 examples: see docs/routing.md.
const FIT = { base: 1.2, score: 6.7, control: -3.1, nearest: 4.5 };
const LEAD = { base: -1.3, score: 3.8, familiar: 2.1, nearest: 0.9, length: 0.4 };

/** Stands in for the rival of an agent's only flow. */
const NO_RIVAL = { score: NO_EVIDENCE, familiar: 0, nearest: 0 };

export const probability = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export function trainModel(rows: readonly Row[], numbers: ReadonlyMap<Feature, number>, labelCount: number): Model {
  return { classifier: trainClassifier(rows, numbers, labelCount), wording: new Wording(rows) };
}

/** A text's words with their typos mended. */
export const read = ({ wording }: Model, words: readonly string[]): Worded =>
  worded(words, (word) => wording.correct(word));

/** The claims of the `count` flows that the classifier likes best, best first. */
export function judge({ classifier, wording }: Model, text: Worded, count: number): Claim[] {
  if (text.words.length === 0) return [];
  const scores = classify(classifier, featuresOf(text));
  const control = (scores[NO_FLOW] ?? NO_EVIDENCE) - NO_EVIDENCE;
  const flows = Array.from(scores, (score, label) => ({ label, score }))
    .filter(({ label }) => label !== NO_FLOW)
    .sort((a, b) => b.score - a.score)
    .slice(0, Math.max(count, 2))
    .map((flow) => ({ ...flow, ...wording.likeness(text, flow.label) }));

  return flows.slice(0, count).map((flow, rank) => {
    const rival = flows[rank === 0 ? 1 : 0] ?? NO_RIVAL;
    return {
      label: flow.label,
      fit: FIT.base + FIT.score * flow.score + FIT.control * control + FIT.nearest * flow.nearest,
      lead:
        LEAD.base +
        LEAD.score * (flow.score - rival.score) +
        LEAD.familiar * (flow.familiar - rival.familiar) +
        LEAD.nearest * (flow.nearest - rival.nearest) +
        LEAD.length * Math.log(text.words.length),
      anchored: flow.anchored,
    };
  });
}
