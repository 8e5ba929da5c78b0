import { existsSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { wrangler } from "./wrangler.ts";

export interface LocalDatabases {
  /** The D1 bindings, and no others. */
  env: Cloudflare.Env;
  close(): Promise<void>;
}

/** Migrates and opens the D1 databases that a wrangler config names, as files under `directory`. */
export async function openDatabases(config: string, directory: string): Promise<LocalDatabases> {
  const { getPlatformProxy, unstable_readConfig } = await import("wrangler");
  const { name, compatibility_date, d1_databases } = unstable_readConfig({ config });
  for (const { binding, migrations_dir = "migrations" } of d1_databases) {
    if (!existsSync(resolve(dirname(config), migrations_dir))) continue;
    await wrangler("d1", "migrations", "apply", binding, "--local", "--config", config, "--persist-to", directory);
  }

  // A config with only the databases, since the proxy cannot serve the Worker's own Durable Objects or AI.
  const configPath = join(directory, "databases.json");
  writeFileSync(configPath, JSON.stringify({ name, compatibility_date, d1_databases }));
  const persist = { path: join(directory, "v3") };
  const proxy = await getPlatformProxy<Cloudflare.Env>({ configPath, persist, remoteBindings: false });
  return { env: proxy.env, close: () => proxy.dispose() };
}
