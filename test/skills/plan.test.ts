import * as fc from "fast-check";
import { agent, catalog, flow, say, yesNo } from "saydo";
import { plainSurface } from "saydo/client";
import { change, plan } from "saydo/skills/plan";
import { TestConversation } from "saydo/testing";
import { describe, expect, test } from "vitest";
import { applyEdit } from "../../src/skills/plan/edits.ts";
import { proposing } from "../engine/proposing.ts";

const NAMES = ["Oslo", "Bergen", "Narvik", "Molde", "Alta", "Trondheim"];
const ports = catalog("ports", { items: NAMES.map((name) => ({ id: name, name })) });
const cruise = flow({
  description: "Plan a cruise",
  match: { phrases: ["cruise", "Kreuzfahrt"] },
  slots: {
    route: plan({
      description: "the ports of a cruise",
      catalog: ports,
      count: { names: ["days", "day", "Tage", "Tag"], max: 9 },
      max: 5,
      keepsLast: true,
    }),
    happy: yesNo(),
  },
  *steps({ ask, show }) {
    const { steps } = yield* ask("route", "Which ports?");
    const leave = ({ id, item }) => ({
      type: "button",
      label: say("Leave {name}", item),
      press: change("route", { op: "remove", id }),
    });
    yield* show("Your cruise.", steps.map(leave));
    yield* ask("happy", "Happy?");
  },
});
const line = agent({ name: "line", business: "a cruise line", flows: { cruise }, tools: [], languages: { de: {} } });

const stepsOf = (chat) => chat.inspect().state.collected.route?.steps;
const routeOf = (chat) =>
  stepsOf(chat)
    ?.filter(({ item }) => item)
    .map(({ item, count }) => `${item.name}${count ?? ""}`)
    .join(" ");
const START = "a cruise from Oslo to Narvik with 2 days in Bergen";

async function after(texts, options = {}) {
  const chat = new TestConversation(line, options);
  for (const text of texts) await chat.say(text);
  return chat;
}

