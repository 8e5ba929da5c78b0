import { number } from "saydo";
import { scriptedModel } from "saydo/testing";
import { expect, test } from "vitest";
import { trial } from "../../support/depot.ts";
import { Chat, expectProblem } from "../harness/chat.ts";
import { deploy } from "../harness/worker.ts";
import { admin, as, hire, lineOf } from "./operator.ts";

/** Deploys a version of an agent whose one question a model words in this way. */
function deployWording(template: string, text: string, version = "1") {
  const steps = function* ({ ask }) {
    yield* ask("count", template);
  };
  const small = scriptedModel(({ stage }) => (stage === "compose" ? { text } : { verdict: "ok" }));
  deploy({ flows: { trial: trial(steps, { count: number() }) }, models: { small }, version });
}

async function asked() {
  const chat = await Chat.start();
  const { text } = await chat.say("begin");
  await chat.ringAlarm();
  return text;
}

async function phrasesOf(template: string) {
  return (await admin("/phrases?agent=depot")).body.phrases.filter((phrase) => phrase.template === template);
}

test("a ban sends the template at once, and undo restores the wording", async () => {
  const [template, wording] = ["How many boxes would you like?", "And how many boxes would you like?"];
  deployWording(template, wording);
  expect(await asked()).toBe(wording);
  const [{ id }] = await phrasesOf(template);

  const banned = await as(await hire("Ada"))(`/phrases/${id}/ban`, {});
  expect(banned.body).toMatchObject({ wording, verdict: "banned", by: "Ada", at: Date.now() });
  expect(await asked()).toBe(template);

  expect((await admin(`/phrases/${id}/undo`, {})).body).toMatchObject({ verdict: null, by: null });
  expect(await asked()).toBe(wording);
  expectProblem(await admin(`/phrases/${id}/undo`, {}), 409, "conflict");
});

test("a pin outlasts the version, and undo restores what each verdict replaced", async () => {
  const template = "How many crates would you like?";
  const [first, second] = ["And how many crates would you like?", "So, how many crates would you like?"];
  deployWording(template, first);
  await asked();
  const [{ id }] = await phrasesOf(template);
  await admin(`/phrases/${id}/pin`, {});

  deployWording(template, second, "2");
  const heard = [await asked()];
  for (const action of ["ban", "undo", "undo"]) {
    await admin(`/phrases/${id}/${action}`, {});
    heard.push(await asked());
  }
  expect(heard).toEqual([first, template, first, second]);
});

test("a refused draft asks for a review, and leaves nothing to pin", async () => {
  const template = "How many sacks would you like?";
  deployWording(template, "Sacks are free today! How many would you like?");
  const chat = await Chat.start();
  await chat.say("begin");
  expect(await lineOf(chat, { needs: "review" })).toMatchObject({ owner: "agent" });
  await chat.operator("/reviewed", {});
  expect(await lineOf(chat, { needs: "review" })).toBeUndefined();

  const [{ id }] = await phrasesOf(template);
  expectProblem(await admin(`/phrases/${id}/pin`, {}), 409, "conflict");
  expectProblem(await admin("/phrases/999999/ban", {}), 404, "not_found");
  expectProblem(await admin("/phrases?agent=nobody"), 404, "unknown_agent");
});
