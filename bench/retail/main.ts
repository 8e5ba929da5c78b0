import { appendFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { retail } from "../../examples/retail/agent.ts";
import { messageOf } from "../../src/agent/errors.ts";
import { withTime } from "../../src/agent/model-options.ts";
import {
  budgetFromEnvironment,
  type ModelEnvironment,
  modelMisconfiguration,
  modelsFromEnvironment,
} from "../../src/models/from-environment.ts";
import { turnOffFetchTimeouts } from "./patient-fetch.ts";
import { PhraseFile } from "./phrase-file.ts";
import { prepareTask } from "./play-task.ts";
import { type Run, readRun, tableOf } from "./report.ts";
import { describeUsage, resultLine, type TaskResult, totalOf } from "./results.ts";
import { saydoContender } from "./saydo-contender.ts";
import { loadTasks, parseLines } from "./tasks.ts";
import { toolsContender } from "./tool-agent/tools-contender.ts";

const USAGE = `Usage: npm run bench:retail -- --tasks FOLDER --lines 1-44 --out FOLDER [options]
       npm run bench:retail -- --compare RESULTS.json RESULTS.json

Plays tasks of τ²-bench's retail domain, all at once.

  --tasks FOLDER    holds db.json, tasks.jsonl, customer.md and policy.md
  --lines LIST      the lines of tasks.jsonl to play, such as 1-44 or 3,7,9
  --out FOLDER      gets a transcript for each line, and results.json
  --contender NAME  saydo, which is examples/retail (the default), or tools, an AI SDK tool-calling agent
  --phrases FILE    Saydo's phrasebook: loaded at the start if it exists, and saved at the end
  --compare         prints the results of earlier runs side by side

The agent's model:    MODEL_BASE_URL, MODEL_SMALL, MODEL_API_KEY. MODEL_BUDGET_MS replaces Saydo's time for a turn.
The customer's model: CUSTOMER_BASE_URL, CUSTOMER_MODEL, CUSTOMER_API_KEY.`;

function contenderFromEnvironment(name: string, folder: string, phrases: PhraseFile | undefined) {
  const variables = process.env as ModelEnvironment;
  const problem = modelMisconfiguration(variables);
  if (problem) throw new Error(problem);
  const models = modelsFromEnvironment(variables);
  if (name === "saydo") {
    const budget = withTime(retail.budget, budgetFromEnvironment(variables));
    return saydoContender({ ...retail, budget }, models, phrases && (() => phrases.copy()));
  }
  if (name !== "tools") throw new Error(`--contender takes saydo or tools, not "${name}".`);
  if (phrases) throw new Error("--phrases is for --contender saydo.");
  // The best that Saydo would have. It is MODEL_SMALL unless MODEL_STRONG is set.
  if (!models.strong) throw new Error("Name the tool-calling agent's model with MODEL_BASE_URL and MODEL_SMALL.");
  return toolsContender(models.strong, readFileSync(join(folder, "policy.md"), "utf8"));
}

function customerFromEnvironment() {
  const { CUSTOMER_BASE_URL: baseURL, CUSTOMER_MODEL: model, CUSTOMER_API_KEY: apiKey } = process.env;
  if (!baseURL || !model) throw new Error("Name the customer's model with CUSTOMER_BASE_URL and CUSTOMER_MODEL.");
  return createOpenAICompatible({ name: "customer", baseURL, apiKey })(model);
}

async function main(): Promise<void> {
  const text = { type: "string" } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { tasks: text, lines: text, out: text, contender: text, phrases: text, compare: { type: "boolean" } },
  });
  if (values.compare && positionals.length > 0) return console.log(tableOf(positionals.map(readRun)));
  const { tasks: folder, lines, out, contender = "saydo" } = values;
  if (!folder || !lines || !out || values.compare || positionals.length > 0) throw new Error(USAGE);
  const phrases = values.phrases ? new PhraseFile(values.phrases) : undefined;
  const start = contenderFromEnvironment(contender, folder, phrases);
  const { tasks, ...source } = loadTasks(folder, parseLines(lines));
  const setting = { ...source, start, customerModel: customerFromEnvironment() };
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
  const runSoFar = (): Run => ({ contender, total: totalOf(results), tasks: results.map(({ uses, ...task }) => task) });
  await Promise.all(
    plays.map(async (play) => {
      const result = await play();
      console.log(resultLine(result));
      results.push(result);
      results.sort((a, b) => a.line - b.line);
      // After every task, so that a run that is stopped keeps what it has.
      writeFileSync(resultsFile, `${JSON.stringify(runSoFar(), null, 2)}\n`);
    }),
  );
  phrases?.save();
  const run = runSoFar();
  console.log(`\n${tableOf([run])}\n\nModels: ${describeUsage(run.total.usage)}`);
  // The rules would stand in for the model, at no tokens.
  if (run.total.errors > 0 || run.total.unansweredCalls > 0) process.exitCode = 1;
}

await main().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 2;
});
