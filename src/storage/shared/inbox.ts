import { and, desc, eq, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { InboxQuery } from "../../protocol/requests.ts";
import type { InboxEntry } from "../../turn/conversation/store.ts";
import { inbox } from "./schema.ts";

const PAGE_SIZE = 50;

/** A page of conversations, the most recently changed first. */
export async function readInbox(
  db: DrizzleD1Database,
  { owner, before }: InboxQuery,
): Promise<{ conversations: InboxEntry[]; next?: string }> {
  const [time, id] = before?.split(":") ?? [];
  const isOlder = before ? sql`(${inbox.updatedAt}, ${inbox.id}) < (${Number(time)}, ${id})` : undefined;
  const conversations = await db
    .select()
    .from(inbox)
    .where(and(owner && eq(inbox.owner, owner), isOlder))
    .orderBy(desc(inbox.updatedAt), desc(inbox.id))
    .limit(PAGE_SIZE);
  const last = conversations[PAGE_SIZE - 1];
  return { conversations, next: last && `${last.updatedAt}:${last.id}` };
}
