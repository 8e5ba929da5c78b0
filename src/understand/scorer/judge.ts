import { type Classifier, classify, trainClassifier } from "./classifier.ts";
import { NO_FLOW, type Row } from "./corpus.ts";
import { type Feature, featuresOf, type Worded, worded } from "./features.ts";
import { NO_EVIDENCE } from "./svm.ts";
import { type Likeness, Wording } from "./wording.ts";

export interface Model {
  classifier: Classifier;
  wording: Wording;
}

/** One flow's claim on a text. */
export interface Claim {
  label: number;
  /** Log-odds that the text is a request like this flow's, and not something that the agent does not do. */
  fit: number;
  /** Log-odds that, if so, it is this flow and not its strongest rival, which may be the negative controls. */
  lead: number;
  /** Whether the text has a word that one of the flow's examples is about. */
  anchored: boolean;
}

// The weights are logistic regressions, fitted once over many agents of 6 to 15,000 examples: see docs/conversation.md.
const LEAD = { base: -1.3, score: 3.8, familiar: 2.1, nearest: 0.9, length: 0.4 };
/** A few examples can only be resembled. Many also show which words do not belong. Flows in between get a blend. */
const FIT_WITH_FEW = { base: 0.9, score: 6.4, control: -2.7, nearest: 5.9, familiar: 0 };
const FIT_WITH_MANY = { base: -0.7, score: 6.4, control: -4.4, nearest: 0, familiar: 4.7 };
const MANY_EXAMPLES = 100;
/** More words make a lead surer, up to this many. Beyond it, length alone would break a tie. */
const LONG_TEXT = 30;

export const probability = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export function trainModel(rows: readonly Row[], numbers: ReadonlyMap<Feature, number>, labelCount: number): Model {
  return { classifier: trainClassifier(rows, numbers, labelCount), wording: new Wording(rows) };
}

/** A text's words with their typos mended. */
export const read = ({ wording }: Model, words: readonly string[]): Worded =>
  worded(words, (word) => wording.correct(word));

function fitOf(flow: Likeness, score: number, control: number): number {
  const by = (weights: typeof FIT_WITH_FEW) =>
    weights.base +
    weights.score * score +
    weights.control * control +
    weights.nearest * flow.nearest +
    weights.familiar * flow.familiar;
  const many = Math.min(1, flow.exampleCount / MANY_EXAMPLES);
  return (1 - many) * by(FIT_WITH_FEW) + many * by(FIT_WITH_MANY);
}

function leadOf(flow: Likeness, rival: Likeness, margin: number, length: number): number {
  return (
    LEAD.base +
    LEAD.score * margin +
    LEAD.familiar * (flow.familiar - rival.familiar) +
    LEAD.nearest * (flow.nearest - rival.nearest) +
    LEAD.length * Math.log(Math.min(length, LONG_TEXT))
  );
}

/** The claims of the flows among the `count` labels that the classifier likes best, best first. */
export function judge({ classifier, wording }: Model, text: Worded, count: number): Claim[] {
  if (text.words.length === 0) return [];
  const scores = classify(classifier, featuresOf(text));
  const scoreOf = (label: number) => scores[label] ?? NO_EVIDENCE;
  const leaders = highest(scores, count).map((label) => ({ label, likeness: wording.likeness(text, label) }));

  return leaders.flatMap(({ label, likeness }, rank) => {
    const rival = leaders[rank === 0 ? 1 : 0];
    if (label === NO_FLOW || !rival) return [];
    return {
      label,
      fit: fitOf(likeness, scoreOf(label), scoreOf(NO_FLOW) - NO_EVIDENCE),
      lead: leadOf(likeness, rival.likeness, scoreOf(label) - scoreOf(rival.label), text.words.length),
      anchored: likeness.anchored,
    };
  });
}

function highest(scores: Float64Array, count: number): number[] {
  const least = scores.toSorted().at(-count) ?? Number.NEGATIVE_INFINITY;
  const labels: number[] = [];
  scores.forEach((score, label) => {
    if (score >= least) labels.push(label);
  });
  return labels.sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0)).slice(0, count);
}
