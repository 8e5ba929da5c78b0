import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { folderWith } from "../import/files.ts";

const IMPORTS = `import { suite } from "${pathToFileURL("src/testing/index.ts")}";
  import { kiosk } from "${pathToFileURL("test/scenarios/kiosk.ts")}";`;

const project = mkdtempSync(join(tmpdir(), "saydo-project-"));
afterAll(() => rmSync(project, { recursive: true }));

function saydoTest(args, { cwd = project, ...variables } = {}) {
  const options = { cwd, env: { ...process.env, MODEL_BASE_URL: "", ...variables } };
  return new Promise((done) => {
    execFile(process.execPath, [resolve("src/cli/main.ts"), "test", ...args], options, (error, stdout, stderr) =>
      done({ code: error?.code ?? 0, stdout, stderr, last: stdout.trimEnd().split("\n").at(-1) }),
    );
  });
}

mkdirSync(join(project, "node_modules"));
writeFileSync(join(project, "node_modules/other.scenarios.ts"), "throw new Error('Not ours.');");
mkdirSync(join(project, "inner/scenarios"), { recursive: true });
writeFileSync(join(project, "inner/wrangler.toml"), "");
writeFileSync(join(project, "inner/scenarios/other.scenarios.ts"), "throw new Error('Not ours.');");
writeFileSync(join(project, "nothing.ts"), "export default 3;");
writeFileSync(
  join(project, "kiosk.scenarios.ts"),
  `${IMPORTS}
  const scenario = suite(kiosk());
  export default [
    scenario("is asked how many").say("tickets").asks("count"),
    scenario("pays nothing").say("2 tickets").replies("free"),
  ];`,
);

it("names the migration whose SQL fails", async () => {
  const cwd = folderWith({
    "wrangler.toml": `name = "kiosk"
      compatibility_date = "2025-01-01"
      d1_databases = [{ binding = "DATA", database_name = "data", database_id = "data" }]`,
    "migrations/0001_good.sql": "create table a (x);",
    "migrations/0002_bad.sql": "creat table b (x);",
    "migrations/0003_later.sql": "create table c (x);",
    "kiosk.scenarios.ts": `${IMPORTS} export default [suite(kiosk())("asks").say("tickets").asks("count")];`,
  });
  const { code, stderr } = await saydoTest([], { cwd });
  expect(stderr).toContain('The migration migrations/0002_bad.sql failed: near "creat": syntax error');
  expect(code).toBe(2);
});