describe("rules", () => {
  test.each([
    ["cruise to Alta from Molde", "Molde Alta"],
    ["I want to go on a cruise from Oslo via Bergen and Molde to Alta", "Oslo Bergen Molde Alta"],
    ["cruise Oslo to Alta for 3 days, then Narvik", "Oslo Alta3 Narvik"],
    ["cruise Oslo to Alta with a day in Molde and two days in Alta", "Oslo Molde1 Alta2"],
    ["cruise from Oslo to Alta and back", "Oslo Alta Oslo"],
    ["cruise from Oslo to Alta and from Alta to Molde", "Oslo Alta Molde"],
    ["cruise Oslo Bergen Molde", "Oslo Bergen Molde"],
    ["cruise Oslo to Alta, not via Bergen", "Oslo Alta"],
    ["cruise from Oslo to Alta, 2 days in Molde and 3 in Alta", "Oslo Molde2 Alta3"],
    ["cruise from Oslo to Alta and back to Oslo", "Oslo Alta Oslo"],
    ["round trip cruise to Alta from Oslo", "Oslo Alta Oslo"],
    ["cruise Oslo to Alta and back, via Molde", "Oslo Molde Alta Oslo"],
    ["cruise 2 days in Molde and 3 days in Alta", "Molde2 Alta3"],
    ["cruise Oslo to Alta via Trondhiem", "Oslo Trondheim Alta"],
  ])("begin %j", async (text, route) => {
    expect(routeOf(await after([text]))).toBe(route);
  });

  test.each([
    ["add Molde", "Oslo Bergen2 Molde Narvik"],
    ["add 3 days in Molde before Bergen", "Oslo Molde3 Bergen2 Narvik"],
    ["add Alta at the end", "Oslo Bergen2 Narvik Alta"],
    ["cancel Bergen", "Oslo Narvik"],
    ["move Bergen after Narvik", "Oslo Narvik Bergen2"],
    ["put Narvik first", "Narvik Oslo Bergen2"],
    ["swap Oslo and Narvik", "Narvik Bergen2 Oslo"],
    ["Molde instead of Bergen", "Oslo Molde2 Narvik"],
    ["replace Narvik with Alta", "Oslo Bergen2 Alta"],
    ["make it 4 days", "Oslo Bergen4 Narvik"],
    ["2 more days in Bergen", "Oslo Bergen4 Narvik"],
    ["drop a day in Bergen", "Oslo Bergen1 Narvik"],
    ["skip Bergen and add a day in Alta", "Oslo Alta1 Narvik"],
    ["actually Oslo to Alta", "Oslo Alta"],
    ["make it Oslo to Alta", "Oslo Alta"],
    ["make it Molde to Alta", "Molde Alta"],
    ["change Oslo to Alta", "Alta Bergen2 Narvik"],
    ["then from Narvik to Alta", "Oslo Bergen2 Narvik Alta"],
    ["a day in Oslo and a day in Molde", "Oslo1 Bergen2 Molde1 Narvik"],
    ["and then on to Alta", "Oslo Bergen2 Narvik Alta"],
    ["after Oslo, Molde", "Oslo Molde Bergen2 Narvik"],
    ["change the destination to Alta", "Oslo Bergen2 Alta"],
    ["go to Alta instead", "Oslo Bergen2 Alta"],
    ["I'd rather start in Molde", "Molde Bergen2 Narvik"],
    ["and back", "Oslo Bergen2 Narvik Oslo"],
    ["and back to Oslo", "Oslo Bergen2 Narvik Oslo"],
    ["add Molde and back", "Oslo Bergen2 Molde Narvik Oslo"],
    ["not Narvik, Alta", "Oslo Bergen2 Alta"],
    ["instead of Bergen, Molde", "Oslo Molde2 Narvik"],
    ["not via Bergen", "Oslo Narvik"],
    ["Narvik first, then Bergen", "Oslo Narvik Bergen2"],
    ["add Molde and Alta", "Oslo Bergen2 Molde Alta Narvik"],
    ["drop Oslo and Bergen", "Narvik"],
    ["skip Bergen, 3 days in Narvik", "Oslo Narvik3"],
    ["replace Bergen with 3 days in Molde", "Oslo Molde3 Narvik"],
    ["one day less in Bergen", "Oslo Bergen1 Narvik"],
    ["one less day in Bergen", "Oslo Bergen1 Narvik"],
    ["3 days more in Bergen", "Oslo Bergen5 Narvik"],
    ["4 days in Bergen instead of 2 days", "Oslo Bergen4 Narvik"],
    ["4 days in Bergen instead of 2", "Oslo Bergen4 Narvik"],
    ["I'd like to stay 3 days in Molde", "Oslo Bergen2 Molde3 Narvik"],
    ["a cruise to Alta", "Oslo Bergen2 Narvik Alta"],
    ["add Molde or Alta", "Oslo Bergen2 Narvik"],
    ["I don't want Bergen or Molde", "Oslo Bergen2 Narvik"],
    ["I have never been to Bergen", "Oslo Bergen2 Narvik"],
    ["don't remove Bergen", "Oslo Bergen2 Narvik"],
    ["is Bergen rainy?", "Oslo Bergen2 Narvik"],
    ["remove Alta", "Oslo Bergen2 Narvik"],
    ["Bergen to Narvik", "Oslo Bergen2 Narvik"],
    ["12 days in Bergen", "Oslo Bergen2 Narvik"],
    ["add Alta, add Molde, add Trondheim", "Oslo Bergen2 Narvik"],
  ])("edit by %j", async (text, route) => {
    expect(routeOf(await after([START, text]))).toBe(route);
  });

  test.each([
    ["füge Molde hinzu", "Oslo Bergen2 Molde Narvik"],
    ["Bergen streichen", "Oslo Narvik"],
    ["Molde statt Bergen", "Oslo Molde2 Narvik"],
    ["und dann weiter nach Alta", "Oslo Bergen2 Narvik Alta"],
    ["lieber nach Alta", "Oslo Bergen2 Alta"],
    ["3 Tage mehr in Bergen", "Oslo Bergen5 Narvik"],
    ["3 Tage in Narvik", "Oslo Bergen2 Narvik3"],
  ])("read German: %j", async (text, route) => {
    expect(routeOf(await after(["Kreuzfahrt von Oslo nach Narvik mit 2 Tage in Bergen", text], { locale: "de" }))).toBe(
      route,
    );
  });

  test.each([
    ["add Tromso", "don't have Tromso"],
    ["stay a fortnight in Bergen", "left out “stay a fortnight in Bergen”"],
    ["remove Alta", "left out “remove Alta”"],
    ["add Molde, ".repeat(300), "at most 5"],
  ])("say why %.40s changed nothing", async (text, reason) => {
    const chat = await after([START]);
    expect((await chat.say(text)).text.split(reason)).toHaveLength(2);
    expect(routeOf(chat)).toBe("Oslo Bergen2 Narvik");
  });

  test("leave no call for a model", async () => {
    const models = proposing(() => []);
    await after([START, "add Molde"], { models });
    expect(models.small.queries).toEqual([]);
  });
});

