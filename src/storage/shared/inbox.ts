import { desc, inArray, lt, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { InboxPage, InboxQuery } from "../../protocol/operator.ts";
import { matchOf } from "./inbox-terms.ts";
import { inbox } from "./schema.ts";

const PAGE_SIZE = 50;

/** A page of conversations, the one with the latest message first. */
export async function readInbox(db: DrizzleD1Database, query: InboxQuery): Promise<InboxPage> {
  const { before = Number.MAX_SAFE_INTEGER } = query;
  const match = matchOf(query);
  // The index is in the inbox's order, so it stops after one page.
  // D1 binds a number as a real, and FTS5 seeks only to an integer.
  const found = sql`(
    select rowid from inbox_search where inbox_search match ${match} and rowid < cast(${before} as integer)
    order by rowid desc limit ${PAGE_SIZE})`;
  const rows = await db
    .select({ place: inbox.place, entry: inbox.entry })
    .from(inbox)
    .where(match ? inArray(inbox.place, found) : lt(inbox.place, before))
    .orderBy(desc(inbox.place))
    .limit(PAGE_SIZE);
  return { conversations: rows.map(({ entry }) => entry), next: rows[PAGE_SIZE - 1]?.place.toString() };
}
