/** The longest wait before each retry. */
const RETRY_MS = [100, 400, 1_600];

/** What Cloudflare's list of D1's errors says to try again. An overloaded database is not among it. */
const PASSING = /Network connection lost|caused object to be reset|reset because its code was updated|transient issue/;

/** Errors that have had their retries, so that a retry around a retry adds none. */
const exhausted = new WeakSet<object>();

/** Drizzle wraps the database's error in its own. */
const isPassingFault = (error: unknown): boolean =>
  error instanceof Error && (error.cause instanceof Error ? isPassingFault(error.cause) : PASSING.test(error.message));

/** Tries up to three more times, over about 2 s. Only for work that is safe to repeat. */
export async function retry<Result>(
  attempt: () => Result | Promise<Result>,
  isPassing = isPassingFault,
): Promise<Result> {
  for (let retries = 0; ; retries++) {
    try {
      return await attempt();
    } catch (error) {
      if (!isPassing(error) || exhausted.has(Object(error))) throw error;
      const ms = RETRY_MS[retries];
      if (ms === undefined) {
        exhausted.add(Object(error));
        throw error;
      }
      await new Promise((resume) => setTimeout(resume, (ms * (1 + Math.random())) / 2));
    }
  }
}
