import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { anthropic } from "../models/stand-ins/anthropic.ts";
import { KEY, serve } from "../models/stand-ins/serve.ts";
import { test } from "./browser.ts";
import { openConsole } from "./console-page.ts";
import { ROOT, startServer } from "./server.ts";

/** Runs the CLI as somebody who has never logged in to Cloudflare. */
function saydo(args, variables = {}) {
  const home = mkdtempSync(join(tmpdir(), "saydo-home-"));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const offline = {
    CLOUDFLARE_CF_FETCH_ENABLED: "false",
    WRANGLER_SEND_METRICS: "false",
    WRANGLER_HIDE_BANNER: "true",
  };
  const { PATH, NODE_COMPILE_CACHE } = process.env;
  const env = { PATH, NODE_COMPILE_CACHE, HOME: home, XDG_CONFIG_HOME: home, ...offline, ...variables };
  return new Promise((resolve) => {
    execFile(process.execPath, ["src/cli/main.ts", ...args], { cwd: ROOT, env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, output: stdout + stderr }),
    );
  });
}

async function claude() {
  const standIn = await serve(anthropic);
  onTestFinished(standIn.close);
  return { ...standIn, variables: { MODEL_PROVIDER: "anthropic", MODEL_BASE_URL: standIn.url, MODEL_API_KEY: KEY } };
}

test("saydo doctor starts the Worker, calls each stage once, and names the fix for the model that fails", async () => {
  const { variables, requests } = await claude();
  const { code, output } = await saydo(["doctor"], {
    ...variables,
    MODEL_SMALL: "claude-haiku-5-5",
    MODEL_STRONG: "claude-retired",
  });
  const verdicts = Array.from(
    output.matchAll(/^ {2}(ok|FAIL) +(\w+)/gm),
    ([, verdict, subject]) => `${verdict} ${subject}`,
  );
  expect(verdicts, output).toEqual([
    ...["ok bindings", "ok secrets", "ok migrations", "ok worker"],
    ...["ok screen", "ok understand", "ok answer", "ok compose", "ok judge", "ok extract", "FAIL reason"],
  ]);
  expect(output).toMatch(/screen +claude-haiku-5-5, [\d,]+ ms, 100 tokens in/);
  expect(output).toMatch(/does not know the model.*\(HTTP 404\).*Fix: Check the model's name/s);
  expect([code, requests.length]).toEqual([1, 7]);
});

test("a spent credit shows as npm start begins and in the console, until the doctor finds it mended", async () => {
  const { variables, troubles } = await claude();
  troubles.push("quota");
  const { access, remove, output } = await startServer(variables);
  onTestFinished(remove);
  await expect.poll(output).toMatch(/FAIL +model +claude-haiku-5-5.*credit is used up \(HTTP 400\)/s);

  const { page } = await openConsole("admin", { access });
  const banner = page.getByText("The model claude-haiku-5-5 is failing. The quota or credit is used up (HTTP 400).");
  await banner.waitFor();

  const checked = await saydo(["doctor", "--url", access.url]);
  expect(checked).toMatchObject({ code: 0, output: expect.stringContaining("All is well.") });
  await Promise.all([page.waitForResponse("**/v1/operator/models*"), page.reload()]);
  await page.getByRole("navigation").waitFor();
  expect(await banner.count()).toBe(0);
});

test("Workers AI asks for a login, before anything starts", async () => {
  const { code, output } = await saydo(["test", "--live", "examples/shop"], { MODEL_PROVIDER: "workers-ai" });
  expect([code, output]).toEqual([2, expect.stringContaining("npx wrangler login")]);
});
