import { sum } from "../measure.ts";
import type { ModelUse } from "./contender.ts";

function sharedLength(a: string, b: string): number {
  let [low, high] = [0, Math.min(a.length, b.length)];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (a.slice(low, middle) === b.slice(low, middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/**
 * The prompt tokens that a perfect prefix cache would serve. Sorted, each request follows the one that shares most of
 * its start, so the count does not depend on which came first. Tokens are taken to be spread evenly over a request.
 */
export function repeatedTokens(uses: readonly Pick<ModelUse, "request" | "inputTokens">[]): number {
  const sorted = uses.toSorted((a, b) => Number(a.request > b.request) - Number(a.request < b.request));
  const repeated = sorted.map(
    ({ request, inputTokens }, at) =>
      (inputTokens * sharedLength(request, sorted[at - 1]?.request ?? "")) / request.length,
  );
  return Math.round(sum(repeated));
}
