import { execFile } from "node:child_process";
import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { createClient } from "saydo/client";
import { expect, onTestFinished, test } from "vitest";
import { ROOT, startServer } from "./server.ts";

const saydo = (...args) => promisify(execFile)(process.execPath, ["src/cli/bin.js", ...args], { cwd: ROOT });

test("the shop's databases are lost and restored, and all three searches work as before", async () => {
  const server = await startServer();
  const { data } = server;
  onTestFinished(server.remove);
  const { url, operatorToken } = server.access;
  async function reply(text) {
    const chat = await createClient({ url }).start({ agent: "shop" });
    return (await chat.send({ text })).messages.at(-1).text;
  }
  async function inboxWith(word) {
    const headers = { authorization: `Bearer ${operatorToken}` };
    return (await (await fetch(`${url}/v1/operator/conversations?search=${word}`, { headers })).json()).conversations;
  }
  const questions = ["How much is the oak standing desk?", "What is your return policy?"];
  const answers = await Promise.all(questions.map(reply));
  expect(answers).toEqual([expect.stringContaining("$549.00"), expect.stringContaining("30 days")]);
  await reply("zeppelin");
  await expect.poll(() => inboxWith("zeppelin")).toHaveLength(1);
  const found = await inboxWith("zeppelin");

  const backup = join(data, "backup");
  await saydo("backup", backup, "--local", "--data", data);
  expect(statSync(join(backup, "DB.sql")).mode & 0o777).toBe(0o600);
  await server.stop();
  rmSync(join(data, "v3/d1"), { recursive: true });
  await saydo("restore", backup, "--local", "--data", data);
  await server.start();

  expect(await inboxWith("zeppelin")).toEqual(found);
  expect(await inboxWith("airship")).toEqual([]);
  expect(await Promise.all(questions.map(reply))).toEqual(answers);
  await reply("airship");
  await expect.poll(() => inboxWith("airship")).toHaveLength(1);
});
