// The shop's scenarios on a real model, beside an AI SDK tool-calling agent: tokens, tasks done and mistakes.

import type { Model } from "../src/agent/model-options.ts";
import { openTestData } from "../src/cli/test-data.ts";
import { modelMisconfiguration, modelsFromEnvironment } from "../src/models/from-environment.ts";
import { report, sum, type Target } from "./measure.ts";
import { options } from "./options.ts";
import { TOKENS_A_TURN } from "./page/cost.ts";
import { type Contestant, converse, saydo, scenariosBy } from "./tokens/contest.ts";
import { counted, seesTools } from "./tokens/counted-model.ts";
import { isCompleted, unbackedClaims, writesIn, wrongWrites } from "./tokens/judge.ts";
import { toolAgent } from "./tokens/tool-agent.ts";

const { MODEL_BASE_URL, MODEL_API_KEY, MODEL_SMALL } = process.env;
if (!MODEL_BASE_URL) {
  console.log("Skipped: it needs a model. Set MODEL_BASE_URL and MODEL_SMALL, as docs/performance.md shows.");
  process.exit();
}
const variables = { MODEL_BASE_URL, MODEL_API_KEY, MODEL_SMALL };
const { small } = modelMisconfiguration(variables) ? {} : modelsFromEnvironment(variables);
if (!small) throw new Error(modelMisconfiguration(variables));
const real: Model = small;
if (!(await seesTools(real))) {
  throw new Error("The endpoint leaves tools out of the prompt. Give it a chat template such as bench/tokens/*.jinja.");
}

const data = await openTestData();
const all = await scenariosBy(options.seed);
// Those with the same system prompt go together, so that a local server can keep it cached.
const sample = all.slice(0, options.sample).sort((a, b) => Number(!a.options.customer) - Number(!b.options.customer));
const tasks = sample.map((scenario) => ({ scenario, wanted: [] as string[] }));
const turns = sum(tasks.map(({ scenario }) => scenario.beats.length));

async function enter(who: string, contestant: (model: Model) => Contestant) {
  const { model, spent } = counted(real);
  const score = { completed: 0, wrong: 0, unbacked: 0 };
  for (const { scenario, wanted } of tasks) {
    const transcript = await converse(data, scenario, contestant(model));
    const [wrong, unbacked] = [wrongWrites(transcript, wanted), unbackedClaims(transcript)];
    score.completed += Number(wanted.length > 0 && isCompleted(transcript, wanted));
    score.wrong += wrong.length;
    score.unbacked += unbacked.length;
    if (options.transcripts) {
      const lines = transcript.exchanges.map(({ said, reply }) => `> ${said}\n${reply}`);
      console.log([`\n== ${who}: ${scenario.name}`, ...lines].join("\n"), {
        wanted,
        wrote: writesIn(transcript),
        unbacked,
      });
    }
  }
  if (spent.failed > 0) throw new Error(`${spent.failed} of the ${spent.calls} calls by ${who} failed.`);
  return { who, ...spent, ...score, tokens: spent.input + spent.output };
}

type Entry = Awaited<ReturnType<typeof enter>>;

function reportEntry(entry: Entry, targets: Partial<Record<"calls" | "tokens" | "completed" | "mistakes", Target>>) {
  const { who } = entry;
  report(`${who}: model calls a turn`, entry.calls / turns, "", targets.calls);
  report(`${who}: tokens a turn`, entry.tokens / turns, "", targets.tokens);
  report(`${who}: tasks completed`, entry.completed, "", targets.completed);
  report(`${who}: wrong writes`, entry.wrong, "", targets.mistakes);
  report(`${who}: unbacked claims`, entry.unbacked, "", targets.mistakes);
}

try {
  // Without a model the scenarios pass their own checks, so the database then holds what each customer wanted.
  for (const task of tasks) task.wanted = writesIn(await converse(data, task.scenario, saydo({})));
  report(`Scenarios played on ${real.modelId}, of ${all.length}, with seed ${options.seed}`, tasks.length, "");
  report("Their turns", turns, "");
  report("Tool-calling agent: the most tokens of one answer", options.reply, "");
  report("Their tasks: those that end in a write", tasks.filter(({ wanted }) => wanted.length > 0).length, "");

  const peer = await enter("Tool-calling agent", (model) => (setting) => toolAgent(model, setting, options.reply));
  reportEntry(peer, {});
  report(`${peer.who}: tool calls in all`, peer.toolCalls, "");

  const phrases = new Map();
  const withPhrasebook = (model: Model) => saydo({ models: { small: model }, phrases });
  const sound = { completed: { min: peer.completed }, mistakes: { max: 0 } };

  const cold = await enter("Saydo, cold", withPhrasebook);
  reportEntry(cold, sound);
  report(`${cold.who}: tokens ÷ the agent's`, cold.tokens / peer.tokens, "×", { max: 0.5 });

  const warm = await enter("Saydo, warm", withPhrasebook);
  reportEntry(warm, { ...sound, calls: { max: 1 }, tokens: { max: 1_000 } });
  report(`${warm.who}: tokens ÷ the agent's`, warm.tokens / peer.tokens, "×", { max: 0.2 });
  report(TOKENS_A_TURN.input, warm.input / turns, "");
  report(TOKENS_A_TURN.output, warm.output / turns, "");
} finally {
  await data.close();
}
