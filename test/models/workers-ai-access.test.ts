import { expect, test } from "vitest";
import { wranglerDevArguments } from "../../src/cli/local-worker.ts";
import { readConfig } from "../../src/cli/project.ts";
import { openWorkersAi, otherRemoteBindings } from "../../src/cli/workers-ai-access.ts";
import { modelsFromEnvironment } from "../../src/models/from-environment.ts";
import { ModelSession } from "../../src/models/model-session.ts";

test.each([
  [{ MODEL_PROVIDER: "none" }, true],
  [{ MODEL_PROVIDER: "workers-ai", MODEL_BASE_URL: "http://127.0.0.1/v1" }, true],
  [{ MODEL_PROVIDER: "workers-ai" }, false],
  [{ MODEL_PROVIDER: "ollama", MODEL_FALLBACK_PROVIDER: "workers-ai" }, false],
])("with %j wrangler stays off the account: %s", (variables, isLocal) => {
  expect(wranglerDevArguments(variables, {}).includes("--local")).toBe(isLocal);
});

test("the bindings that a remote session would take along are found", async () => {
  const config = await readConfig("wrangler.toml");
  expect(otherRemoteBindings(config)).toEqual([]);
  expect(otherRemoteBindings({ ...config, d1_databases: [{ binding: "DB", remote: true }] })).toEqual(["DB"]);
});

test("a call from this process gets as far as wrangler's binding", async () => {
  const { AI, close } = await openWorkersAi({ remoteBindings: false });
  const session = new ModelSession(modelsFromEnvironment({ MODEL_PROVIDER: "workers-ai", AI }), {
    ms: 50_000,
    tokens: 9_000,
  });
  const request = {
    prompt: { instructions: { task: "Judge." }, data: {} },
    form: { ok: "boolean" },
    maxOutputTokens: 9,
  };
  await session.fill("judge", request).finally(close);
  expect(session.calls).toMatchObject([{ fault: "unreachable", error: expect.stringContaining("run remotely") }]);
});
