import { appendFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { retail } from "../../examples/retail/agent.ts";
import { messageOf } from "../../src/agent/errors.ts";
import {
  type ModelEnvironment,
  modelMisconfiguration,
  modelsFromEnvironment,
} from "../../src/models/from-environment.ts";
import { turnOffFetchTimeouts } from "./patient-fetch.ts";
import { prepareTask } from "./play-task.ts";
import { resultLine, type TaskResult, totalLines, totalOf } from "./results.ts";
import { saydoContender } from "./saydo-contender.ts";
import { loadTasks, parseLines } from "./tasks.ts";

const USAGE = `Usage: npm run bench:retail -- --tasks FOLDER --lines 1-44 --out FOLDER

Plays tasks of τ²-bench's retail domain against examples/retail, all at once.

  --tasks FOLDER  holds db.json, tasks.jsonl and customer.md
  --lines LIST    the lines of tasks.jsonl to play, such as 1-44 or 3,7,9
  --out FOLDER    gets a transcript for each line, and results.json

The agent's model:    MODEL_BASE_URL, MODEL_SMALL, MODEL_API_KEY. MODEL_BUDGET_MS replaces a turn's time for it.
The customer's model: CUSTOMER_BASE_URL, CUSTOMER_MODEL, CUSTOMER_API_KEY.`;

function agentFromEnvironment() {
  const variables = process.env as ModelEnvironment;
  const problem = modelMisconfiguration(variables);
  if (problem) throw new Error(problem);
  const ms = Number(process.env.MODEL_BUDGET_MS || retail.budget.ms);
  if (!(ms > 0)) throw new Error("MODEL_BUDGET_MS must be a number of milliseconds above zero.");
  return saydoContender({ ...retail, budget: { ...retail.budget, ms } }, modelsFromEnvironment(variables));
}

function customerFromEnvironment() {
  const { CUSTOMER_BASE_URL: baseURL, CUSTOMER_MODEL: model, CUSTOMER_API_KEY: apiKey } = process.env;
  if (!baseURL || !model) throw new Error("Name the customer's model with CUSTOMER_BASE_URL and CUSTOMER_MODEL.");
  return createOpenAICompatible({ name: "customer", baseURL, apiKey })(model);
}

async function main(): Promise<void> {
  const text = { type: "string" } as const;
  const { tasks: folder, lines, out } = parseArgs({ options: { tasks: text, lines: text, out: text } }).values;
  if (!folder || !lines || !out) throw new Error(USAGE);
  const { tasks, ...source } = loadTasks(folder, parseLines(lines));
  const setting = { ...source, start: agentFromEnvironment(), customerModel: customerFromEnvironment() };
  await turnOffFetchTimeouts();

  const resultsFile = join(out, "results.json");
  mkdirSync(out, { recursive: true });
  rmSync(resultsFile, { force: true });
  const plays = await Promise.all(
    tasks.map((task) => {
      const file = join(out, `${task.line}.txt`);
      writeFileSync(file, "");
      return prepareTask(task, setting, (piece) => appendFileSync(file, piece));
    }),
  );

  const results: TaskResult[] = [];
  await Promise.all(
    plays.map(async (play) => {
      const result = await play();
      console.log(resultLine(result));
      results.push(result);
      results.sort((a, b) => a.line - b.line);
      // After every task, so that a run that is stopped keeps what it has.
      writeFileSync(resultsFile, `${JSON.stringify({ total: totalOf(results), tasks: results }, null, 2)}\n`);
    }),
  );
  const total = totalOf(results);
  console.log(`\n${totalLines(total)}`);
  if (total.errors > 0) process.exitCode = 1;
}

await main().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 2;
});
