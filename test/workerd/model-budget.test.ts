import { env } from "cloudflare:workers";
import { scriptedModel } from "saydo/testing";
import { expect, onTestFinished, test } from "vitest";
import { sum } from "../../bench/measure.ts";
import { seed } from "../../examples/seed.ts";
import { seedShop } from "../../examples/shop/data/seed.ts";
import { sharedData } from "../../src/storage/shared/shared-data.ts";
import { play } from "../../src/testing/play.ts";
import { modelThatReads } from "../support/models.ts";
import { Chat } from "./harness/chat.ts";
import { deploy } from "./harness/worker.ts";

const files = import.meta.glob("../../examples/shop/scenarios/*.scenarios.ts", { eager: true, import: "default" });
/** Every third, which keeps the test short and takes some of each file. */
const scenarios = Object.values(files)
  .flat()
  .filter((_, index) => index % 3 === 0);

async function spentATurn(phrases) {
  const { catalogs, knowledge } = sharedData(env.DB);
  const models = { small: modelThatReads() };
  const traces = [];
  for (const scenario of scenarios) {
    const tables = ["stock", "orders", "order_items", "visits"];
    await env.EXAMPLES.batch(tables.map((table) => env.EXAMPLES.prepare(`delete from shop_${table}`)));
    await seedShop(env, Date.parse(scenario.suite.now));
    const given = { agent: scenario.suite.agent, env, catalogs, knowledge, models, phrases, blindly: true };
    traces.push(...(await play(scenario, given)).exchanges.flatMap(({ turn }) => turn?.trace ?? []));
  }
  const calls = traces.flatMap((trace) => trace.calls);
  return {
    calls: calls.length / traces.length,
    tokens: sum(traces.map(({ tokens }) => tokens)) / traces.length,
    stages: new Set(calls.map(({ stage }) => stage)),
  };
}

test("once warm, a turn of the shop's scenarios takes at most 1 model call and 1,000 tokens", async () => {
  await seed(env);
  const phrases = new Map();
  const [cold, warm] = [await spentATurn(phrases), await spentATurn(phrases)];
  expect(cold.stages).toContain("compose");
  expect(warm.stages).toEqual(new Set(["screen", "understand"]));
  expect(warm.calls).toBeLessThanOrEqual(1);
  expect(warm.tokens).toBeLessThanOrEqual(1_000);
});

test("MODEL_BUDGET_MS replaces an agent's own time, down and up", async () => {
  onTestFinished(() => delete env.MODEL_BUDGET_MS);
  async function callWith(variable: string, ms: number, understand) {
    env.MODEL_BUDGET_MS = variable;
    deploy({
      budget: { ms },
      models: { small: modelThatReads(), understand: scriptedModel(understand), compose: null },
    });
    const chat = await Chat.start();
    await chat.say("my study is so gloomy these days");
    return (await chat.inspect()).traces[0].calls.find(({ stage }) => stage === "understand");
  }
  const never = () => new Promise(() => undefined);
  const slowly = () => new Promise((resolve) => setTimeout(resolve, 30, { proposals: [] }));
  expect(await callWith("25", 600_000, never)).toMatchObject({ outcome: "timeout", error: "No answer within 25 ms." });
  expect(await callWith("600000", 1, slowly)).toMatchObject({ outcome: "ok" });
});