describe("a model", () => {
  const valuesOf = (values) => Object.entries(values).map(([slot, value]) => ({ slot, value }));
  const add = (values, quote) => ({ op: "add", target: "route", values: valuesOf(values), quote });

  test("begins a plan in the order that it gives", async () => {
    const models = proposing((quote) => [
      { op: "start", target: "cruise", values: [], quote },
      add({ item: "Molde" }, quote),
      add({ item: "Alta", count: "3", before: "end" }, quote),
    ]);
    const chat = await after(["cruise ending Alta, 3 days there, having boarded at Molde"], { models });
    expect(routeOf(chat)).toBe("Molde Alta3");
  });

  test.each([
    [{ op: "remove", target: "e2" }, "Oslo Narvik"],
    [{ op: "move", target: "e2", values: valuesOf({ before: "e1" }) }, "Bergen2 Oslo Narvik"],
    [{ op: "set", target: "", values: valuesOf({ "e2.count": "-=1" }) }, "Oslo Bergen1 Narvik"],
    [{ op: "remove", target: "e9" }, "Oslo Bergen2 Narvik"],
    [add({ item: "Tromso" }), "Oslo Bergen2 Narvik"],
    [{ op: "set", target: "", values: valuesOf({ "e2.count": "70" }) }, "Oslo Bergen2 Narvik"],
  ])("names an edit by id: %j", async (edit, route) => {
    const models = proposing((quote) => [{ ...edit, quote }]);
    expect(routeOf(await after([START, "Bergen is too rainy"], { models }))).toBe(route);
  });

  test("makes several edits at once", async () => {
    const models = proposing((quote) => [{ op: "remove", target: "e2", quote }, add({ item: "Alta" }, quote)]);
    expect(routeOf(await after([START, "skip rainy Bergen and add sunny Alta"], { models }))).toBe("Oslo Alta Narvik");
  });
});

describe("a button on an earlier surface", () => {
  const press = (chat, { ui }, name) =>
    chat.conversation.send({
      id: crypto.randomUUID(),
      button: plainSurface(ui).buttons.find(({ label }) => label.includes(name)).id,
    });

  test("edits the plan as it is now, and only once", async () => {
    const chat = new TestConversation(line);
    const first = await chat.say(START);
    await chat.say("add Molde");
    await press(chat, first, "Bergen");
    expect(routeOf(chat)).toBe("Oslo Molde Narvik");
    expect((await press(chat, first, "Bergen")).messages[1].text).toContain("earlier question");
    expect(routeOf(chat)).toBe("Oslo Molde Narvik");
  });

  test.each([[["cancel", "cruise Alta to Oslo via Molde"]], [["actually Oslo to Alta via Molde"]]])(
    "leaves a later plan alone: %j",
    async (texts) => {
      const chat = new TestConversation(line);
      const first = await chat.say(START);
      for (const text of texts) await chat.say(text);
      await press(chat, first, "Bergen");
      expect(routeOf(chat)).toContain("Molde");
    },
  );
});

test("no edit loses, alters or reorders a step that it does not name, and no id comes back", async () => {
  const id = fc.integer({ min: 1, max: 9 }).map((number) => `s${number}`);
  const item = fc.constantFrom(...NAMES).map((name) => ({ id: name, name }));
  const before = fc.option(id);
  const edits = fc.oneof(
    fc.record({ op: fc.constant("add"), item, before }),
    fc.record({ op: fc.constant("remove"), id }),
    fc.record({ op: fc.constant("move"), id, before }),
    fc.record({ op: fc.constant("swap"), id, with: id }),
    fc.record({ op: fc.constant("update"), id, item, count: fc.nat(9), note: fc.string() }),
  );
  const property = fc.property(
    fc.array(fc.record({ item }), { maxLength: 5 }),
    fc.array(edits, { maxLength: 20 }),
    (steps, all) => {
      let current = { steps: steps.map((step, at) => ({ ...step, id: `s${at + 1}` })), wish: "", added: steps.length };
      const ever = new Set(current.steps.map(({ id }) => id));
      for (const edit of all) {
        const frozen = structuredClone(current);
        const next = applyEdit(current, edit) ?? current;
        const added = next.steps.filter((step) => current.steps.every(({ id }) => id !== step.id)).map(({ id }) => id);
        const untouched = (plan) => plan.steps.filter(({ id }) => ![edit.id, edit.with, ...added].includes(id));
        expect(untouched(next)).toEqual(untouched(frozen));
        expect(next.steps.length - frozen.steps.length).toBe(
          next === current ? 0 : ({ add: 1, remove: -1 }[edit.op] ?? 0),
        );
        expect(added.filter((id) => ever.has(id))).toEqual([]);
        for (const id of added) ever.add(id);
        current = next;
      }
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 300 });
});
