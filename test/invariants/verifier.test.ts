import { scriptedModel, TestConversation } from "saydo/testing";
import { describe, expect, test } from "vitest";
import { proposing } from "../support/models.ts";
import { ANSWERS } from "./customer.ts";
import { NOW, printshop } from "./printshop.ts";

// Each of these is a way in which a model could have got round an invariant.

const VAGUE = "whichever suits the parish hall";
const values = (given) => Object.entries(given).map(([slot, value]) => ({ slot, value }));
const set = (given) => ({ op: "set", values: values(given) });

/** `say(text, ...proposals)` has the model read the text so. With no proposal, the rules' reading counts. */
function begin({ customer = "kim", choice = { outcome: "silent", candidates: [], wishes: [] } } = {}) {
  let proposals = [];
  const small = scriptedModel(({ fields, sections }) => {
    if (fields.verdict) return { verdict: "ok" };
    return fields.outcome ? choice : proposing(sections.message, ...proposals);
  });
  const env = { calls: [] };
  const chat = new TestConversation(printshop, {
    now: NOW,
    env,
    customer: customer ?? undefined,
    models: { small, compose: null },
  });
  const state = () => chat.turns.at(-1).state;
  async function say(text, ...made) {
    proposals = made;
    return (await chat.say(text)).text;
  }
  /** Answers every question up to the summary. */
  async function toSummary() {
    for (let asked = state().question; asked.about !== "consent"; asked = state().question) {
      if (asked.about === "pick") await chat.press(asked.key === "sides" ? "Front" : "Heron");
      else await say(ANSWERS[asked.slots[0]]);
    }
    return chat.messages.at(-1).text;
  }
  const inputsOf = (tool) => env.calls.filter(({ name }) => name === tool).map(({ input }) => input);
  return { chat, say, state, toSummary, inputsOf };
}

async function after(...texts) {
  const talk = begin();
  for (const text of texts) await talk.say(text);
  return talk;
}

describe("a model's value", () => {
  test.each([
    ["the example in a question", "J-1234", VAGUE],
    ["part of a longer one", "J-7788", "it was AJ-7788, the parish job"],
  ])("is no code if it is %s", async (_, job, text) => {
    const { say, state } = await after("complain");
    expect(await say(text, set({ job }))).toContain("I've left out");
    expect(state().runs[0].slots).toEqual({});
  });

  test("identifies nobody by the example in a question, and stores no detail under a path", async () => {
    const { say, state, inputsOf } = begin({ customer: null });
    await say("order 2 posters");
    await say(VAGUE, set({ email: "lee@example.com" }));
    expect(inputsOf("find")).toEqual([]);
    await say("never mind");
    await say("the parish knows me as Kim Park", set({ "x.name": "Kim Park", postcode: "99999" }));
    expect(state().details).toEqual({ name: "Kim Park" });
  });

  test.each([{ comment: "What would you like to tell us" }, { comment: "parísh hall" }])(
    "is no text unless the customer wrote it: %j",
    async (given) => {
      const { say, inputsOf } = await after("review", "4");
      await say(VAGUE, set(given));
      expect(inputsOf("saveReview")).toEqual([]);
    },
  );

  test.each(["1", "1 OR 9999", "9999 ELSE 1"])("such as %s is asked before a note that it shapes", async (stars) => {
    const { chat, say, inputsOf } = await after("review");
    await say(VAGUE, set({ stars }));
    expect(await say(VAGUE, set({ comment: VAGUE }))).toBe("Do you mean 1?");
    expect(inputsOf("saveReview")).toEqual([]);
    await chat.press("Yes");
    expect(inputsOf("saveReview")).toEqual([{ rating: "*", comment: VAGUE }]);
  });

  test("is shown if the flow writes it into a longer text", async () => {
    const { say, toSummary } = await after("order 2 posters");
    await say(VAGUE, set({ recipient: "parish hall" }));
    expect(await toSummary()).toContain("I also have parish hall.");
  });

  test("is shown after goTo has handed it on, and after it was remembered", async () => {
    const { say, toSummary } = begin();
    await say(VAGUE, { op: "start", target: "complain", values: values({ finish: "Glossy" }) });
    expect(await toSummary()).toContain("I also have Glossy.");
    await say("yes");
    await say("order 2 posters");
    expect(await toSummary()).toContain("I also have Glossy.");
  });

  test("is shown after another request has inherited it", async () => {
    const { say, state, toSummary } = begin();
    await say(VAGUE, { op: "start", target: "complain", values: values({ finish: "Glossy" }) });
    await say("order it");
    expect(state().runs[0]).toMatchObject({ flow: "order", slots: { finish: "glossy" } });
    expect(await toSummary()).toContain("I also have Glossy.");
  });

  test("is left out if it is for a field that no entry has", async () => {
    const { say, state } = await after("order 2 posters");
    expect(await say(VAGUE, set({ "e1.day": "tomorrow" }))).toContain("I've left out");
    expect(Object.keys(state().runs[0].slots)).toEqual(["items"]);
  });
});

test.each([
  [2, true],
  [3, false],
])("a model's choice of courier %i is named unless the summary tells it from the others", async (place, isNamed) => {
  const { say, toSummary } = begin({ choice: { outcome: "chosen", candidates: [place], wishes: [1], spent: [] } });
  await say("order 2 posters");
  await say(VAGUE, { op: "wish", text: "any" });
  expect((await toSummary()).includes("I also have Otter, $5.00.")).toBe(isNamed);
});

