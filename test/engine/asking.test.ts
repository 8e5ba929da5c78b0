import {
  amount,
  choice,
  code,
  date,
  email,
  entity,
  money,
  number,
  optional,
  phone,
  say,
  text,
  time,
  yesNo,
} from "saydo";
import { describe, expect, test } from "vitest";
import { MINUTE, TOMORROW } from "../support/depot.ts";
import { charge, dollars, goods } from "../support/tools.ts";
import { begin } from "./chat.ts";

/** Answers one question, and gives what the flow got, if it got anything. */
async function answer(slot, said: string, options = {}) {
  let value: unknown;
  const steps = function* ({ ask }) {
    value = yield* ask("wanted", "What shall it be?");
  };
  const chat = await begin(steps, { slots: { wanted: slot }, ...options });
  const reply = await chat.tell(said);
  return { value, reply, chat };
}

const speed = choice({ express: ["Express", "fast"], standard: ["Standard"] });

describe("a slot", () => {
  test.each([
    ["a dozen", number(), 12],
    ["2.5", number({ decimals: true }), 2.5],
    ["tomorrow", date({ future: true }), TOMORROW],
    ["yesterday", date({ past: true }), "2041-03-03"],
    ["6:30 pm", time(), "18:30"],
    ["at 7", time({ check: (at) => (at < "12:00" ? "We open at noon." : undefined) }), "19:00"],
    ["$1.15", amount({ currency: "USD" }), money(115, "USD")],
    ["it's kim@example.com", email(), "kim@example.com"],
    ["+1 202 555 0143", phone(), expect.stringMatching(/^\+1\D?202\D?555\D?0143$/)],
    ["ab-1234", code({ pattern: /AB-\d{4}/ }), "AB-1234"],
    ["Leave the order by the door, 2 floors up", text(), "Leave the order by the door, 2 floors up"],
    ["nope", yesNo(), false],
    ["sure", yesNo(), true],
    ["the fast one", speed, "express"],
    ["the second", speed, "standard"],
    ["chairs", entity(goods), { id: "chair", name: "Chair" }],
    ["skip", optional(email()), null],
    ["no", optional(text()), null],
  ])("reads %j", async (said, slot, expected) => {
    expect((await answer(slot, said)).value).toEqual(expected);
  });

  test.each([
    ["0", number({ min: 1 }), /1/],
    ["51", number({ max: 50 }), /50/],
    ["2.5", number(), /whole/],
    ["today", date({ future: true }), /after today/],
    ["tomorrow", date({ past: true }), /future/],
    ["€20", amount({ currency: "USD" }), /USD/],
    ["far too many words", text({ max: 5 }), /5/],
    ["13", number({ check: (count) => (count === 13 ? "That is unlucky." : undefined) }), /unlucky/],
    ["skip", email(), /can't skip/],
    ["XY-1234", code({ pattern: /AB-\d{4}/ }), /./],
    ["a sofa", entity(goods), /./],
  ])("refuses %j, says why, and stays open", async (said, slot, reason) => {
    const { value, reply, chat } = await answer(slot, said);
    expect(value).toBeUndefined();
    expect(reply).toMatch(reason);
    expect(chat.state).toMatchObject({ openQuestions: ["wanted"], collected: {} });
  });

  test("reads a day on the customer's calendar", async () => {
    expect((await answer(date(), "today", { timeZone: "Pacific/Honolulu" })).value).toBe("2041-03-03");
  });

  test("asks which is meant when the words fit two values", async () => {
    const { value, chat } = await answer(time(), "at 7");
    expect(value).toBeUndefined();
    expect(chat.labels.sort()).toEqual([expect.stringMatching(/7:00\sAM/), expect.stringMatching(/7:00\sPM/)]);
  });
});

describe("ask", () => {
  const slots = { count: number(), day: date({ future: true }), address: email() };
  function* steps({ ask }) {
    const count = yield* ask("count", "How many?");
    const day = yield* ask("day", "Which day?");
    return say("{count} on {day} for {address}.", { count, day, address: yield* ask("address", "Which address?") });
  }

  test("asks in the flow's order, and skips what came early", async () => {
    const chat = await begin(steps, { slots, with: "tomorrow" });
    expect(chat.state).toMatchObject({ step: "slots", openQuestions: ["count"], collected: { day: TOMORROW } });
    await chat.say("4");
    expect(chat.state.openQuestions).toEqual(["address"]);
  });

  test("takes several values, and a correction, in one message", async () => {
    const chat = await begin(steps, { slots });
    expect(await chat.tell("4", "make it 5, tomorrow, kim@example.com")).toMatch(/^5 on .*March 5.* for kim@/);
  });

  test("asks again for a day that has since passed", async () => {
    const chat = await begin(steps, { slots, with: "4 tomorrow" });
    await chat.wait(48 * 60 * MINUTE);
    await chat.say("kim@example.com");
    expect(chat.state.openQuestions).toEqual(["day"]);
  });

  test("starts a later run with what is remembered, and nothing else", async () => {
    const chat = await begin(steps, { slots, with: "4 tomorrow kim@example.com" });
    await chat.say("begin");
    expect(chat.state.collected).toEqual({ address: "kim@example.com" });
  });

  test("offers a person after a few answers that get nowhere, and then requests one", async () => {
    const chat = await begin(steps, { slots });
    await chat.tell("blorp", "blorp", "blorp");
    expect(chat.labels).toContainEqual(expect.stringMatching(/person/));
    await chat.tell("blorp", "blorp", "blorp");
    expect(chat.inspect()).toMatchObject({ owner: "waiting", cause: "loop" });
  });
});

test.each([
  ["kim@example.com", "address"],
  ["AB-1234", "reference"],
])("askAny takes %j for its slot %s", async (said, slot) => {
  const steps = function* ({ askAny }) {
    return say("Got {slot} {value}.", yield* askAny(["address", "reference"], "Your address or your reference?"));
  };
  const chat = await begin(steps, { slots: { address: email(), reference: code() } });
  expect(chat.state.openQuestions).toEqual(["address", "reference"]);
  expect(await chat.tell(said)).toContain(`Got ${slot} ${said}.`);
});

test.each([
  ["", "Got nothing."],
  ["4", "Got 4."],
  ["400", "Got nothing."],
])("known never asks: after 'begin %s' the flow says %j", async (values, expected) => {
  const steps = function* ({ known }) {
    return say("Got {count}.", { count: (yield* known("count")) ?? "nothing" });
  };
  const chat = await begin(steps, { slots: { count: number({ max: 50 }) }, with: values });
  expect(chat.reply.text).toContain(expected);
});

test("reject says why, forgets the value and asks again", async () => {
  const steps = function* ({ ask, reject }) {
    const count = yield* ask("count", "How many?");
    if (count % 2) return yield* reject("count", "They come in pairs.");
    return say("Got {count}.", { count });
  };
  const chat = await begin(steps, { slots: { count: number() } });
  expect(await chat.tell("3")).toBe("They come in pairs. How many?");
  expect(await chat.tell("4")).toContain("Got 4.");
});

test("tell speaks once, and again only when its facts change", async () => {
  const steps = function* ({ ask, tell }) {
    yield* tell(say("That makes {legs} legs.", { legs: 4 * (yield* ask("count", "How many?")) }));
    yield* ask("day", "Which day?");
    yield* ask("address", "Which address?");
  };
  const chat = await begin(steps, { slots: { count: number(), day: date(), address: email() } });
  expect(await chat.tell("2")).toContain("8 legs");
  expect(await chat.tell("tomorrow")).not.toContain("legs");
  expect(await chat.tell("make it 3")).toContain("12 legs");
});

test("a yes or a no that is given early is acknowledged", async () => {
  const slots = { count: number(), helmet: yesNo({ names: ["helmet"] }) };
  const steps = function* ({ ask }) {
    yield* ask("count", "How many?");
    yield* ask("helmet", "With a helmet?");
  };
  const chat = await begin(steps, { slots });
  expect((await chat.say("with a helmet")).text).toBe("Okay. How many?");
});

describe("a choice that a step narrows", () => {
  const finish = choice({ matte: ["Matte"], glossy: ["Glossy"], silk: ["Silk"] });
  const narrowed = (among, values) =>
    begin(
      function* ({ ask }) {
        return say("Taken: {finish}.", { finish: yield* ask("finish", "Which finish?", { among }) });
      },
      { slots: { finish }, with: values },
    );

  test("offers only those values", async () => {
    const chat = await narrowed(["matte", "silk"]);
    expect(chat.labels).toEqual(["Matte", "Silk"]);
    expect(await chat.tell("2")).toContain("Taken: silk.");
  });

  test("refuses another, whenever it is said", async () => {
    const chat = await narrowed(["matte", "silk"], "glossy");
    expect(chat.reply.text).toMatch(/^Glossy isn't available for that\. Which finish\?/);
    expect(await chat.tell("glossy")).toMatch(/^Glossy isn't available/);
    expect(await chat.tell("matte")).toContain("Taken: matte.");
  });

  test("to nothing is the author's fault", async () => {
    expect((await narrowed([])).faults).toMatchObject([{ code: "invalid_step" }]);
  });
});

test("a phone number is shown as it was typed, and a flow gets its digits", async () => {
  function* steps({ ask }) {
    const digits = yield* ask("phone", "Your number?");
    return say("{digits} has {length} digits.", { digits, length: digits.length });
  }
  const chat = await begin(steps, { slots: { phone: phone() } });
  expect(await chat.tell("(503) 555-0142")).toContain("(503) 555-0142 has 10 digits.");
});

test("a value that is refused early, and never asked for, is named at the summary", async () => {
  function* steps({ ask, known, confirm }) {
    yield* ask("day", "When?");
    yield* known("bags");
    yield* confirm(charge, { fee: dollars(5) }, say("Charge {fee}?", { fee: dollars(5) }));
  }
  const chat = await begin(steps, { slots: { day: date(), bags: number({ max: 5 }) }, with: "9 bags" });
  expect(chat.reply.text).toBe("I can't take 9. The maximum is 5. When?");
  expect(await chat.tell("tomorrow")).toBe("I can't take 9. The maximum is 5.\nCharge $5.00?");
});
