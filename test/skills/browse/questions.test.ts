import { expect, test } from "vitest";
import { play, questions } from "./questions.ts";

/** Only a model can tell that wall space limits a width, and a quote or an order needs the database of the shop. */
const LEFT_OUT = /wall space|how much is|Was kostet|^shop.*How many/;

test.each(questions.filter((line) => !LEFT_OUT.test(line)))("%s", async (line) => {
  const { text, has, lacks } = await play(line);
  expect(text).toMatch(has);
  expect(text).not.toMatch(lacks);
});
