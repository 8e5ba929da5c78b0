import { execFile } from "node:child_process";
import { cpSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { codeBlocks } from "./support/code-blocks.ts";
import { scratchFolder, typeErrors } from "./support/type-check-blocks.ts";

const PAGES = ["README.md", ...globSync("docs/*.md")];

test("every TypeScript block in the docs compiles against the public API", async () => {
  const blocks = PAGES.flatMap((page) => codeBlocks(page)).filter(({ language }) => /^(ts|typescript)$/.test(language));
  expect(blocks.length).toBeGreaterThan(25);
  expect(await typeErrors(blocks)).toEqual([]);
});

test("a wrong block is reported with its page and line", async () => {
  const page = ["# Page", "<!-- ts", "const options = {", "...", "};", "-->", "```ts", "a: 1,", "b: money(),", "```"];
  expect(await typeErrors(codeBlocks("page.md", page.join("\n")))).toEqual([
    expect.stringMatching(/^page\.md:9: error TS2554/),
  ]);
});

test("the scenarios of a new project pass, with the files of the first agent's page", async () => {
  using project = scratchFolder("first-agent-");
  cpSync("templates/project", project.path, { recursive: true });
  for (const { file, code } of codeBlocks("docs/first-agent.md")) {
    if (file) writeFileSync(join(project.path, file), code);
  }
  const command = [resolve("src/cli/bin.js"), "test"];
  const { stdout } = await promisify(execFile)(process.execPath, command, { cwd: project.path });
  expect(stdout).toContain("3 passed, 0 failed");
});

test("no page tells anyone to fetch the name saydo from npm's registry", () => {
  const fetching = /\b(?:npx(?: -y| --yes)?|npm (?:exec|install|i|add)(?: -\w+)*) saydo(?![\w.-])/;
  const pages = [...PAGES, "templates/project/README.md"];
  expect(pages.filter((page) => fetching.test(readFileSync(page, "utf8")))).toEqual([]);
});
