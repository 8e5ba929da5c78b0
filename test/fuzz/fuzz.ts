import { runInNewContext } from "node:vm";
import * as fc from "fast-check";
import { SEED, sized } from "../faults/harness/scale.ts";

/** Far beyond any parser's time on a busy machine. It turns a hang into a failure that names its input. */
const HANG_MS = 20_000;

/** Checks `holds` on `runs` cases, and in the long part on 20 times as many. */
export async function fuzz<Case>(cases: fc.Arbitrary<Case>, runs: number, holds: (given: Case) => unknown) {
  const sandbox = {};
  const guarded = (given: Case) => {
    sandbox.check = () => holds(given);
    return runInNewContext("check()", sandbox, { timeout: HANG_MS });
  };
  const property = fc.asyncProperty(cases, async (given) => void (await guarded(given)));
  await fc.assert(property, { seed: SEED, numRuns: sized(runs, runs * 20) });
}
