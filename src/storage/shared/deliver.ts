import { sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { OutboxItem } from "../../turn/conversation/store.ts";
import { inbox, memory, phrases } from "./schema.ts";

function statementFor(db: DrizzleD1Database, item: OutboxItem) {
  if (item.type === "memory") return db.insert(memory).values(item.entry).onConflictDoNothing();
  if (item.type === "phrase") return db.insert(phrases).values(item.phrase).onConflictDoNothing();
  const { entry } = item;
  const set = { ...entry, needsReview: sql`${inbox.needsReview} or excluded.needs_review` };
  return db.insert(inbox).values(entry).onConflictDoUpdate({ target: inbox.id, set });
}

/** Writes outbox items to D1 in one batch. Doing so twice changes nothing. */
export async function deliver(db: DrizzleD1Database, items: readonly OutboxItem[]): Promise<void> {
  const [first, ...others] = items.map((item) => statementFor(db, item));
  if (first) await db.batch([first, ...others]);
}
