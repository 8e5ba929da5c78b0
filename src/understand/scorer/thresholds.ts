import { NO_FLOW, type Row } from "./corpus.ts";
import { type Claim, judge, type Model, probability, read } from "./judge.ts";

/** The least `fit` and `lead` with which a claim is routed. */
export interface Thresholds {
  fit: number;
  lead: number;
}

/** The best claim on an example that the model had not seen, and the example's own label. */
type Trial = Claim & { truth: number };

const FOLDS = 3;
/** Fewer examples than this yield too few mistakes to move a threshold, so their trials are not worth the start-up. */
const FEWEST_TRIALS = 150;
/** More trials than this no longer move a threshold. */
const ENOUGH_TRIALS = 2000;

/** The last text routed is right about 6 times in 7. Most are far surer, which makes about 98 in 100 overall. */
const SURE_LEAD = 1.7;
/** How firmly the scorer holds, before any trial, that its odds are right as they are: one over a variance. */
const TRUST_IN_ODDS = 25;

/** A text must be likelier in scope than out, whatever the negative controls allow. */
const LEAST_FIT = 0;
/** Routing starts this many standard deviations above the average negative control. */
const CONTROL_DEVIATIONS = 2.4;
/** Negative controls written to be near misses must not cost more than this share of true requests. */
const MOST_FORGONE = 0.2;

/**
 * Holds out each third of every label's examples in turn. The thirds are consecutive, because an author writes
 * variations on one sentence in a row, and a variation left in training would make its twin look easy.
 */
function crossValidate(rows: readonly Row[], train: (rows: Row[]) => Model): Trial[] {
  // A label's only example could never be got right without itself.
  const groups = [...Map.groupBy(rows, ({ label }) => label).values()].filter((group) => group.length > 1);
  const trials: Trial[] = [];
  for (let fold = 0; fold < FOLDS && trials.length < ENOUGH_TRIALS; fold++) {
    const held = new Set(
      groups.flatMap((group) => group.filter((_, at) => Math.floor((FOLDS * at) / group.length) === fold)),
    );
    const model = train(rows.filter((row) => !held.has(row)));
    for (const { words, label } of held) {
      const [claim] = judge(model, read(model, words), 2);
      if (claim) trials.push({ ...claim, truth: label });
    }
  }
  return trials;
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Clears the negative controls. Too few of them reach any quantile, so their mean and spread stand in. */
function fitThreshold(trials: readonly Trial[]): number {
  const controls = trials.filter(({ truth }) => truth === NO_FLOW).map(({ fit }) => fit);
  const requests = trials.filter(({ truth, label }) => truth === label).map(({ fit }) => fit);
  if (controls.length === 0 || requests.length === 0) return LEAST_FIT;
  const centre = mean(controls);
  const deviation = Math.sqrt(mean(controls.map((fit) => (fit - centre) ** 2)));
  const affordable = requests.sort((a, b) => a - b)[Math.floor(MOST_FORGONE * requests.length)] ?? LEAST_FIT;
  return Math.max(LEAST_FIT, Math.min(centre + CONTROL_DEVIATIONS * deviation, affordable));
}

/** Rises when more trials went wrong than their odds foretold, and falls when fewer did: one Newton step. */
function leadThreshold(trials: readonly Trial[]): number {
  let surplusErrors = 0;
  let information = TRUST_IN_ODDS;
  for (const { truth, label, lead } of trials) {
    const expected = probability(lead);
    surplusErrors += expected - Number(truth === label);
    information += expected * (1 - expected);
  }
  return SURE_LEAD + surplusErrors / information;
}

export function learnThresholds(rows: readonly Row[], train: (rows: Row[]) => Model): Thresholds {
  const trials = rows.length < FEWEST_TRIALS ? [] : crossValidate(rows, train);
  const fit = fitThreshold(trials);
  return { fit, lead: leadThreshold(trials.filter((trial) => trial.truth !== NO_FLOW && trial.fit >= fit)) };
}
