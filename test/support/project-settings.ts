import { availableParallelism } from "node:os";

/** What the projects of `npm test` have in common. They share one pool of workers only if they agree on its size. */
export const projectSettings = {
  // Many tests wait for a server, a browser or an alarm, so one worker a core would leave cores idle.
  maxWorkers: availableParallelism() + 1,
  // Loading the source takes longer than most files' tests, so the files of one worker share it.
  isolate: false,
  // Only against a hang: no test may depend on the machine's speed.
  testTimeout: 400_000,
  hookTimeout: 400_000,
};
