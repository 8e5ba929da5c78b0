import * as fc from "fast-check";
import { TestConversation } from "saydo/testing";
import { describe, expect, test } from "vitest";
import { entriesInForce } from "../../src/understand/memory/precedence.ts";
import { checkedPhrase } from "../../src/worker/checked-phrase.ts";
import { proposing } from "../engine/proposing.ts";
import { store } from "./fixture.ts";

const agent = store();
const sofa = { kind: "item", catalog: "seats", id: "sofa" };
const taught = (phrase, meaning, more = {}) => ({
  id: phrase,
  agent: "store",
  phrase,
  meaning,
  label: "",
  rank: "operator",
  scope: null,
  author: "alex",
  at: 0,
  ...more,
});
const seatOf = (chat) => chat.inspect().state.collected.seat?.id;

async function chatAfter(options, ...texts) {
  const chat = new TestConversation(agent, options);
  for (const text of texts) await chat.say(text);
  return chat;
}

describe("what an operator taught", () => {
  test("names an item for the next customer", async () => {
    expect(seatOf(await chatAfter({}, "I'll order the big grey one"))).toBeUndefined();
    expect(seatOf(await chatAfter({ memory: [taught("big grey one", sofa)] }, "I'll order the big grey one"))).toBe(
      "sofa",
    );
  });

  test("starts a flow, unless it is negated", async () => {
    const memory = [taught("treat myself", { kind: "flow", flow: "order" })];
    expect((await chatAfter({ memory }, "time to treat myself")).inspect().state.flow).toBe("order");
    expect((await chatAfter({ memory }, "I won't treat myself")).inspect().state.flow).toBeNull();
  });

  test.each([
    ["comfy thing", "order the comfy things"],
    ["comfy couches", "order a comfy couch"],
  ])("%s holds in the other number too", async (phrase, text) => {
    expect(seatOf(await chatAfter({ memory: [taught(phrase, sofa)] }, text))).toBe("sofa");
  });

  test.each(["talk to a person", "talk", "person"])("%s never hides the request for a person", async (phrase) => {
    const chat = await chatAfter({ memory: [taught(phrase, { kind: "flow", flow: "order" })] }, "talk to a person");
    expect(chat.inspect()).toMatchObject({ owner: "waiting", state: { flow: null } });
  });

  test.each([
    ["talk to a person", '"talk to a person" as a request for a person'],
    ["speak to someone about seats", '"speak to someone" as a request for a person'],
    ["Tomorrow!", '"Tomorrow" as a date'],
    ["delivery next friday", "as a date"],
    ["3pm", "as a time"],
    ["two", "as a number"],
    ["never mind", "as giving up"],
    ["go ahead", "as a yes"],
    ["start over", 'understands "start over", and'],
    ["parcels", "where is my parcel"],
  ])("%s cannot be taught", (phrase, reason) => {
    expect(() => checkedPhrase(agent, { phrase, meaning: { kind: "flow", flow: "order" } })).toThrow(reason);
  });

  test.each(["3 seater", "big grey one", "xk200", "cancel culture chair"])("%s can be taught", (phrase) => {
    expect(checkedPhrase(agent, { phrase, meaning: sofa })).toBe(phrase);
  });

  test("is ignored once its item or flow is gone", async () => {
    const memory = [taught("old one", { ...sofa, id: "gone" }), taught("zap", { kind: "flow", flow: "gone" })];
    const chat = await chatAfter({ memory }, "zap", "order the old one");
    expect(chat.inspect().state).toMatchObject({ flow: "order", openQuestions: ["seat"] });
  });

  test("beats a customer's longer phrase around it", async () => {
    const own = taught("big grey thing", { ...sofa, id: "stool" }, { rank: "confirmed", scope: "kim" });
    expect(
      seatOf(await chatAfter({ memory: [taught("big grey", sofa), own], customer: "kim" }, "order the big grey thing")),
    ).toBe("sofa");
  });

  test("can ban what a customer confirmed", async () => {
    const own = taught("comfy thing", sofa, { rank: "confirmed", scope: "kim" });
    expect(seatOf(await chatAfter({ memory: [own], customer: "kim" }, "order the comfy thing"))).toBe("sofa");
    const memory = [taught("comfy thing", { kind: "nothing" }), own];
    expect(seatOf(await chatAfter({ memory, customer: "kim" }, "order the comfy thing"))).toBeUndefined();
  });
});

