import { createHash } from "node:crypto";
import { existsSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openDatabases } from "../../src/cli/local-databases.ts";

const SOURCES = [
  "migrations/*.sql",
  "examples/migrations/*.sql",
  "examples/seed.ts",
  "examples/*/data/**/*.*",
  "src/storage/shared/*.ts",
];

/** Migrates the local databases and loads the examples' data, unless nothing has changed since it last did. */
export async function prepareData(directory: string): Promise<void> {
  const stamp = join(directory, "prepared");
  const hash = globSync(SOURCES)
    .sort()
    .reduce((hash, file) => hash.update(readFileSync(file)), createHash("sha256"))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;

  console.log("Preparing the local databases…");
  const { seed } = await import("../../examples/seed.ts");
  const { env, close } = await openDatabases("wrangler.toml", directory);
  await seed(env).finally(close);
  writeFileSync(stamp, hash);
}
