import { createHash } from "node:crypto";
import { existsSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { wrangler } from "./wrangler.ts";

const DATABASES = ["DB", "EXAMPLES"];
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
  for (const name of DATABASES) await wrangler("d1", "migrations", "apply", name, "--local", "--persist-to", directory);

  const { getPlatformProxy, unstable_readConfig } = await import("wrangler");
  const { seed } = await import("../../examples/seed.ts");
  // A config with only the databases, since the proxy cannot serve the Worker's own Durable Objects or AI.
  const { name, compatibility_date, d1_databases } = unstable_readConfig({ config: "wrangler.toml" });
  const configPath = join(directory, "databases.json");
  writeFileSync(configPath, JSON.stringify({ name, compatibility_date, d1_databases }));
  const proxy = await getPlatformProxy<Cloudflare.Env>({ configPath, persist: { path: join(directory, "v3") } });
  try {
    await seed(proxy.env);
  } finally {
    await proxy.dispose();
  }
  writeFileSync(stamp, hash);
}
