import { globSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { messageOf } from "../agent/errors.ts";
import { identifier } from "./d1.ts";

/** The part of a wrangler config's entry in `d1_databases` that is about migrations. */
interface MigrationSettings {
  migrations_dir?: string;
  migrations_pattern?: string;
  migrations_table?: string;
}

export interface Migrations {
  /** Where the database lists those that it has had. */
  table: string;
  files: { name: string; path: string; sql: string }[];
}

const numberOf = (name: string): number => (/^\d/.test(name) ? Number.parseInt(name, 10) : Number.MAX_SAFE_INTEGER);

/** The files that `wrangler d1 migrations apply` would take, by its names for them and in its order. */
export function readMigrations(config: string, settings: MigrationSettings): Migrations {
  const { migrations_dir = "migrations", migrations_pattern, migrations_table = "d1_migrations" } = settings;
  const project = dirname(config);
  const folder = resolve(project, migrations_dir);
  const pattern = migrations_pattern ? relative(folder, resolve(project, migrations_pattern)) : "*.sql";
  const files = globSync(pattern, { cwd: folder })
    .map((name) => name.replaceAll(sep, "/"))
    .sort()
    .sort((one, other) => numberOf(one) - numberOf(other))
    .map((name) => ({ name, path: join(folder, name), sql: readFileSync(join(folder, name), "utf8") }));
  return { table: migrations_table, files };
}

/** Keeps wrangler's own table, so either can carry on after the other. Wrangler would start a runtime for each step. */
export async function applyMigrations(db: D1Database, { table, files }: Migrations): Promise<void> {
  const { unstable_splitSqlQuery } = await import("wrangler");
  const list = identifier(table);
  const columns = `id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE, applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL`;
  await db.exec(`CREATE TABLE IF NOT EXISTS ${list} (${columns})`);
  const applied = (await db.prepare(`SELECT name FROM ${list}`).raw()).flat();

  for (const { name, path, sql } of files.filter(({ name }) => !applied.includes(name))) {
    const statements = unstable_splitSqlQuery(sql).map((statement) => db.prepare(statement));
    await db.batch([...statements, db.prepare(`INSERT INTO ${list} (name) VALUES (?)`).bind(name)]).catch((cause) => {
      const reason = messageOf(cause).replace(/^D1_ERROR: /, "");
      throw new Error(`The migration ${relative(".", path)} failed: ${reason}`, { cause });
    });
  }
}
