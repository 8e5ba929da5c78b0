import { email, yesNo } from "saydo";
import { expect, test } from "vitest";
import { trial } from "../support/depot.ts";
import { Chat } from "./chat.ts";

async function helmetAfter(question, text, locale = "en-US") {
  function* steps({ ask }) {
    yield* ask("helmet", question);
    yield* ask("email", "Your email?");
  }
  const chat = new Chat({ locale, flows: { trial: trial(steps, { helmet: yesNo(), email: email() }) } });
  await chat.say("begin");
  await chat.say(text);
  return chat.state.flow ? chat.state.collected.helmet : "dropped";
}

test.each([
  ["I don't need it", false],
  ["I don't want one", false],
  ["no thanks, I have my own", false],
  ["without", false],
  ["I'll take one", true],
  ["yes, I need one", true],
  ["do I need one?", undefined],
  ["I don't have my own", undefined],
  ["I don't think I need one", undefined],
  ["never mind", "dropped"],
])("to an offer, %j gives %s", async (text, helmet) => {
  expect(await helmetAfter("Would you like a helmet?", text)).toBe(helmet);
});

test.each([
  ["brauche ich nicht", false],
  ["kein Interesse", false],
  ["ich nehme einen", true],
])("in German, %j gives %s", async (text, helmet) => {
  expect(await helmetAfter("Möchten Sie einen Helm?", text, "de-DE")).toBe(helmet);
});

test("where nothing is offered, needing one is no yes", async () => {
  expect(await helmetAfter("Do you have a helmet?", "I need one")).toBeUndefined();
});
