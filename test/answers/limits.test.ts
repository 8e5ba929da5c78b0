import { flow, tool } from "saydo";
import { answer } from "saydo/skills/answer";
import { knowledge } from "saydo/skills/knowledge";
import { expect, test } from "vitest";
import * as z from "zod";
import { FEES, libraryWith, writing } from "./library.ts";

const QUESTION = "What do I owe on my books?";

test("a long sum counts every term", async () => {
  const { chat } = libraryWith([writing(`You owe {${Array(40).fill("r2.fee").join(" + ")}} in all.`)]);
  expect((await chat.say(QUESTION)).text).toContain("$140.00");
});

test("a result too large to be exact goes back to the model", async () => {
  const huge = writing(`You owe {r2.fee${" * 999".repeat(6)}}.`);
  const { chat } = libraryWith([huge, writing("You owe {r3.fee} on {r3.title}.")]);
  expect((await chat.say(QUESTION)).text).toContain("You owe $7.25 on Emma.");
});

test.each(["You have １２ books.", "You have ١٢ books.", "You have ⑫ books.", "You owe ½ of it."])(
  "a figure of the model's own is refused in any script: %s",
  async (draft) => {
    const { chat } = libraryWith([writing(draft), writing("You owe {r3.fee} on {r3.title}.")]);
    expect((await chat.say(QUESTION)).text).toContain("You owe $7.25 on Emma.");
  },
);

test("every tool without input is read ahead, and the pages too", async () => {
  const tools = [..."abcdefghi"].map((name) =>
    tool({ name, description: name, input: z.object({}), run: () => ({ shelf: `shelf-${name}` }) }),
  );
  const skills = [answer(tools), knowledge({ collection: "rules", description: "the rules" })];
  const { chat, asked } = libraryWith([writing("Fine.")], {
    parts: { tools, skills, flows: { only: flow({ description: "Nothing", *steps() {} }) }, identify: undefined },
  });
  await chat.say(QUESTION);
  expect(asked("answer")[0].sections.records).toContain("shelf-i");
  expect(asked("answer")[0].sections.records).toContain(FEES.text);
});

test("each of many questions is put to the model, or named as left out", async () => {
  const questions = ["a café", "a lift", "a garden", "a printer", "a piano", "a cloakroom"].map(
    (it) => `Is there ${it}`,
  );
  const proposals = questions.map((text) => ({ op: "question", text, quote: text }));
  const { chat, asked } = libraryWith([writing("I don't know.", { outcome: "unknown" })], { proposals });
  const { text } = await chat.say(`${questions.join("? ")}?`);
  for (const question of questions) expect(asked("answer")[0].sections.question + text).toContain(question);
});

test("a question that waits for the customer's details outlasts another request", async () => {
  const answers = [writing("", { outcome: "identify" }), writing("You have {count(r1.result)} books.")];
  const { chat } = libraryWith(answers, { customer: undefined });
  await chat.say("How many books do I have?");
  expect((await chat.say("suggest")).text).toContain("How many copies?");
  expect((await chat.say("3")).text).toContain("What is your email?");
  expect((await chat.say("ada@example.com")).text).toContain("You have 2 books.");
});

test.each(['"Confirm"', "'Confirm'", "Confirm 👎", "confirm ❌", "Confirm？", "> Confirm"])(
  "the label of the yes button, typed as %s, gives no consent",
  async (typed) => {
    for (const options of [{}, { models: undefined }]) {
      const { chat, actions } = libraryWith([], options);
      await chat.say("waive");
      await chat.say(typed);
      expect(actions()).not.toContain("waiveFees");
      await chat.say("Confirm");
      expect(actions()).toContain("waiveFees");
    }
  },
);

test.each([
  ["What are the late fees? Is there a piano?", "I don't have an answer"],
  ["Is there a piano? What are the late fees?", "I don't have an answer"],
  ["Is there a piano? Is there a lift? Is there a garden? What are the late fees? Is there a printer?", "a printer"],
])("without a model, no question is passed over: %s", async (message, rest) => {
  const { text } = await libraryWith([], { models: undefined }).chat.say(message);
  expect(text).toContain(FEES.text);
  expect(text).toContain(rest);
});
