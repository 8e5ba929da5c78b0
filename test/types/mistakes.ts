// Never run. A line under @ts-expect-error that compiles is an error itself.

import {
  action,
  agent,
  type Consent,
  call,
  choice,
  email,
  fail,
  failed,
  flow,
  goTo,
  identification,
  type Money,
  money,
  note,
  number,
  optional,
  type Steps,
  say,
  schemas,
  tool,
} from "saydo";
import { mcpServer } from "saydo/mcp";
import * as z from "zod";

const total = money(100, "USD");
const summary = say("Pay {total}?", { total });

const priceOf = tool({
  name: "priceOf",
  description: "A price",
  input: z.object({ count: z.int() }),
  run: async ({ count }) => (count > 9 ? fail("too_many") : { total }),
});

const pay = action({
  name: "pay",
  description: "Pay",
  input: z.object({ total: schemas.money }),
  run: ({ total }) => (total.minor > 900 ? fail("no_funds") : { receipt: "R-1" }),
});

const jot = note({ name: "jot", description: "Jot", input: z.object({ text: z.string() }), run: () => ({}) });

const slots = { count: number(), speed: choice({ fast: ["Fast"], slow: ["Slow"] }), address: optional(email()) };
type Own = Steps<typeof slots>;

/** Types flow through `yield*` with no annotation. */
export const sound = flow({
  description: "Pay",
  slots,
  *steps({ ask, askAny, known, pick, lookup, confirm, confirmAll, perform }) {
    const count = yield* ask("count", "How many?");
    (yield* ask("speed", "How fast?")) satisfies "fast" | "slow";
    (yield* known("count")) satisfies number | undefined;
    const either = yield* askAny(["count", "speed"], "Which?");
    if (either.slot === "count") either.value satisfies number;
    (yield* pick("size", [{ id: "s", name: "Small", width: 3 }], "Which?")).width satisfies number;

    const price = yield* lookup(priceOf, { count }, { catch: ["too_many", "not_found"] });
    if (failed(price)) return say("No: {why}.", { why: price.failure satisfies "too_many" | "not_found" });
    price.total satisfies Money;
    const [first] = yield* perform(yield* confirmAll([call(pay, price), call(pay, price)], summary));
    const { receipt } = yield* perform(yield* confirm(pay, price, summary));
    return say("Paid: {receipts}.", { receipts: [first.receipt, receipt] });
  },
});

export function* withSlots({ ask, askAny, known, reject }: Own) {
  // @ts-expect-error: a typo
  yield* ask("cuont", "How many?");
  // @ts-expect-error: a typo
  yield* askAny(["count", "sped"], "Which?");
  // @ts-expect-error: a typo
  yield* reject("adress", "No.");
  // @ts-expect-error: no such choice
  if ((yield* ask("speed", "How fast?")) === "quick") return;
  // @ts-expect-error: no such choice
  yield* ask("speed", "How fast?", { among: ["quick"] });
  // @ts-expect-error: it may have been skipped
  (yield* ask("address", "Where?")).toLowerCase();
  // @ts-expect-error: it may not have been given
  (yield* known("count")).toFixed();
  // @ts-expect-error: the wrong type for the other flow's slot
  goTo(sound, { count: "two" });
  // @ts-expect-error: no slot of the other flow
  goTo(sound, { amount: 2 });
}

// @ts-expect-error: no facts
say("It costs {total}.");
// @ts-expect-error: a missing placeholder
say("{count} cost {total}.", { total });
// @ts-expect-error: a fact that is not shown
say("It costs {total}.", { total, count: 2 });
// @ts-expect-error: no value
say("It costs {total}.", { total: undefined });

export function* withConsent({ confirm, perform, lookup, record }: Own) {
  // @ts-expect-error: forged
  yield* perform({});
  // @ts-expect-error: forged
  const _forged: Consent<{ receipt: string }> = { action: pay, input: { total } };
  // @ts-expect-error: the action itself
  yield* perform(pay);
  // @ts-expect-error: a confirm that was not run
  yield* perform(confirm(pay, { total }, summary));
  // @ts-expect-error: it may have been declined
  yield* perform(yield* confirm(pay, { total }, summary, { catch: ["declined"] }));
  // @ts-expect-error: a summary without facts
  yield* confirm(pay, { total }, "Pay?");
  // @ts-expect-error: an action is no lookup
  yield* lookup(pay, { total });
  // @ts-expect-error: an action is no note
  yield* record(pay, { total });
  // @ts-expect-error: a note is no lookup
  yield* lookup(jot, { text: "Hello" });
  // @ts-expect-error: a lookup is no action
  yield* confirm(priceOf, { count: 1 }, summary);
}

