import { fail } from "saydo";
import { until } from "./until.ts";

/** What a tool does instead of, or around, its work. */
export type Fault = (work: () => unknown) => unknown;

export const faults = {
  fail: () => fail("refused_by_supplier"),
  throwBefore() {
    throw new Error("The supplier is down.");
  },
  throwAfter(work) {
    work();
    throw new Error("The connection dropped.");
  },
  hangBefore: () => new Promise(() => undefined),
  hangAfter(work) {
    work();
    return new Promise(() => undefined);
  },
} satisfies Record<string, Fault>;

type Call = { tool: string; input; key?: string; customer: string; at: number; prices };

/** What the test agent's tools act on. It keeps its own records, so a test need not believe Saydo's. */
class World {
  prices = { lamp: 4_000, desk: 30_000, chair: 12_500 };
  /** Every time that a tool was started. */
  calls: Call[] = [];
  /** The writes that took effect. Nothing here makes them idempotent. */
  writes: Call[] = [];
  /** Whether `reconcile` can find out what happened. */
  canReconcile = false;
  #faults = new Map<string, Fault[]>();

  /** Gives the next calls of a tool these faults, one each. */
  steer(tool: string, ...next: Fault[]) {
    this.#faults.set(tool, next);
  }

  /** Stops a tool's next call, before or after its work, until `release`. */
  hold(tool: string, when: "before" | "after" = "before") {
    let [isReached, isReleased] = [false, false];
    this.steer(tool, async (work) => {
      const result = when === "after" ? work() : undefined;
      isReached = true;
      await until(() => isReleased);
      return when === "after" ? result : work();
    });
    const release = () => {
      isReleased = true;
    };
    return { isReached: () => isReached, reached: () => until(() => isReached), release };
  }

  read<Result>(tool: string, input, context, work: (call: Call) => Result): Result {
    const { idempotencyKey: key, customer } = context;
    const call = { tool, input, key, customer: customer.id, at: Date.now(), prices: { ...this.prices } };
    this.calls.push(call);
    const fault = this.#faults.get(tool)?.shift();
    return (fault ? fault(() => work(call)) : work(call)) as Result;
  }

  write(tool: string, input, context) {
    return this.read(tool, input, context, (call) => ({ number: `W-${1_000 + this.writes.push(call)}` }));
  }

  reconcile({ idempotencyKey, customer }) {
    if (!this.canReconcile) return undefined;
    const index = this.writes.findIndex((write) => write.key === idempotencyKey && write.customer === customer.id);
    return index < 0 ? fail("not_done") : { number: `W-${1_001 + index}` };
  }

  callsOf(tool: string) {
    return this.calls.filter((call) => call.tool === tool);
  }

  /** The names of the writes that took effect, in order. */
  get written() {
    return this.writes.map(({ tool }) => tool);
  }

  get orders() {
    return this.writes.filter(({ tool }) => tool === "placeOrder").map(({ input }) => input);
  }
}

export let world = new World();

export function resetWorld() {
  world = new World();
}
