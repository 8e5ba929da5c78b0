import { email, say } from "saydo";
import { describe, expect, test } from "vitest";
import { begin } from "./chat.ts";

const candidatesOf = (...names: string[]) => names.map((name) => ({ id: name.toLowerCase(), name }));
const TREES = ["Alder", "Birch", "Cedar", "Elm", "Fir", "Hazel", "Larch", "Maple"];

/** The flow picks from `offer.now`, which a test may change between turns. */
async function picking(names: string[], { step = "pick", ...options } = {}) {
  const offer = { now: candidatesOf(...names) };
  function* steps(steps) {
    const chosen = [yield* steps[step]("wood", offer.now, "Which wood?")].flat();
    yield* steps.ask("address", "Which address?");
    return say("Got {names}.", { names: chosen.map(({ name }) => name) });
  }
  const chat = await begin(steps, { slots: { address: email() }, ...options });
  return { chat, offer, picked: () => chat.state.collected.wood };
}

describe("pick", () => {
  test.each([
    ["birch", "birch"],
    ["the second one", "birch"],
    ["3", "cedar"],
    ["the last one", "cedar"],
    ["not alder, cedar", "cedar"],
  ])("takes %j for %s", async (said, id) => {
    const { chat, picked } = await picking(TREES.slice(0, 3));
    await chat.say(said);
    expect(picked()).toEqual([id]);
  });

  test.each(["the fourth one", "walnut", "not the first one", "1 and 2", "yes"])(
    "takes nothing for %j",
    async (said) => {
      const { chat, picked } = await picking(TREES.slice(0, 3));
      await chat.say(said);
      expect(picked()).toBeUndefined();
      expect(chat.state.openQuestions).toEqual(["wood"]);
    },
  );

  test("takes a button", async () => {
    const { chat, picked } = await picking(TREES);
    await chat.press("Elm");
    expect(picked()).toEqual(["elm"]);
  });

  test("takes what came before its question", async () => {
    expect((await picking(TREES, { with: "with maple" })).picked()).toEqual(["maple"]);
  });

  test("counts an ordinal in the list as it was shown, though the candidates have moved", async () => {
    const { chat, offer, picked } = await picking(["Alder", "Birch", "Cedar"]);
    offer.now = candidatesOf("Elm", "Cedar", "Alder", "Birch");
    await chat.say("the second one");
    expect(picked()).toEqual(["birch"]);
  });

  test("counts an ordinal on the page that is shown", async () => {
    const { chat, picked } = await picking(TREES);
    await chat.press("more");
    expect(chat.labels).toEqual(["Larch", "Maple"]);
    await chat.say("the first one");
    expect(picked()).toEqual(["larch"]);
  });

  test("does not count an ordinal in a list that the customer had not seen", async () => {
    const { chat, picked } = await picking(TREES);
    const { seq: seen } = chat.reply;
    await chat.press("more");
    await chat.conversation.send({ id: "late", text: "the first one", seen });
    expect(picked()).not.toEqual(["larch"]);
  });

  test("narrows the list to what fits", async () => {
    const { chat } = await picking(["Red Oak", "White Oak", "Red Cedar"]);
    await chat.say("oak");
    expect(chat.labels).toEqual(["Red Oak", "White Oak"]);
    expect(await chat.tell("red", "kim@example.com")).toContain("Got Red Oak.");
  });

  test("asks again when the choice is no longer among the candidates", async () => {
    const { chat, offer } = await picking(["Alder", "Birch", "Cedar"]);
    await chat.say("birch");
    offer.now = candidatesOf("Alder", "Cedar");
    expect(await chat.tell("kim@example.com")).toMatch(/no longer/);
    expect(await chat.tell("the second one")).toContain("Got Cedar.");
  });

  test("gives the flow the candidate as it is now", async () => {
    const { chat, offer } = await picking(["Alder", "Birch"]);
    await chat.say("birch");
    offer.now = [{ id: "birch", name: "Silver Birch" }];
    expect(await chat.tell("kim@example.com")).toContain("Got Silver Birch.");
  });

  test("from nothing ends the run and offers a person", async () => {
    const { chat } = await picking([]);
    expect(chat.state.flow).toBeNull();
    await chat.say("yes");
    expect(chat.inspect().owner).toBe("waiting");
  });

  test("can be rejected, and is then asked again", async () => {
    const chat = await begin(function* ({ pick, reject }) {
      const { id } = yield* pick("wood", candidatesOf("Alder", "Birch"), "Which wood?");
      return id === "alder" ? yield* reject({ pick: "wood" }, "That is too soft.") : say("Fine.");
    });
    expect(await chat.tell("alder")).toContain("That is too soft. Which wood?");
    expect(await chat.tell("birch")).toContain("Fine.");
  });
});

describe("pickMany", () => {
  test.each([
    ["alder and cedar", ["alder", "cedar"]],
    ["1 and 3", ["alder", "cedar"]],
    ["birch", ["birch"]],
    ["all of them", ["alder", "birch", "cedar"]],
  ])("takes %j", async (said, ids) => {
    const { chat, picked } = await picking(TREES.slice(0, 3), { step: "pickMany" });
    await chat.say(said);
    expect(picked()).toEqual(ids);
  });

  test("asks again when one of the chosen is gone", async () => {
    const { chat, offer } = await picking(TREES.slice(0, 3), { step: "pickMany" });
    await chat.say("1 and 3");
    offer.now = candidatesOf("Alder", "Birch");
    await chat.say("kim@example.com");
    expect(chat.state.openQuestions).toEqual(["wood"]);
  });

  test("leads to a pick for each, under keys made at run time", async () => {
    const chat = await begin(function* ({ pick, pickMany }) {
      const lines = [];
      for (const { id, name } of yield* pickMany("woods", candidatesOf(...TREES), "Which woods?")) {
        const finish = yield* pick(`finish of ${id}`, candidatesOf("Oiled", "Waxed"), say("And the {name}?", { name }));
        lines.push(`${finish.name} ${name}`);
      }
      return say("Got {lines}.", { lines });
    });
    expect(await chat.tell("alder and elm", "waxed")).toContain("And the Elm?");
    expect(await chat.tell("the first")).toContain("Got Waxed Alder and Oiled Elm.");
  });
});
