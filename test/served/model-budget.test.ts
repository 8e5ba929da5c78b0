import { createClient } from "saydo/client";
import { expect, onTestFinished, test } from "vitest";
import { startModel } from "./console-model.ts";
import { startServer } from "./server.ts";

test("npm start takes MODEL_BUDGET_MS from its environment", async () => {
  const model = await startModel();
  onTestFinished(model.close);
  const { access, remove } = await startServer({ ...model.variables, MODEL_BUDGET_MS: "3000" });
  onTestFinished(remove);
  onTestFinished(model.hold().release);

  const { key, send } = await createClient(access).start({ agent: "shop" });
  await send({ text: "my study is so gloomy these days" });

  const headers = { authorization: `Bearer ${access.operatorToken}` };
  const { traces } = await (await fetch(`${access.url}/v1/operator/conversations/${key.id}`, { headers })).json();
  const { outcome, error } = traces[0].calls.find(({ stage }) => stage === "understand");
  expect(outcome).toBe("timeout");
  expect(Number(/within (\d+) ms/.exec(error)[1])).toBeLessThanOrEqual(3_000);
});
