import { env } from "cloudflare:workers";
import { choice, date, entity, flow, list, number, say, yesNo } from "saydo";
import { knowledge } from "saydo/skills/knowledge";
import { donate, goods, lastOrder, moveVisit, placeOrder, priceOf, tools } from "./tools.ts";

// The conversations in test/fixtures were held with this agent. Add to it, but keep its flows as they are.

export function orderFlow({
  summary = "{quantity} × {name} for {total}, arriving {day}. Shall I order?",
  action = placeOrder,
} = {}) {
  return flow({
    description: "Order goods",
    match: { phrases: ["order"] },
    slots: { item: entity(goods), quantity: number({ min: 1 }), day: date({ future: true }), wrapped: yesNo() },
    *steps({ ask, lookup, confirm, perform, tell }) {
      const { id, name } = yield* ask("item", "Which item would you like?");
      const quantity = yield* ask("quantity", "How many would you like?");
      const { total } = yield* lookup(priceOf, { id, quantity });
      const day = yield* ask("day", "When should it arrive?");
      const shown = say(summary, { quantity, name, total, day });
      const { number } = yield* perform(yield* confirm(action, { id, quantity, day, total }, shown));
      yield* tell(say("Order {number} is placed.", { number }));
      // The run outlives the turn of its write.
      yield* ask("wrapped", "Should it be wrapped?");
      return say("Noted for {number}.", { number });
    },
  });
}

const donation = flow({
  description: "Donate trees",
  match: { phrases: ["donate"] },
  slots: { trees: number({ min: 1 }) },
  *steps({ ask, confirm, perform }) {
    const trees = yield* ask("trees", "How many trees?");
    const { number } = yield* perform(yield* confirm(donate, { trees }, say("Donate {trees} trees?", { trees })));
    return say("Donation {number} is made.", { number });
  },
});

const move = flow({
  description: "Move a visit",
  match: { phrases: ["move"] },
  slots: { room: number({ min: 1 }) },
  *steps({ ask, confirm, perform }) {
    const room = yield* ask("room", "To which room?");
    const { number } = yield* perform(yield* confirm(moveVisit, { room }, say("Move it to room {room}?", { room })));
    return say("Visit {number} is moved.", { number });
  },
});

const history = flow({
  description: "See your last purchase",
  match: { phrases: ["history"] },
  *steps({ lookup }) {
    return say("Your last order is {number}.", yield* lookup(lastOrder, {}));
  },
});

const PLACES = ["Pond", "Hill"].map((name) => ({ id: name, name }));

const planting = flow({
  description: "Plant a grove",
  match: { phrases: ["plant"] },
  slots: {
    grove: list({ kind: choice({ oak: ["Oak"], elm: ["Elm"] }), count: number({ countsItem: true }) }, { key: "kind" }),
    day: date({ future: true }),
  },
  *steps({ ask, askField, pick }) {
    const lines = [];
    for (const entry of yield* ask("grove", "Which kinds?"))
      lines.push(say("{count} × {kind}", { kind: entry.kind, count: yield* askField(entry, "count", "How many?") }));
    yield* ask("day", "On which day?");
    const { name } = yield* pick("place", PLACES, "Where?");
    return say("There is room for {lines} at the {name}.", { lines, name });
  },
});

export const depot = {
  name: "depot",
  business: "a furniture depot",
  flows: { order: orderFlow(), donation, move, history, planting },
  tools,
  skills: [knowledge({ collection: "depot", description: "returns" })],
  budget: { ms: env.BUDGET_MS },
};
