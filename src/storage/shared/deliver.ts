import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { OutboxItem } from "../../conversation/store.ts";
import { recipes } from "./recipes-schema.ts";
import { memory, phrases } from "./schema.ts";

function statementFor(db: DrizzleD1Database, item: OutboxItem) {
  if (item.type === "memory") return db.insert(memory).values(item.entry).onConflictDoNothing();
  if (item.type === "recipe") {
    const target = [recipes.scope, recipes.agent, recipes.key];
    return db.insert(recipes).values(item.recipe).onConflictDoUpdate({ target, set: item.recipe });
  }
  return db.insert(phrases).values(item.phrase).onConflictDoNothing();
}

/** Writes outbox items to D1 in one batch. Doing so twice changes nothing. */
export async function deliver(db: DrizzleD1Database, items: readonly OutboxItem[]): Promise<void> {
  const [first, ...others] = items.map((item) => statementFor(db, item));
  if (first) await db.batch([first, ...others]);
}
