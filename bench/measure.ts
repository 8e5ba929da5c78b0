export function median(samples: readonly number[]): number {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1] ?? Number.NaN;
}

/** The median time of `work` in milliseconds, after as many rounds again to warm up. */
export async function time(rounds: number, work: (round: number) => unknown): Promise<number> {
  const samples: number[] = [];
  for (let round = 0; round < rounds * 2; round++) {
    const start = performance.now();
    await work(round);
    samples.push(performance.now() - start);
  }
  return median(samples.slice(rounds));
}

/** Prints a figure beside its target. A miss makes the process exit with 1. */
export function report(name: string, figure: number, unit: string, target: { max?: number; min?: number } = {}): void {
  const { max = Number.POSITIVE_INFINITY, min = Number.NEGATIVE_INFINITY } = target;
  const met = figure >= min && figure <= max;
  const bound = target.max === undefined ? target.min !== undefined && `≥ ${min}` : `≤ ${max}`;
  const verdict = bound ? `  (${bound}${met ? "" : ", MISSED"})` : "";
  console.log(`${name.padEnd(72)}${Number(figure.toPrecision(3))} ${unit}${verdict}`);
  if (!met) process.exitCode = 1;
}
