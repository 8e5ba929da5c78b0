import { action, agent, catalog, date, entity, flow, money, number, say, schemas, tool } from "saydo";
import { scriptedModel, TestConversation } from "saydo/testing";
import * as z from "zod";
import { proposing } from "../support/models.ts";

export const goods = catalog("goods", {
  items: [
    { id: "lamp", name: "Brass Lamp", names: { it: "Lampada di ottone", de: "Messinglampe" } },
    { id: "stool", name: "Oak Stool" },
  ],
});

const priceOf = tool({
  name: "priceOf",
  description: "What some goods cost",
  input: z.object({ quantity: z.int() }),
  run: ({ quantity }) => money(61_700 * quantity, "EUR"),
});

const buy = action({
  name: "buy",
  description: "Buy goods",
  input: z.object({ id: goods.id, quantity: z.int(), day: schemas.day }),
  run: () => ({ number: "B-7" }),
});

export const SUMMARY = "{line} for {total}, on {day}. Shall I order?";

const order = flow({
  description: "Order goods",
  match: { phrases: ["order", "bestellen"] },
  slots: { item: entity(goods), quantity: number({ min: 1, max: 9 }), day: date({ future: true }) },
  *steps({ ask, lookup, confirm, perform }) {
    const { id, name } = yield* ask("item", "Which item?");
    const quantity = yield* ask("quantity", "How many?");
    const day = yield* ask("day", "When?");
    const total = yield* lookup(priceOf, { quantity });
    const line = say("{quantity} of the {name}", { quantity, name });
    const { number } = yield* perform(yield* confirm(buy, { id, quantity, day }, say(SUMMARY, { line, total, day })));
    return say("Order {number} is placed.", { number });
  },
});

export const ITALIAN = {
  "Which item?": "Quale articolo?",
  "How many?": "Quanti?",
  "When?": "Quando?",
  "{quantity} of the {name}": "{quantity} pezzi di {name}",
  [SUMMARY]: "{line} per {total}, {day}. Procedo?",
  "Order {number} is placed.": "Ordine {number} effettuato.",
  "Is there anything else I can help with?": "Serve altro?",
  Confirm: "Conferma",
  "Change something": "Modifica",
  Yes: "Sì",
  No: "No",
  "Thank you": "Grazie",
  Perfect: "Perfetto",
};

const start = (quote, values = {}) => ({
  op: "start",
  target: "order",
  values: Object.entries(values).map(([slot, value]) => ({ slot, value })),
  quote,
});
export const ALL = { item: "Brass Lamp", quantity: "2", day: "2027-01-08" };

/** A model's reading of a message that asks to order. */
export const ordering = (language, values) => (message) => ({ language, proposals: [start(message, values)] });

export const linesOf = ({ sections: { refused: _, ...lines } }) => lines;
const each = (query, answer) => Object.fromEntries(Object.entries(linesOf(query)).map(([id, l]) => [id, answer(l)]));

export function outage(): never {
  throw new Error("The provider is down.");
}

export const stallAgent = (definition = {}) =>
  agent({ name: "stall", business: "a market stall", flows: { order }, tools: [priceOf, buy], ...definition });

/** A stall whose models read the messages in `readings`, and take any other for a remark in no language. */
export function stall({ readings = {}, words = {}, translator, judge, definition, ...options } = {}) {
  const translate = translator ?? ((line) => ({ ...ITALIAN, ...words })[line] ?? `«${line}»`);
  const models = {
    screen: scriptedModel(() => ({ verdict: "ok" })),
    understand: scriptedModel(
      ({ sections: { message } }) =>
        ({ "Due lampade venerdì": ordering("it", ALL), "Vorrei ordinare": ordering("it"), ...readings })[message]?.(
          message,
        ) ?? proposing(message, { op: "remark" }),
    ),
    compose: scriptedModel((query) => (query.fields.text ? { text: query.sections.line } : each(query, translate))),
    judge: scriptedModel((query) => each(query, judge ?? (() => "ok"))),
  };
  const phrases = options.phrases ?? new Map();
  const chat = new TestConversation(stallAgent(definition), { now: "2027-01-04T09:00Z", models, ...options, phrases });
  return {
    chat,
    models,
    phrases,
    say: async (text) => (await chat.say(text)).text.replaceAll("\u00a0", " "),
    orders: () => chat.inspect().ledger.filter(({ action }) => action === "buy").length,
    batches: () => models.compose.queries.filter(({ fields }) => !fields.text).map((q) => Object.values(linesOf(q))),
  };
}
