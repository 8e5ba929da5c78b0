import { APICallError } from "ai";
import { scriptedModel } from "saydo/testing";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { estimateTokens } from "../../src/agent/prompt.ts";
import { ModelSession } from "../../src/models/model-session.ts";
import { faults } from "../support/world.ts";

const REQUEST = {
  prompt: { instructions: { task: "Judge." }, data: { message: "Hello" } },
  form: { verdict: ["ok", "bad"] },
  maxOutputTokens: 20,
};
const OK = { verdict: "ok" };
const RESERVED = estimateTokens(REQUEST.prompt) + REQUEST.maxOutputTokens;

const httpError = (statusCode: number, more = {}) =>
  new APICallError({ message: `HTTP ${statusCode}`, url: "", requestBodyValues: {}, statusCode, ...more });

/** It throws these, one a call, and then answers. `times` are those of its calls. */
function failing(...errors: Error[]) {
  const times: number[] = [];
  const model = scriptedModel(() => {
    const error = errors[times.push(Date.now()) - 1];
    if (error) throw error;
    return OK;
  });
  return { model, times };
}

const sessionOf = (small, budget = {}) => new ModelSession({ small }, { ms: 10_000, tokens: 4_000, ...budget });

/** Asks, and lets as much time pass as that takes. */
async function ask(session: ModelSession, stage = "judge") {
  const answer = session.fill(stage, REQUEST);
  await vi.runAllTimersAsync();
  return answer;
}

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

describe("a rate limit", () => {
  test("is retried after waits that grow, and that differ between turns", async () => {
    const firstWaits = new Set();
    for (let turn = 0; turn < 10; turn++) {
      const { model, times } = failing(httpError(429), httpError(429), httpError(503));
      const session = sessionOf(model);
      expect(await ask(session)).toEqual(OK);
      expect(session.calls).toMatchObject([{ outcome: "ok", attempts: 4 }]);
      const [first, second, third] = times.slice(1).map((time, index) => time - times[index]);
      expect(first > 0 && second >= first && third >= second && third > first).toBe(true);
      firstWaits.add(first);
    }
    expect(firstWaits.size).toBeGreaterThan(1);
  });

  test("is retried no sooner than the server asks", async () => {
    const { model, times } = failing(httpError(429, { responseHeaders: { "retry-after": "2" } }));
    await ask(sessionOf(model));
    expect(times[1]).toBeGreaterThanOrEqual(2_000);
  });

  test.each([400, 10_000])("that lasts is given up on inside a budget of %i ms", async (ms) => {
    const { model, times } = failing(...Array(99).fill(httpError(429)));
    expect(await ask(sessionOf(model, { ms }))).toBeUndefined();
    expect(times.length).toBeGreaterThan(1);
    expect(Date.now()).toBeLessThan(ms);
  });

  test("is not waited out past the budget", async () => {
    const { model } = failing(httpError(429, { responseHeaders: { "retry-after": "60" } }));
    expect(await ask(sessionOf(model))).toBeUndefined();
    expect(Date.now()).toBe(0);
  });
});

test.each([
  ["Workers AI's spent quota", httpError(429, { responseBody: "3036: daily free allocation used up" })],
  ["an endpoint's spent quota", httpError(429, { responseBody: '{"error":{"code":"insufficient_quota"}}' })],
  ["a retired model", httpError(410)],
  ["a wrong key", httpError(401)],
  ["any other error", new Error("Broken")],
])("%s is not retried, nor is that model asked again in the turn", async (_, error) => {
  const { model, times } = failing(error);
  const session = sessionOf(model);
  expect([await ask(session), await ask(session)]).toEqual([undefined, undefined]);
  expect(times).toHaveLength(1);
  expect(session.calls).toMatchObject([{ outcome: "error", error: error.message }]);
});

describe("one budget", () => {
  test("ends a call that hangs and ignores its signal", async () => {
    const session = sessionOf(scriptedModel(faults.hangBefore), { ms: 3_000 });
    expect(await ask(session)).toBeUndefined();
    expect(session.calls).toMatchObject([{ outcome: "timeout", ms: 3_000 }]);
  });

  test("of time is shared by all stages", async () => {
    const slow = () => scriptedModel(() => new Promise((resolve) => setTimeout(resolve, 2_000, OK)));
    const models = { screen: slow(), compose: slow(), judge: slow() };
    const session = new ModelSession(models, { ms: 3_000, tokens: 4_000 });
    for (const stage of Object.keys(models)) await ask(session, stage);
    expect(session.calls).toMatchObject([
      { outcome: "ok" },
      { outcome: "timeout", ms: 1_000 },
      { outcome: "over_budget" },
    ]);
    expect(models.judge.queries).toEqual([]);
  });

  test("of tokens is not overspent by calls side by side", async () => {
    const { model, times } = failing();
    const session = sessionOf(model, { tokens: 2.5 * RESERVED });
    const answers = await Promise.all([1, 2, 3, 4].map(() => session.fill("judge", REQUEST)));
    expect(answers).toEqual([OK, OK, undefined, undefined]);
    expect(times).toHaveLength(2);
  });

  test("of tokens is not overspent by calls in a row, useless ones included", async () => {
    const session = sessionOf(
      scriptedModel(() => "nonsense"),
      { tokens: 200 },
    );
    for (let call = 0; call < 20; call++) await ask(session);
    const spent = session.calls.reduce((sum, call) => sum + call.inputTokens + call.outputTokens, 0);
    expect(spent).toBeGreaterThan(200 - RESERVED);
    expect(spent).toBeLessThanOrEqual(200);
  });

  test("leaves no timer behind, which would keep an object awake", async () => {
    await sessionOf(failing().model).fill("judge", REQUEST);
    expect(vi.getTimerCount()).toBe(0);
  });
});

test.each(["", "Sure!", '{"verdict": "o', "null", "[]", {}, { verdict: "OK" }, { verdict: ["ok"] }, { verdict: true }])(
  "the answer %j counts as none",
  async (garbage) => {
    const session = sessionOf(scriptedModel(() => garbage));
    expect(await ask(session)).toBeUndefined();
    expect(session.calls).toMatchObject([{ outcome: expect.stringMatching(/invalid|error/), attempts: 1 }]);
  },
);

test("a stage uses its own model, else the small one, and none if it is turned off", async () => {
  const named = (name: string) => scriptedModel(() => OK, name);
  const models = { small: named("small"), strong: named("strong"), judge: named("own"), compose: null };
  const session = new ModelSession(models, { ms: 1_000, tokens: 4_000 });
  for (const stage of ["judge", "screen", "compose"]) await ask(session, stage);
  expect(session.calls).toMatchObject([
    { stage: "judge", model: "own" },
    { stage: "screen", model: "small" },
  ]);
});
