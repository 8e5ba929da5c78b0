import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { CHECK_LIMITS, checkRequest } from "../../src/protocol/check.ts";

const saydoCheck = (input: string, ...args: string[]) =>
  spawnSync(process.execPath, ["src/cli/main.ts", "check", ...args], { input, encoding: "utf8" });

test("each line gets its verdict, and a bad line an error in its place", () => {
  const lines = [
    '{"draft":"It is booked."}',
    "{",
    '{"draft":1}',
    '{"draft":"Call 415-555-0100.","allow":["415-555-0100"]}',
  ];
  const { stdout, status } = saydoCheck(lines.join("\n"));
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { ok: false, violations: [{ code: "unbacked_action" }] },
    { error: { code: "invalid_json", line: 2 } },
    { error: { code: "invalid_request", line: 3 } },
    { ok: true, receipts: [{ source: "allow" }] },
  ]);
  expect(status).toBe(1);
});

test("--help explains the fields", () => {
  expect(saydoCheck("", "--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("ledger") });
});

test.each([
  [{ state: JSON.parse("[".repeat(20_000) + "]".repeat(20_000)) }, /depth/],
  [{ state: Array(CHECK_LIMITS.values).fill(0) }, /values/],
  [{ state: "x".repeat(CHECK_LIMITS.characters) }, /characters/],
  [{ draft: "x".repeat(CHECK_LIMITS.draftLength + 1) }, /100000/],
  [{ today: "2027-02-30" }, /Must be a day/],
  [{ timeZone: "Mars/Olympus" }, /IANA/],
])("a request beyond a limit is refused by name (%#)", (request, reason) => {
  expect(checkRequest.safeParse({ draft: "Hi", ...request }).error?.message).toMatch(reason);
});
