import { type AgentDefinition, action, agent, flow, money, number, say, tool } from "saydo";
import { type Script, scriptedModel, TestConversation, type TestOptions } from "saydo/testing";
import * as z from "zod";
import { proposing } from "../support/models.ts";

export const QUESTION = "How many would you like?";
export const SUMMARY = "2 for $24.00. Shall I buy them?";
export const CANARY = "zebra quartz lantern";

const priceOf = tool({
  name: "priceOf",
  description: "What some tickets cost",
  input: z.object({ quantity: z.int() }),
  run: ({ quantity }) => ({ total: money(1_200 * quantity, "USD") }),
});

const buyTickets = action({
  name: "buyTickets",
  description: "Buy tickets",
  input: z.object({ quantity: z.int() }),
  run: () => ({}),
});

const tickets = flow({
  description: "Buy tickets",
  match: { phrases: ["tickets"] },
  slots: { quantity: number({ min: 1, max: 9 }) },
  *steps({ ask, lookup, confirm, perform }) {
    const quantity = yield* ask("quantity", QUESTION);
    const { total } = yield* lookup(priceOf, { quantity });
    const summary = say("{quantity} for {total}. Shall I buy them?", { quantity, total });
    yield* perform(yield* confirm(buyTickets, { quantity }, summary));
    return say("Your tickets are bought.");
  },
});

type Scripts = Partial<Record<"screen" | "understand" | "judge", Script>>;

interface Setup extends Scripts, TestOptions {
  /** What the composer writes for `QUESTION`, in turn. It repeats the last, and keeps every other line as it is. */
  drafts?: string[];
  definition?: Partial<AgentDefinition>;
}

export function outage(): never {
  throw new Error("The provider is down.");
}

/** A conversation with a ticket kiosk. Each stage has a model of its own, so that one can fail alone. */
export function kiosk({ drafts = [QUESTION], definition, screen, understand, judge, ...options }: Setup = {}) {
  let written = 0;
  const nextDraft = () => drafts[Math.min(written++, drafts.length - 1)];
  const models = {
    compose: scriptedModel(({ sections: { line } }) => ({ text: line === QUESTION ? nextDraft() : line })),
    judge: scriptedModel(judge ?? (() => ({ verdict: "ok" }))),
    screen: scriptedModel(screen ?? (() => ({ verdict: "ok" }))),
    understand: scriptedModel(understand ?? (() => ({ proposals: [] }))),
  };
  const seller = agent({
    name: "kiosk",
    business: "a ticket kiosk",
    flows: { tickets },
    tools: [priceOf, buyTickets],
    ...definition,
    guards: { secrets: [CANARY], ...definition?.guards },
  });
  const chat = new TestConversation(seller, { now: "2027-01-04T09:00Z", models, ...options });
  return {
    chat,
    models,
    /** All that any model was sent. */
    prompts: () => Object.values(models).flatMap(({ queries }) => queries.map(({ prompt }) => prompt)),
    /** The composer's requests for `QUESTION`. */
    briefs: () => models.compose.queries.filter(({ sections }) => sections.line === QUESTION),
    trace: () => chat.turns.at(-1)?.trace,
  };
}

/** A model that makes one proposal of the whole message. */
export function reading(op: string, target = ""): Script {
  return ({ sections }) => proposing(sections.message, { op, target });
}
