import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { run } from "../../src/cli/route.ts";
import { bikeShop, examplesOf } from "./agents.ts";

const folder = mkdtempSync(join(tmpdir(), "saydo-route-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const lines = examplesOf(bikeShop).map((example) => JSON.stringify(example));
const examples = file("shop.jsonl", `\uFEFF${lines.join("\r\n")}\r\n\r\n`);

it("answers each line, and goes on after a bad one", () => {
  const { stdout, status } = spawnSync(process.execPath, ["src/cli/main.ts", "route", "--examples", examples], {
    input: '{"text":"track my order"}\n{"text":3}\n{"text":"yes"}\n',
    encoding: "utf8",
  });
  expect(stdout.trim().split("\n").map(JSON.parse)).toMatchObject([
    { flow: "track", because: expect.arrayContaining(["order"]) },
    { error: { code: "invalid_request", line: 2 } },
    { flow: null, candidates: [] },
  ]);
  expect(status).toBe(1);
});

it.each([
  [`${lines[0]}\n\nhello`, /line 3: not JSON/],
  ['{"text":"hello"}', /line 1: flow: must be a flow's name, or null/],
  ['{"text":" ","flow":"a"}', /line 1: text: must not be empty/],
  ["\n", /holds no examples/],
])("says what is wrong with the examples %j", async (content, message) => {
  await expect(run(["--examples", file("bad.jsonl", content)])).rejects.toThrow(message);
});

it("says when the examples are missing", async () => {
  await expect(run([])).rejects.toThrow(/with --examples/);
  await expect(run(["--examples", join(folder, "none.jsonl")])).rejects.toThrow(/Cannot read the examples in .*none/);
});
