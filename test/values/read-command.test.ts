import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { today } from "./found.ts";

function saydoRead(lines: readonly object[], ...args: string[]) {
  const input = lines.map((line) => JSON.stringify({ today, ...line })).join("\n");
  return spawnSync(process.execPath, ["src/cli/main.ts", "read", ...args], { input, encoding: "utf8" });
}

const parsed = (output: string) => JSON.parse(`[${output.trim().split("\n").join()}]`);

test("prints a value or null for each line", () => {
  const { stdout, status } = saydoRead([
    { type: "date", text: "friday" },
    { type: "money", text: "1.098,50 €", locale: "de-AT" },
    { type: "time", text: "at 7" },
    { type: "confirmation", text: "cancel it", question: "Shall I cancel?" },
    { type: "confirmation", text: "no" },
    { type: "confirmation", text: "yes if it's free" },
  ]);
  expect(parsed(stdout)).toEqual(["2027-01-08", 1098.5, null, true, false, null].map((value) => ({ value })));
  expect(status).toBe(0);
});

test("names a bad line and goes on", () => {
  const { stdout, status } = saydoRead([
    { type: "date", text: "demain", locale: "fr" },
    { type: "date", text: "friday", today: "2027-02-30" },
    { type: "number", text: "3" },
  ]);
  expect(parsed(stdout)).toMatchObject([
    { error: { line: 1, detail: expect.stringContaining("en, de") } },
    { error: { line: 2, detail: expect.stringContaining("today") } },
    { value: 3 },
  ]);
  expect(status).toBe(1);
});

test("explains itself", () => {
  expect(saydoRead([], "--help").stdout).toContain("Usage: saydo read");
});
