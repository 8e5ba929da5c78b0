import { sql } from "drizzle-orm";
import { check, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** The result of every write, under its idempotency key. A key names its conversation, so agents can share it. */
export const writes = sqliteTable(
  "shop_writes",
  { key: text().primaryKey(), result: text({ mode: "json" }).notNull(), allowed: integer().notNull() },
  () => [check("precondition_holds", sql`allowed = 1`)],
);
