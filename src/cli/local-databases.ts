import { readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { connectToD1 } from "./d1-client.ts";
import { applyMigrations, readMigrations } from "./d1-migrations.ts";
import { PACKAGE_ROOT } from "./package-root.ts";
import { readConfig } from "./project.ts";
import { randomSecret } from "./random-secret.ts";
import { whenChanged } from "./when-changed.ts";
import { WRANGLER } from "./wrangler.ts";

export interface LocalDatabases {
  /** The D1 bindings, and no others. */
  env: Cloudflare.Env;
  close(): Promise<void>;
}

type Project = Awaited<ReturnType<typeof readConfig>>;
type Host = { database(binding: string): D1Database; close(): Promise<void> };

/** Starts a workerd that has the project's databases, in the files where `wrangler dev` looks for them. */
async function startHost({ compatibility_date, d1_databases }: Project, directory: string): Promise<Host> {
  // Wrangler's own copy, so that both write the same format.
  const { Miniflare, convertV4MiniflareOptions }: typeof import("miniflare") = createRequire(WRANGLER)("miniflare");
  const secret = randomSecret();
  const ids = d1_databases.map(({ binding, database_id, preview_database_id }) => [
    binding,
    preview_database_id ?? database_id ?? binding,
  ]);
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      modules: true,
      script: readFileSync(join(PACKAGE_ROOT, "src/cli/d1-host.js"), "utf8"),
      compatibilityDate: compatibility_date,
      compatibilityFlags: ["no_web_socket_compression"],
      host: "127.0.0.1",
      cf: false,
      resourcePersistencePath: join(directory, "v3"),
      d1Databases: Object.fromEntries(ids),
      bindings: { SAYDO_HOST_SECRET: secret },
    }),
  );
  const close = () => miniflare.dispose();
  try {
    return { database: await connectToD1(`ws://${(await miniflare.ready).host}/${secret}`), close };
  } catch (error) {
    await close();
    throw error;
  }
}

const stampOf = (directory: string, binding: string): string => join(directory, "v3/d1", `${binding}.migrated`);

/** Has `migrateLocally` ask the database itself again, as it must once that is replaced. */
export const forgetMigrations = (directory: string, binding: string): void =>
  rmSync(stampOf(directory, binding), { force: true });

/** Asks for the host only if a migration has changed. */
async function migrate(config: string, directory: string, host: () => Promise<Host>): Promise<void> {
  for (const database of (await readConfig(config)).d1_databases) {
    const migrations = readMigrations(config, database);
    if (migrations.files.length === 0) continue;
    const inputs = [JSON.stringify(database), ...migrations.files.flatMap(({ name, sql }) => [name, sql])];
    await whenChanged(stampOf(directory, database.binding), inputs, async () =>
      applyMigrations((await host()).database(database.binding), migrations),
    );
  }
}

/** Brings the D1 databases that a wrangler config names up to date, as files under `directory`. */
export async function migrateLocally(config: string, directory: string): Promise<void> {
  let host: Host | undefined;
  const start = async () => (host ??= await startHost(await readConfig(config), directory));
  await migrate(config, directory, start).finally(() => host?.close());
}

/** Migrates those databases, and opens them. */
export async function openDatabases(config: string, directory: string): Promise<LocalDatabases> {
  const project = await readConfig(config);
  const host = await startHost(project, directory);
  await migrate(config, directory, async () => host).catch(async (error: unknown) => {
    await host.close();
    throw error;
  });
  const env = Object.fromEntries(project.d1_databases.map(({ binding }) => [binding, host.database(binding)]));
  return { env: env as unknown as Cloudflare.Env, close: host.close };
}
