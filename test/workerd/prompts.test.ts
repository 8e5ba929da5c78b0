import { env } from "cloudflare:workers";
import { scriptedModel } from "saydo/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { seed } from "../../examples/seed.ts";
import { shop } from "../../examples/shop/agent.ts";
import { schemaOf } from "../../src/agent/form.ts";
import { estimateTokens } from "../../src/agent/prompt.ts";
import { ModelSession } from "../../src/models/model-session.ts";
import { modelThatReads } from "../support/models.ts";
import { Chat, identityOf } from "./harness/chat.ts";

const MOST_TOKENS = { understand: 650, screen: 450, compose: 350, judge: 350 };

/** Messages that the rules cannot read, at each kind of question that the shop asks. */
const PUZZLES = {
  "en-US": [
    "my back aches from sitting all day, got anything electric and adjustable for that",
    "hmm, whichever my nephew fancied, 3 or 4 of the walnut or oak ones, by Friday or Monday",
    "would it survive a humid attic, and who hauls it upstairs?",
  ],
  "de-DE": ["mein Rücken zwickt vom vielen Sitzen, gibt es da etwas Höhenverstellbares aus Eiche oder Nussbaum"],
};
const OPENINGS = {
  "en-US": [
    "hello",
    "order",
    "order a desk",
    "how much is the white lamp",
    "order 2 oak standing desks for tomorrow, kim@example.com",
    "I'd like to visit the showroom",
    "track an order",
    "exchange order SO-10000001",
  ],
  "de-DE": ["hallo", "ich möchte einen Schreibtisch bestellen", "Termin"],
};

test("every prompt of the shop keeps to its budget of tokens, and has a flat schema", async () => {
  await seed(env);
  const asked = vi.spyOn(ModelSession.prototype, "ask");
  // Its drafts pass the rules and fail the judge, so that the longer, second prompt is sent too.
  const compose = scriptedModel(({ sections }) => ({ text: sections.line.replace(/\?$/, ", please?") }));
  shop.models = {
    small: modelThatReads({ sure: false }),
    compose,
    judge: scriptedModel(() => ({ verdict: "promise" })),
  };
  onTestFinished(() => {
    shop.models = undefined;
    asked.mockRestore();
  });

  for (const [locale, openings] of Object.entries(OPENINGS)) {
    for (const opening of openings) {
      for (const puzzle of PUZZLES[locale]) {
        const chat = await Chat.start({ agent: "shop", locale, identity: await identityOf("demo-customer") });
        await chat.say(opening);
        await chat.say(puzzle);
      }
    }
  }

  expect(new Set(asked.mock.calls.map(([stage]) => stage))).toEqual(new Set(Object.keys(MOST_TOKENS)));
  for (const [stage, { prompt, form }] of asked.mock.calls) {
    expect(estimateTokens(prompt), `${stage}: ${JSON.stringify(prompt)}`).toBeLessThanOrEqual(MOST_TOKENS[stage]);
    for (const { type } of Object.values(schemaOf(form).properties)) expect(["string", "boolean"]).toContain(type);
  }
});
