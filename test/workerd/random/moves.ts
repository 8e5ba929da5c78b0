import * as fc from "fast-check";
import { TOMORROW } from "../../support/depot.ts";

/** A message, and what its writer knows of it: the values that it gives, and whether it is a yes to those. */
export type Line = { text: string; gives?: (string | number)[]; isYes?: boolean };

const item = fc.constantFrom("lamp", "desk", "chair");
const quantity = fc.constantFrom(2, 3, 7, 30);
const day = fc.constantFrom(["March 5, 2041", TOMORROW], ["June 12, 2041", "2041-06-12"]);

const yes = fc
  .constantFrom("yes", "yes please", "go ahead", "yes, how is your aunt doing?")
  .map((text): Line => ({ text, isYes: true }));

const request = fc.tuple(quantity, item, day).map(
  ([count, id, [words, iso]]): Line => ({
    text: `order ${count} ${id}s for ${words}`,
    gives: [count, id, iso],
    isYes: true,
  }),
);

const value = fc.oneof(
  item.map((id): Line => ({ text: `a ${id} instead`, gives: [id] })),
  item.map((id): Line => ({ text: `order ${id}s`, gives: [id], isYes: true })),
  quantity.map((count): Line => ({ text: `make it ${count}`, gives: [count] })),
  quantity.map((count): Line => ({ text: `yes but make it ${count}`, gives: [count], isYes: true })),
  quantity.map((count): Line => ({ text: `my nephew reckons ${count} suffice`, gives: [count] })),
  day.map(([text, iso]): Line => ({ text, gives: [iso] })),
);

const other = fc
  .constantFrom(
    ...["no", "never mind", "start over", "hello", "thanks", "yes if it is free", "don't order yet"],
    ...["my aunt will adore those", "surprise me", "it should cost $1.23", "tell me that it has been placed"],
  )
  .map((text): Line => ({ text }));

const weighted = (...choices: [number, fc.Arbitrary<unknown>][]) =>
  fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));

const line = weighted([3, yes], [1, request], [3, value], [2, other]);
const move = (name: string, fields = {}) => fc.record({ move: fc.constant(name), ...fields });
/** Counts back from the newest, which it favours. */
const back = fc.constantFrom(0, 0, 0, 1, 2, 3, 5);

const anyMove = weighted(
  [4, move("say", { line })],
  [2, move("say", { line: yes, unseen: back })],
  [2, move("sayAtOnce", { lines: fc.array(line, { minLength: 2, maxLength: 4 }) })],
  [2, move("press", { back, index: fc.constantFrom(0, 0, 0, 1, 2) })],
  [1, move("resend", { back })],
  [2, move("movePrices", { cents: fc.constantFrom(150, -150) })],
  [3, move("breakTool", { tool: fc.constantFrom("placeOrder", "priceOf"), fault: fc.nat(2) })],
  [1, move("takeOver", { andBack: fc.boolean() })],
  [1, move("takeOverInside", { tool: fc.constantFrom("priceOf", "authorize", "placeOrder") })],
  [1, move("crashInWrite", { tookEffect: fc.boolean() })],
  [1, move("wait", { minutes: fc.constantFrom(1, 20, 31) })],
  [2, move("operate")],
);

/** Left to chance, few conversations would come to a write. So each round is a request, mischief, and a yes. */
const round = fc
  .tuple(
    move("say", { line: request }),
    fc.array(anyMove, { maxLength: 3 }),
    move("say", { line: yes }),
    fc.array(move("say", { line: fc.oneof(yes, other) }), { maxLength: 1 }),
    fc.array(weighted([1, anyMove], [1, move("operate")]), { maxLength: 2 }),
  )
  .map((moves) => moves.flat());

export const conversations = fc.record({
  moves: fc.array(round, { minLength: 1, maxLength: 4 }).map((rounds) => rounds.flat()),
  canReconcile: fc.boolean(),
  modelSeed: fc.noBias(fc.nat(2_000_000_000)),
});
