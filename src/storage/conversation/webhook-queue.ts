import { eq, lte, min } from "drizzle-orm";
import { type DrizzleSqliteDODatabase, drizzle } from "drizzle-orm/durable-sqlite";
import { webhooks } from "./schema.ts";

export type QueuedWebhook = typeof webhooks.$inferSelect;

/** The events that the receiver has not acknowledged. They are added by the commit that causes them. */
export class WebhookQueue {
  readonly #db: DrizzleSqliteDODatabase;

  constructor(storage: DurableObjectStorage) {
    this.#db = drizzle(storage);
  }

  dueBy(time: number, limit: number): QueuedWebhook[] {
    return this.#db.select().from(webhooks).where(lte(webhooks.dueAt, time)).orderBy(webhooks.row).limit(limit).all();
  }

  nextDueAt(): number | undefined {
    const first = this.#db.select({ at: min(webhooks.dueAt) }).from(webhooks);
    return first.get()?.at ?? undefined;
  }

  postpone({ id, attempts }: QueuedWebhook, dueAt: number): void {
    const set = { attempts: attempts + 1, dueAt };
    this.#db.update(webhooks).set(set).where(eq(webhooks.id, id)).run();
  }

  remove({ id }: QueuedWebhook): void {
    this.#db.delete(webhooks).where(eq(webhooks.id, id)).run();
  }
}
