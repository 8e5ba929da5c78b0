import { eq, type SQL, sql } from "drizzle-orm";
import type { BatchItem } from "drizzle-orm/batch";
import { drizzle } from "drizzle-orm/d1";
import { type ActionContext, fail, type ToolContext } from "saydo";
import { writes } from "./schema.ts";

export const database = ({ env }: Pick<ToolContext, "env">) => drizzle(env.EXAMPLES);

export async function recorded<Result>(context: ActionContext): Promise<Result | undefined> {
  const row = await database(context).select().from(writes).where(eq(writes.key, context.idempotencyKey)).get();
  return row?.result as Result | undefined;
}

/** A write stores its key in its own transaction, so the key tells whether it happened. */
export async function reconcile<Result>(_: unknown, context: ActionContext) {
  return (await recorded<Result>(context)) ?? fail("not_done");
}

/**
 * Runs statements in one transaction, if `when` holds and the key is new. A D1 batch cannot branch, so both
 * conditions are constraints on its first row. Undefined means that `when` or a table's check did not hold, and
 * nothing was changed.
 */
export async function writeOnce<Result>(
  context: ActionContext,
  { when, result, statements }: { when: SQL; result: Result; statements: BatchItem<"sqlite">[] },
): Promise<Result | undefined> {
  const db = database(context);
  const record = db.insert(writes).values({ key: context.idempotencyKey, result, allowed: sql`coalesce(${when}, 0)` });
  try {
    await db.batch([record, ...statements]);
    return result;
  } catch (error) {
    if (!/CHECK constraint failed|shop_writes\.key/.test(String(error))) throw error;
    return recorded(context);
  }
}
