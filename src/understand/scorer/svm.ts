import type { Row } from "./corpus.ts";

/** Every label starts from here, so text without evidence for a label scores like that label's counter-examples. */
export const NO_EVIDENCE = -1;

/** How much the margin is softened, 1 / 2C in the literature. */
const SOFTNESS = 1 / 3;
/** Weight comes this much cheaper to a feature that none of a label's examples has: it is the surest sign against it. */
const FOREIGN = 10;
const MAX_PASSES = 8;
/** A row this close to where it belongs is left there. */
const TOLERANCE = 0.03;
/** A row this far beyond the margin is left out of later passes. */
const SAFE_MARGIN = 1.1;

function sumAt(weights: Float32Array, ids: Int32Array): number {
  let sum = 0;
  for (let at = 0; at < ids.length; at++) sum += weights[ids[at] ?? 0] ?? 0;
  return sum;
}

function addAt(weights: Float32Array, ids: Int32Array, rates: Float32Array, step: number): void {
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at] ?? 0;
    weights[id] = (weights[id] ?? 0) + step * (rates[id] ?? 0);
  }
}

function copyAt(target: Float32Array, ids: Int32Array, source: Float32Array): void {
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at] ?? 0;
    target[id] = source[id] ?? 0;
  }
}

/** Shuffles in place, the same way every time. */
function shuffle(order: Int32Array): void {
  let seed = order.length + 1;
  for (let last = order.length - 1; last > 0; last--) {
    seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
    const other = (seed >>> 8) % (last + 1);
    const moved = order[other] ?? 0;
    order[other] = order[last] ?? 0;
    order[last] = moved;
  }
}

/**
 * Learns to tell each label from the rest with a linear support vector machine. A text's score is `NO_EVIDENCE` plus
 * the sum of its features' weights over its norm.
 */
export function separator(rows: readonly Row[], scales: Uint8Array): (label: number) => Float32Array {
  const squares = new Float32Array(scales).map((scale) => scale * scale);
  const foreignRates = squares.map((square) => square * FOREIGN);
  const norms = Float64Array.from(rows, ({ ids }) => Math.sqrt(sumAt(squares, ids)));
  return (label) => {
    const rates = foreignRates.slice();
    for (const row of rows) if (row.label === label) copyAt(rates, row.ids, squares);
    return descend(rows, norms, rates, label);
  };
}

/** Minimises the squared hinge loss by dual coordinate descent (Hsieh et al. 2008). */
function descend(rows: readonly Row[], norms: Float64Array, rates: Float32Array, label: number): Float32Array {
  const weights = new Float32Array(rates.length);
  const pulls = new Float64Array(rows.length);
  const curvatures = new Float64Array(rows.length);
  let active = new Int32Array(rows.length);
  for (let index = 0; index < rows.length; index++) active[index] = index;

  for (let pass = 0; pass < MAX_PASSES; pass++) {
    shuffle(active);
    let kept = 0;
    let moved = false;
    for (let at = 0; at < active.length; at++) {
      const index = active[at] ?? 0;
      const row = rows[index];
      if (!row) continue;
      const side = row.label === label ? 1 : -1;
      const norm = norms[index] ?? 1;
      const pull = pulls[index] ?? 0;
      const margin = side * (NO_EVIDENCE + sumAt(weights, row.ids) / norm);
      if (pass === 0 || pull > 0 || margin < SAFE_MARGIN) active[kept++] = index;
      if (pull === 0 && margin > 1 - TOLERANCE) continue;

      const curvature = curvatures[index] || sumAt(rates, row.ids) / (norm * norm) + SOFTNESS;
      curvatures[index] = curvature;
      const step = Math.max(-pull, (1 - margin - SOFTNESS * pull) / curvature);
      if (Math.abs(step * curvature) < TOLERANCE) continue;
      addAt(weights, row.ids, rates, (side * step) / norm);
      pulls[index] = pull + step;
      moved = true;
    }
    if (!moved) break;
    active = active.subarray(0, kept);
  }
  return weights;
}
