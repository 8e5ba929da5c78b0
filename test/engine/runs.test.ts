// biome-ignore-all lint/correctness/useYield: a flow may end without taking a step
import { email, flow, goTo, handOff, number, say } from "saydo";
import { describe, expect, test } from "vitest";
import { flows, TOMORROW, TWO_LAMPS } from "../support/depot.ts";
import { charge, dollars } from "../support/tools.ts";
import { world } from "../support/world.ts";
import { begin, Chat } from "./chat.ts";

const lamp = { id: "lamp", name: "Lamp" };

describe("several runs", () => {
  test("one interrupts another, which resumes with its values", async () => {
    const chat = new Chat();
    await chat.tell("order 2 lamps", "rebook");
    expect(chat.state).toMatchObject({ flow: "move", waiting: [{ flow: "order", collected: { quantity: 2 } }] });
    expect(await chat.tell("yes")).toMatch(/is moved.*When should it arrive/);
    expect(await chat.tell("tomorrow")).toContain("$80.00");
  });

  test("requests in one message wait in order", async () => {
    const chat = new Chat({}, { customer: "kim" });
    await chat.say("rebook, then order 2 lamps for tomorrow, and then show balance");
    expect([chat.state.flow, ...chat.state.waiting.map(({ flow }) => flow)]).toEqual(["move", "order", "balance"]);
    expect(await chat.tell("yes", "yes")).toContain("$77.00");
    expect(world.written).toEqual(["hold", "pay", "release", "placeOrder"]);
  });

  test("each has slots of its own", async () => {
    const steps = function* ({ ask }) {
      yield* ask("address", "Which address?");
      return say("Got {quantity}.", { quantity: yield* ask("quantity", "How many guests?") });
    };
    const chat = await begin(steps, { slots: { quantity: number(), address: email() } });
    expect(await chat.tell("kim@example.com", TWO_LAMPS, "yes")).toContain("How many guests?");
  });

  test("dropping one leaves the others", async () => {
    const chat = new Chat();
    await chat.tell("order 2 lamps", "rebook", "never mind");
    expect(chat.state).toMatchObject({ flow: "order", waiting: [] });
  });

  test("a yes with another request beside it writes at most what was summed up", async () => {
    const chat = new Chat();
    await chat.tell(TWO_LAMPS, "yes, and then rebook");
    expect(world.written.filter((tool) => tool !== "placeOrder")).toEqual([]);
    expect([chat.state, ...chat.state.waiting]).toContainEqual(expect.objectContaining({ flow: "move" }));
  });
});

describe("goTo", () => {
  const going = (options?) =>
    begin(function* () {
      return goTo(flows.order, { item: lamp, quantity: 2 }, options);
    });

  test("starts the other flow with the values that it is given", async () => {
    const { state } = await going();
    expect(state).toMatchObject({ flow: "order", collected: { quantity: 2 }, openQuestions: ["day"], waiting: [] });
  });

  test("with a question waits for a yes, which is no consent to the next flow's write", async () => {
    const chat = await going({ ask: "Would you like to order?" });
    expect(chat.state.step).toBe("suggestion");
    await chat.tell("yes", "tomorrow");
    expect(chat.state).toMatchObject({ flow: "order", step: "consent", waiting: [] });
    expect(world.orders).toEqual([]);
  });

  test("with a question ends at a no", async () => {
    const chat = await going({ ask: "Would you like to order?" });
    await chat.say("no");
    expect(chat.state.flow).toBeNull();
  });

  test("passes no value that the slot would refuse", async () => {
    const { state } = await begin(function* () {
      return goTo(flows.order, { item: lamp, quantity: 500, day: TOMORROW });
    });
    expect(state.openQuestions).toEqual(["quantity"]);
  });

  test("is the only way into a flow without a match", async () => {
    const hidden = flow({
      description: "A hidden step",
      *steps() {
        return say("Here we are.");
      },
    });
    const steps = function* () {
      return goTo(hidden);
    };
    const chat = await begin(steps, { alongside: { hidden } });
    expect(chat.reply.text).toContain("Here we are.");
    expect(await chat.tell("help")).not.toContain("hidden");
  });
});

test("handOff gives its reason and requests a person, and the agent goes on helping meanwhile", async () => {
  const chat = await begin(function* () {
    return handOff("That takes a specialist.");
  });
  expect(chat.reply.text).toMatch(/^That takes a specialist\..*person/);
  expect(chat.inspect()).toMatchObject({ owner: "waiting", cause: "flow" });
  expect(await chat.tell(TWO_LAMPS)).toContain("$80.00");
});

describe("a write's outcome is stated, once, by a flow that ends with", () => {
  const fee = dollars(5);
  const endings = [
    ["nothing", () => undefined],
    ["goTo", () => goTo(flows.order)],
    ["a suggestion", () => goTo(flows.order, {}, { ask: "Would you like to order?" })],
    ["handOff", () => handOff()],
  ];

  async function transcriptOf(ending, told?: string) {
    const chat = await begin(function* ({ confirm, perform, tell }) {
      yield* perform(yield* confirm(charge, { fee }, say("Charge {fee}?", { fee })));
      if (told) yield* tell(told);
      return ending();
    });
    await chat.tell("yes", "hello");
    return chat.messages.map(({ text }) => text).join("\n");
  }

  test.each(endings)("%s", async (_, ending) => {
    expect((await transcriptOf(ending)).match(/done/g)).toHaveLength(1);
  });

  test.each(endings)("%s, after telling it in its own words", async (_, ending) => {
    expect((await transcriptOf(ending, "It is charged.")).match(/done|charged/g)).toEqual(["charged"]);
  });
});
