export class TimeoutError extends Error {
  override readonly name = "TimeoutError";
}

/** Gives up on `work` after `ms`, also if it ignores its signal. */
export async function withDeadline<Result>(
  ms: number,
  work: (signal: AbortSignal) => Result | Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const { promise: expired, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(() => {
    const error = new TimeoutError(`No answer within ${ms} ms.`);
    reject(error);
    controller.abort(error);
  }, ms);
  try {
    return await Promise.race([work(controller.signal), expired]);
  } finally {
    // A pending timer would keep a Durable Object from hibernating.
    clearTimeout(timer);
  }
}
