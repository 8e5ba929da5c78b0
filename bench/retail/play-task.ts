import type { RetailData } from "../../examples/retail/data/seed.ts";
import type { Model } from "../../src/agent/model-options.ts";
import type { StartContender } from "./contender.ts";
import { converse } from "./converse.ts";
import { scenarioOf, simulatedCustomer } from "./customer.ts";
import { runExpected } from "./expected-writes.ts";
import { compareCopies, freshCopy } from "./records.ts";
import { resultLine, type TaskResult, usageByStage } from "./results.ts";
import type { Task } from "./tasks.ts";
import { type Sink, Transcript } from "./transcript.ts";

export interface Setting {
  data: RetailData;
  /** How to play a customer, whatever the task. */
  guidelines: string;
  customerModel: Model;
  start: StartContender;
}

const plain = (text: string) => text.replaceAll(",", "").toLowerCase();

/** Sets up a task's data, and returns what plays it. Setting up blocks the process, which would use up others' time-outs. */
export async function prepareTask(task: Task, setting: Setting, sink: Sink): Promise<() => Promise<TaskResult>> {
  const { data, guidelines, customerModel, start } = setting;
  const [env, expectedEnv] = [await freshCopy(data), await freshCopy(data)];
  const expectedWrites = await runExpected(task, expectedEnv);

  const transcript = new Transcript(sink);
  transcript.add("scenario", scenarioOf(task));
  transcript.addWrites("expected", expectedWrites);
  transcript.add("must say", ...task.mustSay);
  transcript.skipLine();

  return async () => {
    const contender = start(env);
    const customer = simulatedCustomer(customerModel, guidelines, task);
    const { replies, ...conversed } = await converse(customer, contender, transcript);
    const differences = await compareCopies(env, expectedEnv);
    const unsaid = task.mustSay.filter((text) => !replies.some((reply) => plain(reply).includes(plain(text))));
    const result: TaskResult = {
      line: task.line,
      // A conversation that broke off may have changed nothing by luck.
      passed: differences.length === 0 && unsaid.length === 0 && conversed.ending !== "error",
      differences,
      unsaid,
      ...conversed,
      expectedWrites,
      turns: conversed.callsPerTurn.length,
      usage: usageByStage(contender.usage),
      uses: contender.usage,
    };
    transcript.skipLine();
    transcript.add("differs", ...differences);
    transcript.add("result", resultLine(result));
    return result;
  };
}
