import { spawnSync } from "node:child_process";
import {
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { gatherFiles } from "../src/cli/build.ts";
import { run as init, writeProject } from "../src/cli/init/index.ts";
import { dependencyOn } from "../src/cli/init/origin.ts";
import { readConfig } from "../src/cli/project.ts";

function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "saydo-project-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries<string>(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

describe("saydo init", () => {
  test.each(["My Agent", "Shop", "1st", "shop-", "my_agent", "café", 'a"b', "a".repeat(51), "saydo"])(
    "refuses the name %s, and makes nothing",
    async (name) => {
      const folder = folderWith();
      await expect(init([join(folder, name)])).rejects.toThrow(/cannot (name a Worker|be called "saydo")/);
      expect(readdirSync(folder)).toEqual([]);
    },
  );

  test("refuses a folder that is not empty, a file, and no folder", async () => {
    const folder = folderWith({ "full/notes.txt": "mine", file: "mine" });
    await expect(init([join(folder, "full")])).rejects.toThrow("is not empty: it holds notes.txt");
    await expect(init([join(folder, "file")])).rejects.toThrow("is a file");
    await expect(init([])).rejects.toThrow("Name one folder");
    expect(readdirSync(join(folder, "full"))).toEqual(["notes.txt"]);
  });

  test("names everything after the project, and pins the versions that Saydo is tested with", async () => {
    const folder = folderWith();
    writeProject(folder, "bistro", "file:vendor/saydo.tgz");
    const { name, d1_databases } = await readConfig(join(folder, "wrangler.toml"));
    expect([name, ...d1_databases.map(({ database_name }) => database_name)]).toEqual([
      "bistro",
      "bistro-saydo",
      "bistro-data",
    ]);
    const { dependencies, devDependencies } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    expect(dependencies).toEqual({ saydo: "file:vendor/saydo.tgz", zod: manifest.dependencies.zod });
    expect(manifest.devDependencies).toMatchObject(devDependencies);
    expect(readFileSync(join(folder, ".gitignore"), "utf8")).toContain(".saydo/");
  });

  test("depends on the commit that npm installed Saydo from", () => {
    const resolved = "git+file:///repositories/saydo#0123abc";
    const folder = folderWith({
      ".package-lock.json": JSON.stringify({ packages: { "node_modules/saydo": { resolved } } }),
    });
    expect(dependencyOn(join(folder, "saydo"), folder)).toBe(resolved);
  });

  test("gives a project the Worker's settings that the examples are tested with", async () => {
    const settingsOf = async (file) => {
      const { compatibility_date, compatibility_flags, vars, ai, durable_objects, migrations, ...rest } =
        await readConfig(file);
      const { triggers, observability, ratelimits, assets } = rest;
      const needs = { compatibility_date, compatibility_flags, vars, ai, durable_objects, migrations };
      return { ...needs, triggers, observability, ratelimits, assets: { ...assets, directory: "" } };
    };
    expect(await settingsOf("templates/project/wrangler.toml")).toEqual(await settingsOf("wrangler.toml"));
  });
});

describe("saydo build", () => {
  const foldersIn = (folder) => ({
    saydo: join(folder, "saydo"),
    own: join(folder, "own"),
    output: join(folder, "out"),
  });
  const SAYDOS = { "saydo/widget.js": "widget", "saydo/_headers": "/console\n  A: b\n" };

  test("joins both sides' files and headers, and drops what is gone", () => {
    const own = { "own/help/index.html": "help", "own/_headers": "/\n  C: d\n" };
    const folders = foldersIn(folderWith({ ...SAYDOS, ...own, "out/old/page.html": "", "out/help/old.html": "" }));
    gatherFiles(folders);
    expect(globSync("**/*", { cwd: folders.output }).sort()).toEqual([
      "_headers",
      "help",
      "help/index.html",
      "widget.js",
    ]);
    expect(readFileSync(join(folders.output, "_headers"), "utf8")).toBe("/console\n  A: b\n\n/\n  C: d\n");
  });

  test("needs no public folder, and refuses a file that would hide one of Saydo's", () => {
    const folders = foldersIn(folderWith(SAYDOS));
    gatherFiles(folders);
    expect(existsSync(join(folders.output, "widget.js"))).toBe(true);
    expect(() => gatherFiles(foldersIn(folderWith({ ...SAYDOS, "own/widget.js": "" })))).toThrow(
      "Saydo serves /widget.js",
    );
  });
});

describe("the saydo command", () => {
  const saydo = (args: string[]) =>
    spawnSync(process.execPath, [resolve("src/cli/bin.js"), ...args], { cwd: folderWith(), encoding: "utf8" });

  test.each(["dev", "deploy", "build"])("%s says when it is run outside a project", (command) => {
    expect(saydo([command])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("There is no wrangler.toml here"),
    });
  });

  test("says what to do on an old Node", () => {
    const old = 'data:text/javascript,Object.defineProperty(process.versions, "node", { value: "20.0.0" })';
    // A copy, because this clone may have fetched a Node of its own.
    const launch = readFileSync("src/cli/launch.js", "utf8");
    const folder = folderWith({ "src/cli/launch.mjs": `${launch}\nruntime();` });
    const command = ["--import", old, join(folder, "src/cli/launch.mjs")];
    const { status, stderr } = spawnSync(process.execPath, command, { env: { PATH: folder }, encoding: "utf8" });
    expect({ status, stderr }).toEqual({
      status: 1,
      stderr: expect.stringMatching(/needs Node 24.*\nInstall Node 24/),
    });
  });
});

test("each entry point leads to one folder: in source, in lib and through its file in src/entries", () => {
  for (const { types, default: entry } of Object.values(manifest.exports)) {
    const folder = entry.replace(/^\.\/src\/entries\/|\.js$/g, "");
    expect(types).toEqual([`./src/${folder}/index.ts`, `./lib/${folder}/index.d.ts`]);
    expect(readFileSync(entry, "utf8")).toBe(`export * from "#code/${folder}/index";\n`);
    expect(existsSync(types[0])).toBe(true);
  }
});
