import type { ModelUse, Write } from "./contender.ts";
import type { Conversed } from "./converse.ts";

const DIFFERENCES_SHOWN = 2;
const LONGEST_DIFFERENCE = 120;

type Spent = { calls: number; inputTokens: number; outputTokens: number };
type Usage = Record<string, Spent>;

export interface TaskResult extends Omit<Conversed, "replies"> {
  line: number;
  passed: boolean;
  /** Empty if the database is right. */
  differences: string[];
  /** The strings of `mustSay` that no reply held. */
  unsaid: string[];
  expectedWrites: Write[];
  turns: number;
  usage: Usage;
}

export function usageByStage(uses: readonly (ModelUse & { calls?: number })[]): Usage {
  const usage: Usage = {};
  for (const { stage, calls = 1, inputTokens, outputTokens } of uses) {
    usage[stage] ??= { calls: 0, inputTokens: 0, outputTokens: 0 };
    usage[stage].calls += calls;
    usage[stage].inputTokens += inputTokens;
    usage[stage].outputTokens += outputTokens;
  }
  return usage;
}

export function totalOf(results: TaskResult[]) {
  const count = (holds: (result: TaskResult) => boolean) => results.filter(holds).length;
  const turns = results.flatMap(({ callsPerTurn }) => callsPerTurn);
  const turnsByCalls: Record<number, number> = {};
  for (const calls of turns) turnsByCalls[calls] = (turnsByCalls[calls] ?? 0) + 1;
  return {
    tasks: results.length,
    passed: count(({ passed }) => passed),
    rightDatabase: count(({ differences }) => differences.length === 0),
    saidAll: count(({ unsaid }) => unsaid.length === 0),
    errors: count(({ ending }) => ending === "error"),
    unagreedWrites: results.flatMap(({ unagreed }) => unagreed).length,
    turns: turns.length,
    turnsByCalls,
    usage: usageByStage(
      results.flatMap(({ usage }) => Object.entries(usage).map(([stage, spent]) => ({ stage, ...spent }))),
    ),
  };
}

function describeUsage(usage: Usage): string {
  const stages = Object.entries(usage).map(
    ([stage, { calls, inputTokens, outputTokens }]) => `${stage} ${calls} calls, ${inputTokens}+${outputTokens} tokens`,
  );
  return stages.join("; ") || "no model calls";
}

export function resultLine(result: TaskResult): string {
  const { line, passed, differences, unsaid, unagreed, turns, callsPerTurn, usage, ending, error } = result;
  const shown = differences.slice(0, DIFFERENCES_SHOWN).map((text) => text.slice(0, LONGEST_DIFFERENCE));
  return [
    `${String(line).padStart(3)} ${passed ? "pass" : "FAIL"}`,
    differences.length === 0 ? "database right" : `database differs in ${differences.length}: ${shown.join("; ")}`,
    unsaid.length === 0 ? "said all" : `did not say ${JSON.stringify(unsaid)}`,
    `${unagreed.length} unagreed`,
    `${turns} turns, calls ${JSON.stringify(callsPerTurn)}`,
    describeUsage(usage),
    error ? `${ending}: ${error}` : ending,
  ].join(" | ");
}

export function totalLines(total: ReturnType<typeof totalOf>): string {
  const { tasks, passed, rightDatabase, saidAll, errors, unagreedWrites, turns, turnsByCalls, usage } = total;
  const spread = Object.entries(turnsByCalls).map(([calls, count]) => `${count} with ${calls}`);
  return [
    `${passed} of ${tasks} passed: ${rightDatabase} with the right database, ${saidAll} said all, ${errors} broke off`,
    `Writes without an agreed summary: ${unagreedWrites}`,
    `Customer turns: ${turns}. By their model calls: ${spread.join(", ") || "none"}`,
    `Models: ${describeUsage(usage)}`,
  ].join("\n");
}
