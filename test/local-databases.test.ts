import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openDatabases } from "../src/cli/local-databases.ts";
import { wrangler } from "../src/cli/wrangler.ts";
import { folderWith } from "./import/files.ts";

function projectWith(files, settings = {}) {
  const d1_databases = [{ binding: "DB", database_name: "notes", database_id: "notes", ...settings }];
  const config = JSON.stringify({ name: "notes", compatibility_date: "2026-12-01", d1_databases });
  const folder = folderWith({ "wrangler.json": config, ...files });
  return { folder, config: join(folder, "wrangler.json"), data: join(folder, "data") };
}

async function open({ config, data }) {
  const { env, close } = await openDatabases(config, data);
  onTestFinished(close);
  return env.DB;
}

test("a local database answers and refuses as a D1 binding does", async () => {
  const db = await open(projectWith({ "migrations/1_start.sql": "create table notes (id unique, body);" }));
  const insert = db.prepare("insert into notes values (?, ?)");
  expect(await insert.bind(1, Uint8Array.of(7, 255).buffer).run()).toMatchObject({ meta: { changes: 1 } });
  await expect(db.batch([insert.bind(2, null), insert.bind(1, "again")])).rejects.toThrow(/^D1_ERROR: UNIQUE/);
  expect(() => insert.bind(3, undefined)).toThrow("D1_TYPE_ERROR");

  const select = db.withSession().prepare("select * from notes where id >= ?");
  expect((await select.bind(1).all()).results).toEqual([{ id: 1, body: [7, 255] }]);
  expect((await select.bind(1).raw({ columnNames: true }))[0]).toEqual(["id", "body"]);
  expect([await select.bind(1).first("id"), await select.bind(2).first()]).toEqual([1, null]);
});

test("local migrations carry on from wrangler's, in its order and its table", async () => {
  const settings = { migrations_dir: "steps", migrations_pattern: "steps/*/up.sql", migrations_table: "steps" };
  const files = { "steps/1_start/up.sql": "create table a (x);", "steps/9_b/down.sql": "", "steps/10_c/down.sql": "" };
  const project = projectWith(files, settings);
  await wrangler(
    "d1",
    "migrations",
    "apply",
    "DB",
    "--local",
    "--config",
    project.config,
    "--persist-to",
    project.data,
  );
  writeFileSync(join(project.folder, "steps/9_b/up.sql"), "alter table a rename to b;");
  writeFileSync(join(project.folder, "steps/10_c/up.sql"), "alter table b rename to c;");

  const names = await (await open(project)).prepare("select name from steps order by id").raw();
  expect(names.flat()).toEqual(["1_start/up.sql", "9_b/up.sql", "10_c/up.sql"]);
});
