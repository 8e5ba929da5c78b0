import { readFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import * as z from "zod";
import { messageOf } from "../agent/errors.ts";
import { parseJson } from "../protocol/parse.ts";
import { isProblem } from "../protocol/problem.ts";
import { type Example, trainScorer } from "../understand/scorer/index.ts";
import { answerLines } from "./json-lines.ts";

const USAGE = `Usage: saydo route --examples FILE

Learns flows from examples, then routes each line of standard input. No model takes part.

  --examples FILE  JSON Lines of {"text": "Where is my parcel?", "flow": "track"}.
                   A null flow is a negative control: text that must start no flow.

In:   {"text": "wheres my parcle"}
Out:  {"flow": "track", "candidates": [{"flow": "track", "score": 0.97}], "because": ["parcle"]}

The flow is null when the scorer abstains.`;

const exampleSchema = z.object({
  text: z.string().trim().min(1, "must not be empty"),
  flow: z.string("must be a flow's name, or null for a negative control").min(1, "must not be empty").nullable(),
});

async function readExamples(file: string): Promise<Example[]> {
  const content = await readFile(file, "utf8").catch((error: unknown) => {
    throw new Error(`Cannot read the examples in ${file}: ${messageOf(error)}`);
  });
  const examples = content.split("\n").flatMap((line, index) => {
    if (line.trim() === "") return [];
    const example = parseJson(exampleSchema, line.trim());
    if (!isProblem(example)) return [example];
    const fault = example.code === "invalid_json" ? "not JSON" : example.detail;
    throw new Error(`${file}, line ${index + 1}: ${fault}. Each line holds one {"text", "flow"} object.`);
  });
  if (examples.length === 0) throw new Error(`${file} holds no examples.`);
  return examples;
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: { examples: { type: "string" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help) return console.log(USAGE);
  if (!values.examples) throw new Error(`Name a file of examples with --examples.\n\n${USAGE}`);

  const scorer = trainScorer(await readExamples(values.examples));
  await answerLines(z.object({ text: z.string() }), ({ text }) => {
    const { flow = null, candidates, because } = scorer.score(text);
    return {
      flow,
      candidates: candidates.map(({ flow, score }) => ({ flow, score: Number(score.toFixed(3)) })),
      because,
    };
  });
}
