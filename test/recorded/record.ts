// Records anew what a real model answers: MODEL_BASE_URL=… MODEL_SMALL=… node test/recorded/record.ts [PART_OF_A_NAME]
// Read the diff before you commit it, as it becomes what the tests expect.
import { writeFileSync } from "node:fs";
import { wrapLanguageModel } from "ai";
import { turnOffFetchTimeouts } from "../../bench/retail/patient-fetch.ts";
import { openTestData } from "../../src/cli/test-data.ts";
import { modelsFromEnvironment } from "../../src/models/from-environment.ts";
import { fileOf, play, recordingsOf, SUITES } from "./play.ts";

const { small: model } = modelsFromEnvironment(process.env);
if (!model) throw new Error("Set MODEL_BASE_URL and MODEL_SMALL.");

const recorder = (current) =>
  wrapLanguageModel({
    model,
    middleware: {
      async wrapGenerate({ doGenerate, params }) {
        const { stage } = params.providerOptions.saydoCall;
        const { answers } = current();
        answers[stage] ??= [];
        // Calls that run side by side keep the order in which they began.
        const place = answers[stage].push(null) - 1;
        const result = await doGenerate();
        answers[stage][place] = JSON.parse(result.content.map(({ text = "" }) => text).join(""));
        return result;
      },
    },
  });

await turnOffFetchTimeouts();
const { reset, close } = await openTestData();
for (const [name, suite] of Object.entries(SUITES)) {
  const recordings = recordingsOf(name);
  for (const recording of recordings.filter(({ name }) => name.includes(process.argv[2] ?? ""))) {
    recording.outdated = undefined;
    recording.turns = recording.turns.map(({ say }) => ({ say, answers: {} }));
    const played = await play(suite, await reset(suite), recording, recorder);
    recording.turns = recording.turns.map((turn, index) => ({ ...turn, ...played[index] }));
  }
  writeFileSync(fileOf(name), `${JSON.stringify(recordings)}\n`);
}
await close();
