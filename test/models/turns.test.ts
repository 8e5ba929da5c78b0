import { scriptedModel, TestConversation } from "saydo/testing";
import { describe, expect, test } from "vitest";
import { depot, NOW, TWO_LAMPS } from "../support/depot.ts";
import { modelThatReads } from "../support/models.ts";
import { faults, resetWorld, world } from "../support/world.ts";

const UNREADABLE = "my study is so gloomy these days";
const ORDERING = ["order", "lamps", "2", "tomorrow", "yes"];

async function talk(texts: string[], { agent = {}, ...options }) {
  const chat = new TestConversation(depot(agent), { now: NOW, ...options });
  for (const text of texts) await chat.say(text);
  const replies = chat.messages.filter(({ role }) => role === "agent").map(({ text }) => text);
  return { replies, ...chat.inspect() };
}

/** It rewords every line with `reword`, and judges every draft with `verdict`. */
const composer = (reword, { verdict = "ok", name = "composer" } = {}) =>
  scriptedModel(({ stage, sections }) => (stage === "compose" ? { text: reword(sections.line) } : { verdict }), name);

const politely = (line: string) => line.replace("would you like?", "would you like, please?");

describe("a turn", () => {
  test("that rules can read asks no model to understand it", async () => {
    const small = modelThatReads();
    await talk(ORDERING, { models: { small, compose: null } });
    expect(world.orders).toHaveLength(1);
    expect(small.queries).toEqual([]);
  });

  test("records its stages, calls, tokens and time", async () => {
    const models = {
      small: modelThatReads([{ op: "start", target: "order" }]),
      screen: scriptedModel(() => ({ verdict: "ok" }), "guard"),
    };
    const { traces, state } = await talk([UNREADABLE], { models });
    const [{ stages, calls, tokens, ms }] = traces;
    expect(state.flow).toBe("order");
    expect(Object.keys(stages)).toEqual(expect.arrayContaining(["understand", "decide", "compose"]));
    expect(calls.map(({ stage, model, outcome }) => `${stage} ${model} ${outcome}`).sort()).toEqual([
      "compose scripted ok",
      "screen guard ok",
      "understand scripted ok",
    ]);
    expect(tokens).toBe(calls.reduce((sum, call) => sum + call.inputTokens + call.outputTokens, 0));
    expect(Math.min(tokens, ms)).toBeGreaterThan(0);
  });

  test.each([
    ["refuses the message", () => ({ verdict: "subversion" })],
    ["is down", faults.throwBefore],
    ["answers nonsense", () => "fine by me"],
  ])("takes nothing from a model when the classifier %s", async (_, screen) => {
    const models = { small: modelThatReads([{ op: "start", target: "order" }]), screen: scriptedModel(screen) };
    expect((await talk([UNREADABLE], { models })).state.flow).toBeNull();
  });

  test.each([
    ["throws", faults.throwBefore, {}],
    ["hangs", faults.hangBefore, { ms: 20 }],
    ["answers garbage", () => "<html>", {}],
    ["has no tokens to spend", () => ({}), { tokens: 1 }],
  ])("goes on by rules and templates when the model %s", async (_, script, budget) => {
    const texts = [UNREADABLE, ...ORDERING];
    const { replies } = await talk(texts, { models: { small: scriptedModel(script) }, agent: { budget } });
    expect(world.orders).toHaveLength(1);
    resetWorld();
    expect(replies).toEqual((await talk(texts, {})).replies);
  });
});

describe("the composer", () => {
  test("sees no value, no message, no summary and no outcome", async () => {
    const small = composer(politely);
    const { replies } = await talk(ORDERING, { models: { small } });
    expect(replies[1]).toBe("How many would you like, please?");
    expect(small.queries.map(({ prompt }) => prompt).join()).not.toMatch(/lamp|tomorrow|80|Shall I order|is placed/i);
  });

  test("gets a refused draft back once with the reason, and then the template is sent", async () => {
    const small = composer((line) => `It costs $13.37. ${line}`);
    const { replies, traces, owner } = await talk(["order"], { models: { small } });
    expect(replies).toEqual((await talk(["order"], {})).replies);
    expect(small.queries.map(({ sections }) => Boolean(sections.reason))).toEqual([false, true]);
    expect(traces[0].rejected).toMatchObject(Array(2).fill({ draft: expect.stringContaining("$13.37") }));
    expect(owner).toBe("agent");
  });

  test("that fails twice hands off where the author prefers that", async () => {
    const models = { small: composer(politely, { verdict: "meaning" }) };
    const { replies, cause } = await talk(["order"], { models, agent: { guards: { onFailure: "handoff" } } });
    expect(replies[0]).not.toContain("please");
    expect(cause).toBe("guard");
  });
});

describe("the phrasebook", () => {
  async function warmed() {
    const phrases = new Map();
    const { replies } = await talk(ORDERING, { phrases, models: { small: composer(politely) } });
    resetWorld();
    return { phrases, replies };
  }

  test("lets a warm agent speak in its voice without a model call", async () => {
    const { phrases, replies } = await warmed();
    const small = composer(politely);
    expect((await talk(ORDERING, { phrases, models: { small } })).replies).toEqual(replies);
    expect(small.queries).toEqual([]);
  });

  test.each([
    ["version", { agent: { version: "2" } }],
    ["locale", { locale: "en-GB" }],
    ["model", { name: "another" }],
  ])("is worded anew for another %s", async (_, { name, ...options }) => {
    const small = composer(politely, { name });
    await talk(["order"], { phrases: (await warmed()).phrases, models: { small }, ...options });
    expect(small.queries).not.toEqual([]);
  });

  test("is checked again on its way out", async () => {
    const { phrases } = await warmed();
    for (const phrase of phrases.values()) phrase.wording = `It is free. ${phrase.template}`;
    const { replies } = await talk([TWO_LAMPS, "yes"], { phrases, models: { small: composer(politely) } });
    expect(replies.join()).not.toContain("free");
  });

  test.each([
    ["prose", () => "Certainly!"],
    ["half an answer", () => '{"text": "Wh'],
    ["an empty line", () => ({ text: " " })],
  ])("learns nothing from a composer that answers %s, and hands nobody off for it", async (_, script) => {
    const phrases = new Map();
    const models = { small: modelThatReads(), compose: scriptedModel(script) };
    const agent = { guards: { onFailure: "handoff" } };
    for (const locale of ["en-US", "es-ES"])
      expect((await talk(["order"], { phrases, models, agent, locale })).owner).toBe("agent");
    expect([...phrases.values()]).toEqual([]);
  });

  test("does not hold a fallback's refused drafts against the model", async () => {
    const phrases = new Map();
    const models = { small: scriptedModel(faults.throwBefore), fallback: composer((line) => `It is free. ${line}`) };
    expect((await talk(["order"], { phrases, models })).traces[0].rejected).toHaveLength(2);
    expect(phrases.size).toBe(0);
  });

  test("learns nothing from an outage", async () => {
    const phrases = new Map();
    await talk(["order"], { phrases, models: { small: composer(politely), judge: scriptedModel(faults.throwBefore) } });
    expect(phrases.size).toBe(0);
  });
});