export function* withTools({ confirm, perform, lookup }: Own) {
  // @ts-expect-error: the wrong type
  yield* lookup(priceOf, { count: "two" });
  // @ts-expect-error: a missing argument
  yield* confirm(pay, {}, summary);
  // @ts-expect-error: a bare number for money
  call(pay, { total: 100 });
  // @ts-expect-error: identity is no argument
  yield* lookup(priceOf, { count: 1, customer: "kim" });
  // @ts-expect-error: an unknown failure
  yield* lookup(priceOf, { count: 1 }, { catch: ["to_many"] });
  // @ts-expect-error: another tool's failure
  yield* perform(yield* confirm(pay, { total }, summary), { catch: ["too_many"] });
  // @ts-expect-error: a caught failure that is not handled
  (yield* lookup(priceOf, { count: 1 }, { catch: ["too_many"] })).total;
  // @ts-expect-error: a caught failure that is not handled
  (yield* perform(yield* confirm(pay, { total }, summary), { catch: ["no_funds"] })).receipt;
}

flow({
  description: "Async",
  // @ts-expect-error: a flow cannot await
  async *steps() {},
});

flow({
  description: "No star",
  slots,
  // @ts-expect-error: yield without its star
  *steps({ ask }) {
    yield ask("count", "How many?");
  },
});

flow({
  description: "Bare text",
  // @ts-expect-error: an ending that is no say()
  *steps({ tell }) {
    yield* tell("Hello.");
    return "Done.";
  },
});

identification({
  slots: { email: email() },
  questions: { email: "Which address?" },
  // @ts-expect-error: a tool that takes other details and names no customer
  tool: priceOf,
});

const backend = mcpServer({ address: () => ({ url: "https://shop.example/mcp" }) });
const getOrder = backend.tool({
  name: "get_order",
  description: "An order",
  input: z.object({ number: z.string() }),
  // @ts-expect-error: only a write has an idempotency key
  fromContext: { key: ({ idempotencyKey }) => idempotencyKey },
  output: z.object({ cents: z.int() }).transform(({ cents }) => ({ total: money(cents, "USD") })),
  failure: () => fail("archived"),
});
const cancelOrder = backend.action({ name: "cancel", description: "Cancel", input: z.object({}), output: z.null() });

flow({
  description: "Tools of an MCP server",
  *steps({ lookup }) {
    const order = yield* lookup(getOrder, { number: "A-1" });
    order.total satisfies Money;
    // @ts-expect-error: a field that the output does not keep
    order.cents;
    // @ts-expect-error: an input of the wrong type
    yield* lookup(getOrder, { number: 1 });
    yield* lookup(getOrder, { number: "A-1" }, { catch: ["archived", "unavailable"] });
    // @ts-expect-error: a failure that the tool does not have
    yield* lookup(getOrder, { number: "A-1" }, { catch: ["shipped"] });
    // @ts-expect-error: a write needs consent
    yield* lookup(cancelOrder, {});
  },
});

const paying = flow({
  description: "Pay",
  *steps({ lookup, confirmAll, perform, record, remember }) {
    yield* lookup(priceOf, { count: 1 });
    yield* perform(yield* confirmAll([call(pay, { total })], summary));
    yield* record(jot, { text: "paid" });
    yield* remember({ count: 1 });
  },
});
const basics = { name: "till", business: "a till" };

agent({ ...basics, flows: { paying, sound }, tools: [priceOf, pay, jot] });
// @ts-expect-error: the lookup is not listed
agent({ ...basics, flows: { paying, sound }, tools: [pay, jot] });
// @ts-expect-error: the action is not listed
agent({ ...basics, flows: { paying, sound }, tools: [priceOf, jot] });
// @ts-expect-error: the note is not listed
agent({ ...basics, flows: { paying, sound }, tools: [priceOf, pay] });
// @ts-expect-error: no flow has a slot `count` to take what is remembered
agent({ ...basics, flows: { paying }, tools: [priceOf, pay, jot] });
// @ts-expect-error: a typo
agent({ ...basics, flows: { sound }, tools: [priceOf, pay], timezone: "UTC" });
