// biome-ignore-all lint/correctness/useYield: a flow may end without taking a step
import { fail, failed, flow, goTo, number, say, tool } from "saydo";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { flows, TWO_LAMPS } from "../support/depot.ts";
import { charge, dollars, priceOf, saveRemark } from "../support/tools.ts";
import { faults, world } from "../support/world.ts";
import { begin, Chat } from "./chat.ts";
import { proposing } from "./proposing.ts";

const fee = dollars(5);
const FEE = say("Charge {fee}?", { fee });

describe("a lookup", () => {
  function lookingUp(run, caught: string[] = []) {
    const find = tool({ name: "find", description: "Finds", input: z.object({}), timeoutMs: 20, run });
    function* steps({ lookup }) {
      const found = yield* lookup(find, {}, { catch: caught });
      return failed(found) ? say("Caught {failure}.", found) : say("Found it.");
    }
    return begin(steps, { extraTools: [find] });
  }

  test.each([
    ["not_found", () => null],
    ["not_found", () => undefined],
    ["unavailable", faults.throwBefore],
    ["unavailable", faults.hangBefore],
    ["closed", () => fail("closed")],
  ])("gives a flow that catches it the failure %s", async (code, run) => {
    expect((await lookingUp(run, [code])).reply.text).toContain(`Caught ${code}.`);
  });

  test.each([
    [() => null, /couldn't find/],
    [() => fail("closed"), /couldn't look/],
    [() => fail("closed", "We are closed today."), /closed today/],
  ])("whose failure is not caught ends the run and offers a person: %#", async (run, notice) => {
    const chat = await lookingUp(run, ["another"]);
    expect(chat.reply.text).toMatch(notice);
    expect(chat.reply.text).toMatch(/person/);
    expect(chat.inspect()).toMatchObject({ state: { flow: null }, ledger: [{ action: "find", ok: false }] });
  });

  test("that ends its run offers a person, though the next request needs a lookup of its own", async () => {
    const find = tool({ name: "find", description: "Finds", input: z.object({}), run: () => null });
    function* steps({ lookup }) {
      yield* lookup(find, {});
    }
    const chat = await begin(steps, { extraTools: [find], with: `and then ${TWO_LAMPS}` });
    expect(chat.reply.text).toMatch(/couldn't find.*person.*\$80\.00/s);
    expect(chat.labels).toContain("Talk to a person");
  });

  test("that ends its run names the wishes that it never came to", async () => {
    const quote = "whichever my aunt had";
    const models = proposing(() => [
      { op: "start", target: "trial", values: [], quote: "begin" },
      { op: "wish", target: "", text: quote, quote },
    ]);
    const find = tool({ name: "find", description: "Finds", input: z.object({}), run: () => null });
    function* steps({ lookup }) {
      yield* lookup(find, {});
    }
    const chat = await begin(steps, { extraTools: [find], with: quote, models });
    expect(chat.reply.text).toContain(`I couldn't find that. I haven't taken “${quote}” into account.`);
  });

  test.each([{ failure: "closed" }, 0, false, []])("that returns %j has not failed", async (data) => {
    expect((await lookingUp(() => data, ["closed"])).reply.text).toContain("Found it.");
  });

  test("that throws shows its error to operators only, and keeps the answers for another try", async () => {
    const chat = new Chat();
    world.steer("priceOf", faults.throwBefore);
    expect(await chat.tell(TWO_LAMPS)).not.toMatch(/supplier|\$/);
    expect(chat.faults).toEqual([{ code: "tool_threw", message: expect.stringContaining("supplier") }]);
    expect(chat.inspect().owner).toBe("waiting");
    expect(await chat.tell("try again")).toContain("$80.00");
  });

  test("holds for one turn, and not past a write", async () => {
    const price = (steps) => steps.lookup(priceOf, { id: "lamp", quantity: 1 });
    const chat = await begin(function* (steps) {
      yield* price(steps);
      yield* price(steps);
      yield* steps.perform(yield* steps.confirm(charge, { fee }, FEE));
      yield* price(steps);
    });
    await chat.say("yes");
    expect(world.calls.map(({ tool }) => tool)).toEqual(["priceOf", "priceOf", "charge", "priceOf"]);
  });
});

describe("a write's failure", () => {
  const charging = (options?) =>
    begin(function* ({ confirm, perform }) {
      const paid = yield* perform(yield* confirm(charge, { fee }, FEE), options);
      return failed(paid) ? say("Caught {failure}.", paid) : say("Paid.");
    });

  test("is a value for a flow that catches it", async () => {
    const chat = await charging({ catch: ["refused_by_supplier"] });
    world.steer("charge", faults.fail);
    expect(await chat.tell("yes")).toContain("Caught refused_by_supplier.");
  });

  test("is otherwise told with its reason, and leads to what should change", async () => {
    const chat = await charging();
    world.steer("charge", () => fail("declined_card", "Your card was declined."));
    expect(await chat.tell("yes")).toMatch(/^Your card was declined\./);
    expect(chat.state.step).toBe("change");
  });

  test("needs a new yes for each try of a loop", async () => {
    const chat = await begin(function* ({ confirm, perform }) {
      for (;;) {
        const paid = yield* perform(yield* confirm(charge, { fee }, FEE), { catch: ["refused_by_supplier"] });
        if (!failed(paid)) return say("Paid.");
      }
    });
    world.steer("charge", faults.fail, faults.fail);
    for (const tries of [1, 2, 3]) {
      await chat.say("yes");
      expect(world.callsOf("charge")).toHaveLength(tries);
    }
    expect(chat.reply.text).toContain("Paid.");
  });

  test("in a note ends the run with a notice", async () => {
    world.steer("saveRemark", faults.fail);
    const chat = await begin(function* ({ record }) {
      yield* record(saveRemark, { remark: "Lovely" });
      return say("Saved.");
    });
    expect(chat.reply.text).toMatch(/didn't go through/);
    expect(chat.state.flow).toBeNull();
  });
});

describe("a decline", () => {
  test("leads to what should change, with a button for each value", async () => {
    const chat = new Chat();
    await chat.tell(TWO_LAMPS, "no");
    await chat.press("March 5");
    expect(chat.state).toMatchObject({ openQuestions: ["day"], collected: { quantity: 2 } });
  });

  test("is a value for a flow that catches it", async () => {
    const chat = await begin(function* ({ confirm }) {
      if (failed(yield* confirm(charge, { fee }, FEE, { catch: ["declined"] }))) return say("As you wish.");
    });
    expect(await chat.tell("no")).toContain("As you wish.");
  });
});

describe("a mistake in a flow is a plain notice, a person, and a fault that names the fix", () => {
  const stranger = flow({ description: "Not listed", *steps() {} });
  const twins = [1, 2].map(() => ({ id: "a", name: "Twin" }));
  const mistakes = {
    *"step_not_yielded: put yield* before it"({ record }) {
      record(saveRemark, { remark: "Cancel it" });
      return say("It is cancelled.");
    },
    *"step_not_yielded: calls tell"({ tell, ask }) {
      tell("Hello.");
      yield* ask("count", "How many?");
    },
    *"invalid_step: use yield*"() {
      yield "a question";
    },
    *"invalid_step: add it to the flow's slots"({ ask }) {
      yield* ask("cuont", "How many?");
    },
    *"invalid_step: it is no lookup"({ lookup }) {
      yield* lookup(charge, { fee });
    },
    *"invalid_step: at least one action()"({ confirm }) {
      yield* confirm(priceOf, {}, FEE);
    },
    *"invalid_step: give each its own"({ pick }) {
      yield* pick("twin", twins, "Which?");
    },
    *"invalid_step: must return say"() {
      return "It is cancelled.";
    },
    *"invalid_step: to the agent's flows"() {
      return goTo(stranger);
    },
    *"missing_fact: pass one to say()"() {
      return say("It is cancelled: {number}.", {});
    },
    *"endless_flow: loops without asking"({ known }) {
      for (;;) yield* known("count");
    },
    *"endless_flow: without ever asking"({ reject }) {
      yield* reject("count", "No.");
    },
    *"endless_flow: calls in one turn"({ lookup }) {
      for (let quantity = 1; ; quantity++) yield* lookup(priceOf, { id: "lamp", quantity });
    },
    *"flow_threw: Oops"() {
      throw new Error("Oops");
    },
  };

  test.each(Object.entries(mistakes))("%s", async (title, steps) => {
    const [code, fix] = title.split(": ");
    const chat = await begin(steps, { slots: { count: number() } });
    expect(chat.faults).toEqual([{ code, message: expect.stringContaining(fix) }]);
    expect(chat.inspect()).toMatchObject({ owner: "waiting", cause: "fault", state: { flow: null } });
    expect(chat.reply.text).toMatch(/went wrong/);
    expect(chat.reply.text).not.toMatch(/cancelled|Oops/);
    expect(world.writes).toEqual([]);
    expect(await chat.tell(TWO_LAMPS)).toContain("$80.00");
  });

  test("a flow that goes on to itself for ever", async () => {
    const circle = flow({
      ...flows.move,
      *steps() {
        return goTo(circle);
      },
    });
    const chat = new Chat({ flows: { circle } });
    await chat.say("rebook");
    expect(chat.faults).toMatchObject([{ code: "endless_flow" }]);
  });

  test("a note before the fault is not told as something that was confirmed", async () => {
    const chat = await begin(function* ({ record }) {
      yield* record(saveRemark, { remark: "Lovely" });
      throw new Error("Oops");
    });
    expect(chat.reply.text).not.toMatch(/confirmed/);
  });
});

test("no catch in a flow carries it past a question", async () => {
  const chat = await begin(function* ({ confirm, perform }) {
    try {
      yield* perform(yield* confirm(charge, { fee }, FEE));
    } catch {}
    return say("Paid.");
  });
  expect(chat.state.step).toBe("consent");
});
