const FIRST_MS = 500;
const LONGEST_MS = 15_000;

/** Milliseconds to wait after so many failures in a row. The jitter keeps clients from returning all at once. */
export function backoff(failures: number): number {
  const ceiling = Math.min(FIRST_MS * 2 ** (failures - 1), LONGEST_MS);
  return (ceiling * (1 + Math.random())) / 2;
}
