import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { trainScorer } from "../../src/understand/scorer/index.ts";
import { bikeShop, examplesOf, praxis } from "./agents.ts";

const shop = trainScorer(examplesOf(bikeShop));
const german = trainScorer(examplesOf(praxis));
const single = trainScorer(examplesOf({ repair: bikeShop.repair.slice(0, 3) }));

describe("a small agent", () => {
  it.each([
    ["I need a repair", "repair"],
    ["please fix my bike", "repair"],
    ["where is my parcel", "track"],
    ["track order 77", "track"],
    ["refund", "refund"],
    ["opening hours", "hours"],
    ["wheres my oder", "track"],
    ["can i get a refnud", "refund"],
    ["book a serivce", "repair"],
  ])("routes %j to %s", (text, flow) => {
    expect(shop.score(text).flow).toBe(flow);
  });

  it.each([
    ["ich hätte gern einen Termin", "termin"],
    ["brauche ein Rezpet", "rezept"],
    ["wann ist geoffnet", "zeiten"],
  ])("routes %j to %s in German", (text, flow) => {
    expect(german.score(text).flow).toBe(flow);
  });

  it("routes a script without spaces", () => {
    const scorer = trainScorer(
      examplesOf({ book: ["我想预订房间", "预订一个房间", "帮我预订酒店"], refund: ["我要退款", "怎么申请退款"] }),
    );
    expect(scorer.score("请帮我预订房间").flow).toBe("book");
    expect(scorer.score("今天天气很好").flow).toBeUndefined();
  });

  it("routes with one flow", () => {
    expect(single.score("book a repair").flow).toBe("repair");
  });

  const bareAnswers = ["yes", "ok thanks", "next Friday", "on Monday", "today", "sam@example.com", "2", "Sam Smith"];
  const glueOnly = ["I would like to", "can you", "what is the", "where is the toilet", "I would like a pizza"];
  it.each([...bareAnswers, ...glueOnly, "what is the meaning of life", "", "?!"])("abstains on %j", (text) => {
    expect(shop.score(text).flow).toBeUndefined();
    expect(single.score(text).flow).toBeUndefined();
  });

  it.each(["ja", "nächste Woche", "Ich möchte einen Kaffee", "Haben Sie"])("abstains on %j in German", (text) => {
    expect(german.score(text).flow).toBeUndefined();
  });

  it("offers both flows when a text is torn between them", () => {
    const { flow, candidates } = shop.score("I want to return my order");
    expect(flow).toBeUndefined();
    expect(candidates.map((candidate) => candidate.flow).sort()).toEqual(["refund", "track"]);
  });

  it("offers nothing for text like nothing it has seen", () => {
    expect(shop.score("purple elephants juggle")).toEqual({ flow: undefined, candidates: [], because: [] });
  });

  it("names the words that weighed most, as they were typed", () => {
    expect(shop.score("Can I get a REFNUD, please?").because[0]).toBe("refnud");
  });

  it("does not let a long text break a tie", () => {
    const twins = trainScorer(examplesOf({ a: ["cancel the table"], b: ["cancel the table"] }));
    expect(twins.score("cancel the table ".repeat(3000)).flow).toBeUndefined();
  });

  it.each([[[]], [examplesOf({}, ["hello there"])]])("abstains without any flow", (examples) => {
    expect(trainScorer(examples).score("hello you")).toEqual({ flow: undefined, candidates: [], because: [] });
  });
});

describe("examples and negative controls", () => {
  it("keeps text like a negative control from routing", () => {
    const text = "where is my order form";
    const controlled = trainScorer(examplesOf(bikeShop, ["Where is the order form?", "I need an order form"]));
    expect(shop.score(text).flow).toBe("track");
    expect(controlled.score(text).flow).toBeUndefined();
  });

  it("matches an example whatever its case and punctuation, and one without words", () => {
    const scorer = trainScorer(examplesOf({ ...bikeShop, praise: ["👍"] }));
    expect(scorer.score("WHERE is my order!!").candidates).toEqual([{ flow: "track", score: 1 }]);
    expect(scorer.score("👍").flow).toBe("praise");
    expect(scorer.score("👎").flow).toBeUndefined();
  });

  it("leaves a text open that two flows claim, and lets a negative control overrule a flow", () => {
    const scorer = trainScorer(examplesOf({ a: ["cancel it", "stop"], b: ["Cancel it."] }, ["stop"]));
    expect(scorer.score("cancel it")).toMatchObject({ flow: undefined, candidates: [{ flow: "a" }, { flow: "b" }] });
    expect(scorer.score("stop")).toMatchObject({ flow: undefined, candidates: [] });
  });
});

describe("for any examples", () => {
  const text = fc.array(fc.constantFrom("book", "table", "a", "my", "order", "zurück", "7"), { minLength: 1 });
  const examples = fc.uniqueArray(
    fc.record({ text: text.map((words) => words.join(" ")), flow: fc.constantFrom("a", "b", "__proto__", null) }),
    { selector: (example) => example.text, maxLength: 30, size: "max" },
  );
  const options = { seed: 4, numRuns: 60 };

  it("an example routes to its flow and a negative control to none", async () => {
    await fc.assert(
      fc.property(examples, (given) => {
        const scorer = trainScorer(given);
        for (const { text, flow } of given) expect(scorer.score(text).flow ?? null).toBe(flow);
      }),
      options,
    );
  });

  it("candidates are few, in order, and led by the routed flow", async () => {
    const anything = fc.oneof(
      fc.string({ unit: "binary" }),
      text.map((words) => words.join(" ")),
    );
    await fc.assert(
      fc.property(examples, anything, (given, typed) => {
        const { flow, candidates } = trainScorer(given).score(typed);
        const scores = candidates.map(({ score }) => score);
        expect(scores.length).toBeLessThanOrEqual(3);
        expect(scores.filter((score) => score > 0 && score <= 1).sort((a, b) => b - a)).toEqual(scores);
        expect([undefined, candidates[0]?.flow]).toContain(flow);
      }),
      options,
    );
  });
});