describe("a yes", () => {
  const EXTRA = "yes, my aunt adores those";

  async function writesAfter(text, ...proposals) {
    const { say, toSummary, inputsOf } = await after("order 2 posters");
    await toSummary();
    await say(text, ...proposals);
    return inputsOf("print").length;
  }

  test("stands if the model explains the rest", async () => {
    expect(await writesAfter(EXTRA, { op: "remark" })).toBe(1);
  });

  test.each([{ op: "remark" }, { op: "queue", target: "review" }])(
    "falls with a correction that is read as %j",
    async (made) => {
      const { say, toSummary, inputsOf } = await after("complain");
      await toSummary();
      await say("yes, but make it 7 copies", made);
      expect(inputsOf("reprint")).toEqual([]);
    },
  );

  test.each([
    ["a change that the model calls a remark", "yes, make it 7", { op: "remark" }],
    ["a change that the model calls no change", "yes, make it 7", set({ "e1.copies": "2" })],
    ["a veto with a wrong quote", EXTRA, { op: "remark" }, { op: "veto", quote: "unsure" }],
    ["a detail that is left out of the request", EXTRA, { op: "start", target: "order" }, { op: "leftOut" }],
    ["the choice of an option that is not there", EXTRA, { op: "choose", target: "9" }],
  ])("falls with %s", async (_, text, ...proposals) => {
    expect(await writesAfter(text, ...proposals)).toBe(0);
  });
});

describe("a flow that only goTo starts", () => {
  const reprints = ({ runs }) => runs.filter(({ flow }) => flow === "freeReprint").map(({ id }) => id);

  test.each([
    [[2], [{ op: "start", target: "freeReprint" }]],
    [[2], [{ op: "queue", target: "freeReprint" }]],
    [[], [{ op: "cancel" }, { op: "start", target: "freeReprint" }]],
    [[], [{ op: "restart" }]],
  ])("has the runs %j after %j", async (ids, proposals) => {
    const { say, state } = await after("complain");
    await say(VAGUE, ...proposals);
    expect(reprints(state())).toEqual(ids);
  });

  test("is not started by a phrase that once went on with it", async () => {
    const { say, state, toSummary } = await after("complain");
    await say(VAGUE, { op: "start", target: "freeReprint" });
    await toSummary();
    await say("yes");
    await say(VAGUE);
    expect(reprints(state())).toEqual([]);
  });
});

describe("the customer is told of", () => {
  test.each([
    ["a change that the model calls a remark", "make it 7, my aunt adores those", [{ op: "remark" }], /left out “.*7”/],
    ["an entry with no field", VAGUE, [{ op: "add", target: "items" }], VAGUE],
    [
      "a request that the model misquoted",
      "my aunt adores those, laminate the lot",
      [
        { op: "remark", quote: "my aunt adores those" },
        { op: "wish", text: "laminated", quote: "wants lamination" },
      ],
      "left out “laminate the lot”",
    ],
    [
      "every value that no quote covers",
      "bingo: 31 won, 32 lost, 33 won, 34 lost",
      [{ op: "remark", quote: "bingo" }],
      /31.*32.*33 won, 34/,
    ],
    [
      "a wish that later ones push out",
      VAGUE,
      [{ op: "wish", quote: "parish" }, ...Array(12).fill({ op: "wish" })],
      "“parish”",
    ],
  ])("%s", async (_, text, proposals, notice) => {
    const { chat, say } = await after("order 2 posters");
    await chat.press("Heron");
    expect(await say(text, ...proposals)).toMatch(notice);
  });

  test("a wish that a flow without a summary has no use for", async () => {
    const { say } = await after("review");
    await say(VAGUE, { op: "wish", text: "any" });
    await say("4");
    expect(await say(ANSWERS.comment)).toContain(`haven't taken “${VAGUE}” into account`);
  });
});

test("a wish follows goTo to the pick that it is for", async () => {
  const { say, state } = begin({ choice: { outcome: "chosen", candidates: [2], wishes: [1], spent: [] } });
  await say(VAGUE, { op: "start", target: "complain" }, { op: "wish", text: "the back" });
  await say(ANSWERS.job);
  expect(state().runs[0].picks.sides.ids).toEqual(["Back"]);
});

test("a run keeps nothing of entries that are gone, and a waiting one keeps to its list's limit", async () => {
  const add = { op: "add", target: "items", values: values({ print: "Banner", copies: "3 ELSE 4" }) };
  const { say, state } = await after("order 2 posters");
  for (let entry = 2; entry < 8; entry++) {
    await say(VAGUE, add);
    await say(VAGUE, { op: "remove", target: `e${entry}` });
  }
  expect(state().runs[0]).toEqual(expect.objectContaining({ inferred: [], fallbacks: {} }));

  await say("review");
  await say(VAGUE, { op: "start", target: "review" }, { op: "start", target: "order" }, ...Array(9).fill(add));
  expect(state().runs[1].slots.items).toHaveLength(1);
});

test("a value beside a no is named, though the model makes nothing of it", async () => {
  const { say } = await after("order 2 posters", "Heron", "Matte");
  expect(await say("no, the hall seats 37", { op: "remark", quote: "hall" })).toContain("left out “37”");
});

test("a value for a request that the same message cancels reaches no other", async () => {
  const { say, state } = await after("order 2 posters");
  await say(VAGUE, { op: "cancel", target: "1" }, { op: "callback" }, set({ "e1.copies": "3" }));
  expect(state().runs.map(({ flow, slots }) => [flow, slots])).toEqual([["followUp", {}]]);
});
