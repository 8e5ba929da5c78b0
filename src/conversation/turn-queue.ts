/** Runs tasks one at a time, in order. Calls to a Durable Object interleave at every await, so turns need this. */
export class TurnQueue {
  #tail: Promise<unknown> = Promise.resolve();

  add<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    const result = this.#tail.then(task);
    this.#tail = result.catch(() => undefined);
    return result;
  }
}
