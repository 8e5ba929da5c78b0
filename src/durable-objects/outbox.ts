import type { DrizzleD1Database } from "drizzle-orm/d1";
import { messageOf } from "../agent/errors.ts";
import type { SqliteStore } from "../storage/conversation/sqlite-store.ts";
import { deliver } from "../storage/shared/deliver.ts";
import { withDeadline } from "../values/deadline.ts";

const BATCH_SIZE = 25;
const TIMEOUT_MS = 10_000;

/** Sends the outbox's next items to D1, and answers whether those were the last. */
export async function deliverNext(db: DrizzleD1Database, store: SqliteStore): Promise<boolean> {
  const batch = store.undelivered(BATCH_SIZE);
  const last = batch.at(-1);
  if (!last) return true;
  await deliver(
    db,
    batch.map(({ item }) => item),
  );
  store.markDelivered(last.id);
  return batch.length < BATCH_SIZE;
}

/** Sends until all is sent, and answers whether it is. It never throws, as an alarm is retried only six times. */
export async function drain(sendNext: () => Promise<boolean>): Promise<boolean> {
  try {
    for (;;) if (await withDeadline(TIMEOUT_MS, sendNext)) return true;
  } catch (error) {
    // A query's own error would repeat its parameters, which hold what customers wrote.
    const cause = error instanceof Error ? (error.cause ?? error) : error;
    console.warn({ event: "outbox_delayed", error: messageOf(cause).slice(0, 200) });
    return false;
  }
}
