import { getTableColumns, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { SQLiteTable } from "drizzle-orm/sqlite-core";

/** Adds the rows that are not there yet. D1 binds at most 100 values to a statement, so they travel as one JSON text. */
export function insertRows<Table extends SQLiteTable>(
  db: DrizzleD1Database,
  table: Table,
  rows: Table["$inferInsert"][],
) {
  const columns = Object.keys(getTableColumns(table)).map((name) => sql`value ->> ${name}`);
  const selection = sql`select ${sql.join(columns, sql`, `)} from json_each(${JSON.stringify(rows)}) where true`;
  return db.insert(table).select(selection).onConflictDoNothing();
}
