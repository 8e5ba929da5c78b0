import { messageOf } from "../agent/errors.ts";
import type { SqliteStore } from "../storage/conversation/sqlite-store.ts";
import { deliver } from "../storage/shared/deliver.ts";
import type { SharedData } from "../storage/shared/shared-data.ts";
import { withDeadline } from "../values/deadline.ts";

const BATCH_SIZE = 25;
const TIMEOUT_MS = 10_000;

/** Sends the outbox to D1. Returns whether it is empty now. It never throws, as an alarm is retried only six times. */
export async function flushOutbox(store: SqliteStore, { db }: SharedData): Promise<boolean> {
  try {
    for (;;) {
      const batch = store.undelivered(BATCH_SIZE);
      const last = batch.at(-1);
      if (!last) return true;
      await withDeadline(TIMEOUT_MS, () =>
        deliver(
          db,
          batch.map(({ item }) => item),
        ),
      );
      store.markDelivered(last.id);
    }
  } catch (error) {
    console.warn({ event: "outbox_delayed", error: messageOf(error).slice(0, 200) });
    return false;
  }
}
