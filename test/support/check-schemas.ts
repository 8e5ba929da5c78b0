// Runs before every test file in Node, so that no test can send a schema that a strict mode would refuse.
import { afterAll, expect } from "vitest";
import { strictRefusals } from "./strict-mode.ts";

const generation = await import("../../src/agent/generate.ts");
const { generate } = generation;
const refusals = new Set();

// `vi.mock` would miss the modules that the worker's earlier files have loaded, and a test may restore a spy.
const install = (value) => Object.defineProperty(generation, "generate", { value, configurable: true });

install((model, request, options) => {
  for (const why of strictRefusals(request.schema)) refusals.add(`${options.stage}: ${why}`);
  return generate(model, request, options);
});

afterAll(() => {
  install(generate);
  expect([...refusals], "the schemas that were sent to models pass strict mode").toEqual([]);
});
