import { type AgentDefinition, agent, date, email, entity, flow, identification, number, say } from "saydo";
import type { Steps } from "../../src/agent/steps.ts";
import { balanceOf, findCustomer, goods, placeOrder, priceOf, rebook, tools } from "./tools.ts";

/** A Monday. It lies ahead of the real clock, so an alarm rings only when a test says so. */
export const NOW = Date.parse("2041-03-04T09:00Z");
export const TOMORROW = "2041-03-05";
export const MINUTE = 60_000;

export const TWO_LAMPS = "order 2 lamps for tomorrow";

const slots = { item: entity(goods), quantity: number({ min: 1, max: 50 }), day: date({ future: true }) };

export const SUMMARY = "{quantity} × {name} for {total}, arriving {day}. Shall I order?";

/** The order flow up to its consent. */
export function* agreeToOrder({ ask, lookup, confirm }: Steps<typeof slots>, summary: string = SUMMARY) {
  const { id, name } = yield* ask("item", "Which item would you like?");
  const quantity = yield* ask("quantity", "How many would you like?");
  const { total } = yield* lookup(priceOf, { id, quantity });
  const day = yield* ask("day", "When should it arrive?");
  return yield* confirm(placeOrder, { id, quantity, day, total }, say(summary, { quantity, name, total, day }));
}

/** The order flow, or another version of it. */
export const orderFlow = (steps) => flow({ description: "Order goods", match: { phrases: ["order"] }, slots, steps });

const order = orderFlow(function* (steps) {
  const { number } = yield* steps.perform(yield* agreeToOrder(steps));
  return say("Order {number} is placed.", { number });
});

const move = flow({
  description: "Move a booking",
  match: { phrases: ["rebook"] },
  *steps({ confirm, perform }) {
    yield* perform(yield* confirm(rebook, {}, say("Shall I move your booking?")));
    return say("Your booking is moved.");
  },
});

const balance = flow({
  description: "See your balance",
  match: { phrases: ["balance"] },
  identified: true,
  *steps({ lookup }) {
    return say("Your balance is {balance}.", yield* lookup(balanceOf, {}));
  },
});

export const flows = { order, move, balance };

/** A flow that the message "begin" starts. */
export const trial = (steps, slots = {}) =>
  flow({ description: "A trial", match: { phrases: ["begin"] }, slots, steps });

/** The agent that the tests talk to. */
export function depot(changes: Partial<AgentDefinition> = {}) {
  return agent({
    name: "depot",
    business: "a furniture depot",
    flows,
    tools,
    identify: identification({
      slots: { email: email() },
      questions: { email: "What is your email address?" },
      tool: findCustomer,
    }),
    ...changes,
  });
}
