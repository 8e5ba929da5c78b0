import { eq, ne } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { LIMITS } from "../../protocol/limits.ts";
import type { SavedReply } from "../../protocol/operator-tools.ts";
import { type Problem, problem } from "../../protocol/problem.ts";
import { savedReplies } from "./saved-replies-schema.ts";

export const listReplies = (db: DrizzleD1Database): Promise<SavedReply[]> =>
  db.select().from(savedReplies).orderBy(savedReplies.shortcut);

export async function saveReply(db: DrizzleD1Database, reply: SavedReply): Promise<SavedReply | Problem> {
  const others = await db.$count(savedReplies, ne(savedReplies.shortcut, reply.shortcut));
  if (others >= LIMITS.savedReplies) return problem("conflict", `At most ${LIMITS.savedReplies} replies can be saved.`);
  await db.insert(savedReplies).values(reply).onConflictDoUpdate({ target: savedReplies.shortcut, set: reply });
  return reply;
}

export async function removeReply(db: DrizzleD1Database, shortcut: string): Promise<SavedReply | Problem> {
  const [removed] = await db.delete(savedReplies).where(eq(savedReplies.shortcut, shortcut)).returning();
  return removed ?? problem("not_found", "No saved reply has this shortcut.");
}
