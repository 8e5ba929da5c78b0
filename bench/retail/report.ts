import { readFileSync } from "node:fs";
import { rounded } from "../measure.ts";
import type { TaskResult, Total } from "./results.ts";

/** What results.json holds. */
export type Run = { contender: string; total: Total; tasks: Omit<TaskResult, "uses">[] };

const UNCHECKED = "not checked";

const spreadOf = (turnsBy: Record<number, number>) =>
  Object.entries(turnsBy)
    .map(([calls, turns]) => `${calls}: ${turns}`)
    .join(", ");

const ROWS: Record<string, (total: Total) => number | string> = {
  Tasks: (total) => total.tasks,
  Passed: (total) => total.passed,
  "With the right database": (total) => total.rightDatabase,
  "Said all": (total) => total.saidAll,
  "Broke off": (total) => total.errors,
  "Writes without an agreed summary": (total) => total.unagreedWrites ?? UNCHECKED,
  "Figures without a receipt": (total) => total.unbackedFigures ?? UNCHECKED,
  "Customer turns": (total) => total.turns,
  "Model calls": (total) => total.calls,
  "Of those, unanswered": (total) => total.unansweredCalls,
  "Calls in a row, median turn": (total) => total.medianCallsInRow,
  "Turns by calls in a row": (total) => spreadOf(total.turnsByCallsInRow),
  Tokens: (total) => total.tokens,
  "Prompt tokens": (total) => total.inputTokens,
  "Prompt tokens in a repeated prefix": (total) => `${rounded(total.repeatedShare * 100)}%`,
  "Tokens a turn, mean": (total) => total.meanTokensPerTurn,
  "Tokens a turn, median": (total) => total.medianTokensPerTurn,
};

/** A Markdown table with a column for each run. */
export function tableOf(runs: readonly Run[]): string {
  const linesOf = ({ tasks }: Run) => tasks.map(({ line }) => line).join();
  if (new Set(runs.map(linesOf)).size > 1) throw new Error("These runs did not play the same lines.");
  const show = (value: number | string) => (typeof value === "number" ? rounded(value) : value);
  const head = ["Figure", ...runs.map(({ contender }) => contender)];
  const body = Object.entries(ROWS).map(([name, of]) => [name, ...runs.map(({ total }) => show(of(total)))]);
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((row) => row[column]?.length ?? 0)));
  return [head, widths.map((width) => "-".repeat(width)), ...body]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`)
    .join("\n");
}

export function readRun(file: string): Run {
  const run: Run | null = JSON.parse(readFileSync(file, "utf8"));
  if (!run?.contender || !run.total || !run.tasks) throw new Error(`${file} is no results.json of this benchmark.`);
  return run;
}
