import { median, sum } from "../measure.ts";
import type { ModelUse, Write } from "./contender.ts";
import type { Conversed } from "./converse.ts";
import { repeatedTokens } from "./repeated-prefix.ts";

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
  /** Too long for results.json. */
  uses: readonly ModelUse[];
}

export function usageByStage(uses: readonly ModelUse[]): Usage {
  const usage: Usage = {};
  for (const { stage, inputTokens, outputTokens } of uses) {
    usage[stage] ??= { calls: 0, inputTokens: 0, outputTokens: 0 };
    usage[stage].calls += 1;
    usage[stage].inputTokens += inputTokens;
    usage[stage].outputTokens += outputTokens;
  }
  return usage;
}

/** Null if no task was checked for them. */
function countFaults(lists: (string[] | undefined)[]): number | null {
  return lists.some(Boolean) ? sum(lists.map((list) => list?.length ?? 0)) : null;
}

function tally(values: number[]): Record<number, number> {
  const counts: Record<number, number> = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

export function totalOf(results: TaskResult[]) {
  const count = (holds: (result: TaskResult) => boolean) => results.filter(holds).length;
  const uses = results.flatMap((result) => result.uses);
  const inRow = results.flatMap(({ callsInRowPerTurn }) => callsInRowPerTurn);
  const turnTokens = results.flatMap(({ tokensPerTurn }) => tokensPerTurn);
  const inputTokens = sum(uses.map((use) => use.inputTokens));
  return {
    tasks: results.length,
    passed: count(({ passed }) => passed),
    rightDatabase: count(({ differences }) => differences.length === 0),
    saidAll: count(({ unsaid }) => unsaid.length === 0),
    errors: count(({ ending }) => ending === "error"),
    unagreedWrites: countFaults(results.map(({ unagreed }) => unagreed)),
    unbackedFigures: countFaults(results.map(({ unbacked }) => unbacked)),
    turns: inRow.length,
    calls: uses.length,
    unansweredCalls: uses.filter((use) => use.inputTokens === 0).length,
    turnsByCalls: tally(results.flatMap(({ callsPerTurn }) => callsPerTurn)),
    turnsByCallsInRow: tally(inRow),
    medianCallsInRow: median(inRow) || 0,
    tokens: inputTokens + sum(uses.map((use) => use.outputTokens)),
    inputTokens,
    repeatedShare: repeatedTokens(uses) / inputTokens || 0,
    meanTokensPerTurn: sum(turnTokens) / turnTokens.length || 0,
    medianTokensPerTurn: median(turnTokens) || 0,
    usage: usageByStage(uses),
  };
}

export type Total = ReturnType<typeof totalOf>;

export function describeUsage(usage: Usage): string {
  const stages = Object.entries(usage).map(
    ([stage, { calls, inputTokens, outputTokens }]) => `${stage} ${calls} calls, ${inputTokens}+${outputTokens} tokens`,
  );
  return stages.join("; ") || "no model calls";
}

export function resultLine(result: TaskResult): string {
  const { line, passed, differences, unsaid, unagreed, unbacked, turns, callsInRowPerTurn, usage, ending, error } =
    result;
  const shown = differences.slice(0, DIFFERENCES_SHOWN).map((text) => text.slice(0, LONGEST_DIFFERENCE));
  return [
    `${String(line).padStart(3)} ${passed ? "pass" : "FAIL"}`,
    differences.length === 0 ? "database right" : `database differs in ${differences.length}: ${shown.join("; ")}`,
    unsaid.length === 0 ? "said all" : `did not say ${JSON.stringify(unsaid)}`,
    ...(unagreed ? [`${unagreed.length} unagreed`] : []),
    ...(unbacked ? [`${unbacked.length} unbacked`] : []),
    `${turns} turns, calls in a row ${JSON.stringify(callsInRowPerTurn)}`,
    describeUsage(usage),
    error ? `${ending}: ${error}` : ending,
  ].join(" | ");
}
