import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { agentWith } from "../../bench/flows/agent.ts";
import { agentsIn, trainScorers } from "../../src/cli/train-scorers.ts";
import { routerOf } from "../../src/understand/rules/triggers.ts";
import { separator } from "../../src/understand/scorer/svm.ts";
import { scratchFolder } from "../support/type-check-blocks.ts";

vi.mock("../../src/understand/scorer/svm.ts", { spy: true });

const agentAbout = (word: string) =>
  agentWith(Array.from({ length: 80 }, (_, n) => [`about ${word}${n}`, `${word}${n} please`]));

test("an agent that the build has trained is not trained again, until its examples change", () => {
  using folder = scratchFolder("scorers-");
  const file = join(folder.path, "new/scorers.bin");
  trainScorers([agentAbout("topic")], file);
  const [packs, { ino }] = [new Uint8Array(readFileSync(file)).buffer, statSync(file)];

  vi.mocked(separator).mockClear();
  trainScorers([agentAbout("topic")], file);
  expect(statSync(file).ino).toBe(ino);
  expect(routerOf(agentAbout("topic"), packs).scorer.score("about topic7").flow).toBe("flow7");
  expect(separator).not.toHaveBeenCalled();

  expect(routerOf(agentAbout("theme"), packs).scorer.score("about theme7").flow).toBe("flow7");
  trainScorers([agentAbout("theme")], file);
  expect(statSync(file).ino).not.toBe(ino);
});

test("the build finds a file's agents, and names the fix if it finds none", async () => {
  expect(await agentsIn("templates/project/src/agent.ts")).toMatchObject([{ name: "my-agent" }]);
  await expect(agentsIn("templates/project/src/reserve.ts")).rejects.toThrow(/exports no agent.*wrangler\.toml/);
  await expect(agentsIn("src/missing.ts")).rejects.toThrow(/no file "src\/missing\.ts".*wrangler\.toml/);
});
