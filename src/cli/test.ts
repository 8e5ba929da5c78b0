import { globSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { explain } from "../testing/explain.ts";
import { play } from "../testing/play.ts";
import type { Scenario } from "../testing/scenario.ts";
import { openTestData } from "./test-data.ts";

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { only: { type: "string" } } });
  const files = positionals.length > 0 ? positionals : globSync("**/*.scenarios.ts", { exclude: ["**/node_modules"] });
  const data = await openTestData();
  const counts = { passed: 0, failed: 0 };
  for (const file of files.sort()) {
    const scenarios: Scenario[] = (await import(resolve(file))).default;
    for (const scenario of scenarios.filter(({ name }) => name.includes(values.only ?? ""))) {
      const played = await play(scenario, { ...(await data.reset(scenario.suite)), agent: scenario.suite.agent });
      counts[played.faults.length > 0 ? "failed" : "passed"] += 1;
      if (played.faults.length > 0) console.log(`FAIL ${file}: ${scenario.name}\n${explain(played)}\n`);
    }
  }
  await data.close();
  console.log(`${counts.passed} passed, ${counts.failed} failed`);
  if (counts.failed > 0) process.exitCode = 1;
}