/** An OpenAI-compatible endpoint that gives every call the same answer. */
async function modelAnswering(status, body) {
  const server = createServer((_, response) => {
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return { MODEL_BASE_URL: `http://127.0.0.1:${server.address().port}/v1`, MODEL_SMALL: "tiny" };
}

describe("saydo test", () => {
  it("passes the examples' scenarios", async () => {
    const { code, stdout, stderr, last } = await saydoTest([], { cwd: "." });
    expect(last, stdout + stderr).toMatch(/^\d{2,} passed, 0 failed$/);
    expect(code).toBe(0);
  });

  it("finds the scenarios outside node_modules and inner projects, and exits with 1 if one fails", async () => {
    const { code, stdout, last } = await saydoTest([]);
    expect(stdout).toMatch(/FAIL pays nothing\n\n +customer +2 tickets/);
    expect([code, last]).toEqual([1, "1 passed, 1 failed"]);
  });

  it("starts every scenario from what its own suite set up", async () => {
    const cwd = join(project, ".with-data");
    mkdirSync(cwd);
    const d1_databases = [{ binding: "NOTES", database_name: "notes" }];
    const config = { name: "kiosk", compatibility_date: "2026-12-01", d1_databases };
    writeFileSync(join(cwd, "wrangler.json"), JSON.stringify(config));
    writeFileSync(
      join(cwd, "data.scenarios.ts"),
      `${IMPORTS}
      import assert from "node:assert";
      const setUp = ({ NOTES }) => NOTES.exec("create virtual table notes using fts5(text)");
      const [one, other] = [suite(kiosk(), { setUp }), suite(kiosk(), { setUp })];
      export default [one, other, one].map((scenario) =>
        scenario("adds a note")
          .meanwhile(({ NOTES }) => NOTES.exec("insert into notes values ('hello')"))
          .check(async ({ env }) => assert.equal(await env.NOTES.prepare("select count(*) n from notes('hello')").first("n"), 1)),
      );`,
    );
    const { stdout, stderr, last } = await saydoTest([], { cwd });
    expect(last, stdout + stderr).toBe("3 passed, 0 failed");
  });

  it("loads a suite's imports as saydo import would", async () => {
    const cwd = join(project, ".with-imports");
    mkdirSync(join(cwd, "pages"), { recursive: true });
    const d1_databases = [{ binding: "DB", database_name: "shop", migrations_dir: resolve("migrations") }];
    const config = { name: "shop", compatibility_date: "2026-12-01", d1_databases };
    writeFileSync(join(cwd, "wrangler.json"), JSON.stringify(config));
    writeFileSync(join(cwd, "items.csv"), "SKU;Label\nh;Garden Hammock");
    writeFileSync(join(cwd, "pages/deposit.md"), "# Is there a deposit?\n\nWe take none.");
    writeFileSync(
      join(cwd, "imports.scenarios.ts"),
      `${IMPORTS}
      import { shop } from "${pathToFileURL("examples/shop/agent.ts")}";
      const scenario = suite(shop, { imports: [["items.csv", "--column", "name=Label"], ["pages"]] });
      export default [
        scenario("imported item").say("order a hammock").called("priceItems", { items: [{ id: "h" }] }, "failed"),
        scenario("imported page").say("is there a deposit?").replies("We take none."),
      ];`,
    );
    const { stdout, stderr, last } = await saydoTest(["--only", "imported"], { cwd });
    expect(last, stdout + stderr).toBe("2 passed, 0 failed");
  });

  it("runs only those that are named", async () => {
    const { code, last } = await saydoTest(["kiosk.scenarios.ts", "--only", "How Many"]);
    expect([code, last]).toEqual([0, "1 passed, 0 failed"]);
  });

  it.each([
    [["--repeat", "0"], /--repeat takes a whole number/],
    [["--live"], /--live needs MODEL_BASE_URL/],
    [["--only", "unicorn"], /No scenario's name holds "unicorn"/],
    [["missing.ts"], /no file or folder "missing.ts"/],
    [["nothing.ts"], /must export an array of scenarios/],
  ])("exits with 2 on %j", async (args, message) => {
    expect(await saydoTest(args)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  });

  it("reports pass^k, calls and tokens of a live model", async () => {
    const message = { role: "assistant", content: "{}" };
    const usage = { prompt_tokens: 30, completion_tokens: 10 };
    const model = await modelAnswering(200, { choices: [{ message, finish_reason: "stop" }], usage });
    const { stdout, last } = await saydoTest(["--live", "--repeat", "3"], model);
    expect(stdout).toContain("FAIL pays nothing (held in 0 of 3 runs)");
    expect(stdout).toContain("pass^3: 50.0% (1 of 2 held in every run)");
    const [, calls, tokens] = stdout.match(/A turn: ([\d.]+) model calls, (\d+) tokens \(6 turns\)/).map(Number);
    expect(calls).toBeGreaterThan(0);
    expect(tokens).toBeCloseTo(calls * 40, -0.5);
    expect(last).toBe("1 passed, 1 failed");
  });

  it("does not pass on the rules alone when the live model never answers", async () => {
    const model = await modelAnswering(401, { error: { message: "Wrong key" } });
    const { code, stderr } = await saydoTest(["--live", "--only", "how many"], model);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/answered none of \d+ calls: .*Wrong key/)]);
  });
});
