import { globSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { backup, DatabaseSync } from "node:sqlite";
import { setTimeout as pause } from "node:timers/promises";
import { sharedData } from "../storage/shared/shared-data.ts";
import type { Suite } from "../testing/scenario.ts";
import type { TestOptions } from "../testing/test-conversation.ts";
import { openDatabases } from "./local-databases.ts";
import { findConfig } from "./project.ts";

const LOCK_TIMEOUT_MS = 10_000;

export interface TestData {
  /** Puts the databases back to what the suite's set-up left, and returns what a conversation needs of them. */
  reset(suite: Suite): Promise<TestOptions>;
  close(): Promise<void>;
}

/** Copies the databases' files, and returns what puts them back. SQLite's backup does both while workerd has them open. */
async function snapshot(directory: string): Promise<() => Promise<void>> {
  const folder = mkdtempSync(join(directory, "snapshot-"));
  const files = globSync("v3/d1/*/*.sqlite", { cwd: directory }).filter((file) => !file.endsWith("metadata.sqlite"));
  const pairs = files.map((file, index) => ({ live: join(directory, file), saved: join(folder, `${index}.sqlite`) }));
  for (const { live, saved } of pairs) await copy(live, saved);
  return async () => {
    for (const { live, saved } of pairs) await copy(saved, live);
  };
}

/** Workerd may hold a lock for a moment. `backup` has no busy time-out for its target, and fails at once. */
async function copy(from: string, to: string): Promise<void> {
  using source = new DatabaseSync(from, { timeout: LOCK_TIMEOUT_MS });
  for (const deadline = Date.now() + LOCK_TIMEOUT_MS; ; await pause(20)) {
    try {
      await backup(source, to);
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

function storesOf({ DB }: { DB?: D1Database }): TestOptions {
  if (!DB) return {};
  const { catalogCache, knowledge } = sharedData(DB);
  // The database has been put back behind the cache's back.
  catalogCache.forget();
  return { catalogs: catalogCache.reader(), knowledge };
}

/** The D1 databases of the project in the working folder, in a temporary folder of their own. */
export async function openTestData(): Promise<TestData> {
  const directory = mkdtempSync(join(tmpdir(), "saydo-test-"));
  process.once("exit", () => rmSync(directory, { recursive: true, force: true }));
  const config = findConfig();
  const databases = config === undefined ? undefined : await openDatabases(config, directory);
  const env = databases?.env ?? ({} as Cloudflare.Env);
  // A database without migrations has no file until its first query, and its first session adds a table of D1's own.
  for (const database of Object.values<D1Database>({ ...env })) await database.withSession().prepare("select 1").run();
  const empty = await snapshot(directory);
  const restorers = new Map<Suite, () => Promise<void>>();

  return {
    async reset(suite) {
      await (restorers.get(suite) ?? empty)();
      if (!restorers.has(suite)) {
        for (const args of suite.imports ?? []) {
          // The readers of documents are slow to load, and most suites import nothing.
          const { importForTest } = await import("./test-imports.ts");
          await importForTest(env, suite.agent, args);
        }
        await suite.setUp?.({ ...env, ...suite.env }, new Date(suite.now ?? Date.now()).getTime());
        restorers.set(suite, await snapshot(directory));
      }
      return { env, ...storesOf(env) };
    },
    close: async () => databases?.close(),
  };
}
