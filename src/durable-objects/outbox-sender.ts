import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { Conversation } from "../conversation/conversation.ts";
import type { SqliteStore } from "../storage/conversation/sqlite-store.ts";
import { deliver } from "../storage/shared/deliver.ts";
import type { SharedData } from "../storage/shared/shared-data.ts";
import { withDeadline } from "../values/deadline.ts";
import { retry } from "../values/retry.ts";
import type { Announce } from "./inbox-feed.ts";
import { describeError, type Log } from "./log.ts";
import type { PendingWrites } from "./pending-writes.ts";
import { Reporter } from "./reporting.ts";
import { pricesOf, type Settings } from "./settings.ts";

const BATCH_SIZE = 25;
export const D1_TIMEOUT_MS = 10_000;

/** Takes a conversation's news to D1. Each method answers whether all has arrived. */
export class OutboxSender {
  readonly #db: DrizzleD1Database;
  readonly #store: SqliteStore;
  readonly #pendingWrites: PendingWrites;
  readonly #log: Log;
  readonly #reporter: Reporter;

  constructor(shared: SharedData, store: SqliteStore, pendingWrites: PendingWrites, log: Log, announce: Announce) {
    this.#db = shared.db;
    this.#store = store;
    this.#pendingWrites = pendingWrites;
    this.#log = log;
    this.#reporter = new Reporter(shared, store, announce);
  }

  deliverOutbox(): Promise<boolean> {
    return this.#drain(async () => {
      const batch = this.#store.undelivered(BATCH_SIZE);
      const last = batch.at(-1);
      if (!last) return true;
      await deliver(
        this.#db,
        batch.map(({ item }) => item),
      );
      this.#store.markDelivered(last);
      return batch.length < BATCH_SIZE;
    });
  }

  report(conversation: Conversation, settings: Settings): Promise<boolean> {
    return this.#drain(() => this.#reporter.reportNext(conversation, pricesOf(settings)));
  }

  /** It never throws, as an alarm is retried only six times. */
  #drain(sendNext: () => Promise<boolean>): Promise<boolean> {
    const sendAll = async () => {
      try {
        // A step that is given up on may still land, so it stays a pending write of its own.
        for (;;) if (await withDeadline(D1_TIMEOUT_MS, () => this.#pendingWrites.add(retry(sendNext)))) return true;
      } catch (error) {
        this.#log({ level: "warn", event: "outbox_delayed", ...describeError(error) });
        return false;
      }
    };
    return this.#pendingWrites.add(sendAll());
  }
}