describe("what a customer teaches", () => {
  test("a yes to one guess holds for that customer only", async () => {
    const memory = [];
    const first = await chatAfter({ memory, customer: "kim" }, "order the outdoor bench");
    expect(first.messages.at(-1).text).toBe("Do you mean Garden Bench?");
    await first.say("yes");
    expect(memory).toMatchObject([{ phrase: "outdoor bench", rank: "confirmed", scope: "kim", author: "customer" }]);
    expect(seatOf(await chatAfter({ memory, customer: "kim" }, "order the outdoor bench"))).toBe("bench");
    expect(seatOf(await chatAfter({ memory, customer: "lee" }, "order the outdoor bench"))).toBeUndefined();
  });

  test.each([
    ["a no", ["order the outdoor bench", "no"]],
    ["silence", ["order the outdoor bench", "kim@example.com"]],
    ["a choice among candidates", ["order the grey one", "the first"]],
  ])("%s teaches nothing", async (_, texts) => {
    const memory = [];
    await chatAfter({ memory }, ...texts);
    expect(memory).toEqual([]);
  });

  const guessing = (...values) => proposing((quote) => [{ op: "start", target: "order", values, quote }]);

  test("a model's choice of flow is inferred only once it has led to a write", async () => {
    const memory = [];
    const chat = await chatAfter({ memory, models: guessing() }, "hook me up", "the bench", "kim@example.com");
    expect(memory).toEqual([]);
    await chat.say("yes");
    expect(memory).toMatchObject([{ phrase: "hook", rank: "inferred", meaning: { flow: "order" } }]);
  });

  test("a request that named an item is not learnt, or it would hide the item next time", async () => {
    const memory = [];
    const request = "hook me up, stool wise, for our lobby";
    const chat = await chatAfter(
      { memory, models: guessing({ slot: "seat", value: "stool" }) },
      request,
      "kim@example.com",
      "yes",
    );
    expect(chat.inspect().traces[0].commands).toMatchObject([{ guessed: true }]);
    expect(chat.inspect().ledger).toMatchObject([{ action: "buy", ok: true }]);
    expect(memory).toEqual([]);
  });

  test("nothing is learnt that would break a negative control", async () => {
    const memory = [];
    const chat = await chatAfter({ memory, models: guessing() }, "parcel", "the bench", "kim@example.com", "yes");
    expect(chat.inspect().ledger).toMatchObject([{ action: "buy", ok: true }]);
    expect(memory).toEqual([]);
  });
});

describe("the ladder", () => {
  const RANKS = ["inferred", "confirmed", "operator"];
  const entry = fc.record({
    phrase: fc.constantFrom("a", "b", "c"),
    rank: fc.constantFrom(...RANKS),
    scope: fc.constantFrom(null, "kim"),
  });
  const entries = fc.array(entry, { maxLength: 12 }).map((all) => all.map((one, id) => ({ ...one, id })));
  const holding = (all, phrase) => entriesInForce(all).find((one) => one.phrase === phrase);
  const holds = (predicate) => fc.assert(fc.property(entries, entry, predicate), { seed: 5, numRuns: 500 });

  test("no entry holds while one of a higher rank stands", () =>
    holds((all) => all.every((one) => RANKS.indexOf(holding(all, one.phrase).rank) >= RANKS.indexOf(one.rank))));

  test("automation never replaces a person's entry", () =>
    holds((all, next) => {
      const before = holding(all, next.phrase);
      const isOutranked = before && RANKS.indexOf(next.rank) < RANKS.indexOf(before.rank);
      return !isOutranked || holding([...all, next], next.phrase) === before;
    }));

  test("a newer entry of the same rank and scope replaces the older, and touches no other phrase", () =>
    holds((all, { phrase }) => {
      const before = holding(all, phrase);
      if (!before) return true;
      const next = { ...before, id: -1 };
      const others = (list) => entriesInForce(list).filter((one) => one.phrase !== phrase);
      expect(others([...all, next])).toEqual(others(all));
      return holding([...all, next], phrase) === next;
    }));
});
