import { eq, lte, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { Operators } from "../../protocol/operator.ts";
import { loginAttempts, operators } from "./schema.ts";

const forgetAttempts = (db: DrizzleD1Database, name: string) =>
  db.delete(loginAttempts).where(eq(loginAttempts.name, name));

export function d1Operators(db: DrizzleD1Database) {
  return {
    async list(): Promise<Operators> {
      const { name, createdAt } = operators;
      return { operators: await db.select({ name, createdAt }).from(operators).orderBy(name) };
    },

    async passwordHashOf(name: string): Promise<string | undefined> {
      return (await db.select().from(operators).where(eq(operators.name, name)).get())?.passwordHash;
    },

    async save(name: string, passwordHash: string): Promise<void> {
      const upsert = db
        .insert(operators)
        .values({ name, passwordHash, createdAt: Date.now() })
        .onConflictDoUpdate({ target: operators.name, set: { passwordHash } });
      await db.batch([upsert, forgetAttempts(db, name)]);
    },

    /** Whether there was such an operator. */
    async remove(name: string): Promise<boolean> {
      return (await db.delete(operators).where(eq(operators.name, name)).returning()).length > 0;
    },

    /** Counts a login before it is checked, so that guesses in parallel count too. */
    async countAttempt(name: string, windowMs: number) {
      const now = Date.now();
      const first = { name, count: 1, until: now + windowMs };
      const [, [counted = first]] = await db.batch([
        db.delete(loginAttempts).where(lte(loginAttempts.until, now)),
        db
          .insert(loginAttempts)
          .values(first)
          .onConflictDoUpdate({ target: loginAttempts.name, set: { count: sql`${loginAttempts.count} + 1` } })
          .returning(),
      ]);
      return counted;
    },

    async forgetAttempts(name: string): Promise<void> {
      await forgetAttempts(db, name);
    },
  };
}

export type OperatorStore = ReturnType<typeof d1Operators>;
