import { and, desc, eq, inArray, isNull, lt, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { anonymousId } from "../../agent/tool.ts";
import type { MemoryStore } from "../../agent/turn/host.ts";
import type { MemoryEntry, MemoryPage, MemoryQuery, ReviewedEntry } from "../../protocol/memory.ts";
import { entriesInForce } from "../../understand/memory/precedence.ts";
import { withDeadline } from "../../values/deadline.ts";
import { isSame } from "../../values/json.ts";
import { retry } from "../../values/retry.ts";
import { fold } from "../../values/words.ts";
import { memory } from "./schema.ts";
import { StaleCache } from "./stale-cache.ts";

const TIMEOUT_MS = 500;
const PAGE_SIZE = 50;
/** A turn knows the newest entries of a scope, up to this many. */
const MAX_ENTRIES = 10_000;

type Row = typeof memory.$inferSelect;

/** What operators and customers have taught, in D1, behind a cache that the conversations of one isolate share. */
export class D1Memory implements MemoryStore {
  readonly #db: DrizzleD1Database;
  readonly #replica: DrizzleD1Database;
  readonly #cached = new StaleCache<readonly MemoryEntry[]>();

  constructor(db: DrizzleD1Database, replica: DrizzleD1Database) {
    this.#db = db;
    this.#replica = replica;
  }

  entries(agent: string, scope: string | null): Promise<readonly MemoryEntry[]> {
    return this.#cached.get(keyOf({ agent, scope }), async (known) => {
      const reading = retry(() => this.#read(agent, scope));
      // A turn goes on without memory rather than wait for it.
      if (!known) return withDeadline(TIMEOUT_MS, () => reading).catch(() => []);
      // The same array is not indexed again.
      const entries = await reading;
      return isSame(entries, known) ? known : entries;
    });
  }

  async #read(agent: string, scope: string | null): Promise<MemoryEntry[]> {
    const newest = await this.#replica
      .select()
      .from(memory)
      .where(
        and(
          eq(memory.agent, agent),
          scope === null ? isNull(memory.scope) : eq(memory.scope, scope),
          isNull(memory.undoneBy),
        ),
      )
      .orderBy(desc(memory.row))
      .limit(MAX_ENTRIES);
    return newest.reverse();
  }

  /** Makes what a turn has learnt known here at once, while it is on its way to D1. */
  remember(entry: MemoryEntry): void {
    // With nothing cached it is not known to be all there is, unless the customer has only just come to exist.
    const first = entry.scope?.startsWith(anonymousId("")) ? [entry] : undefined;
    this.#cached.update(keyOf(entry), (known) => (known ? [...known, entry] : first));
  }

  /** Drops what this isolate knows of entries that are deleted. */
  forget(deleted: readonly Pick<MemoryEntry, "agent" | "scope">[]): void {
    for (const entry of deleted) this.#cached.drop(keyOf(entry));
  }

  async add(entry: MemoryEntry): Promise<ReviewedEntry | undefined> {
    await this.#db.insert(memory).values(entry);
    this.#cached.drop(keyOf(entry));
    return this.find(entry.id);
  }

  async undo(id: string, operator: string): Promise<ReviewedEntry | undefined> {
    await this.#db
      .update(memory)
      .set({ undoneBy: operator })
      .where(and(eq(memory.id, id), isNull(memory.undoneBy)));
    const entry = await this.find(id);
    if (entry) this.#cached.drop(keyOf(entry));
    return entry;
  }

  /** For good, where `undo` keeps the words. */
  async remove(id: string): Promise<void> {
    this.forget(await this.#db.delete(memory).where(eq(memory.id, id)).returning());
  }

  async find(id: string): Promise<ReviewedEntry | undefined> {
    return (await this.#reviewed(await this.#db.select().from(memory).where(eq(memory.id, id))))[0];
  }

  async page({ agent, search, before }: MemoryQuery): Promise<MemoryPage> {
    const matches = search ? sql`instr(${memory.phrase}, ${fold(search).trim()}) > 0` : undefined;
    const rows = await this.#db
      .select()
      .from(memory)
      .where(and(eq(memory.agent, agent), matches, before ? lt(memory.row, Number(before)) : undefined))
      .orderBy(desc(memory.row))
      .limit(PAGE_SIZE);
    return { entries: await this.#reviewed(rows), next: rows[PAGE_SIZE - 1]?.row.toString() };
  }

  async #reviewed(rows: readonly Row[]): Promise<ReviewedEntry[]> {
    const [first] = rows;
    if (!first) return [];
    const phrases = rows.map(({ phrase }) => phrase);
    const rivals = await this.#db
      .select()
      .from(memory)
      .where(and(eq(memory.agent, first.agent), inArray(memory.phrase, phrases), isNull(memory.undoneBy)))
      .orderBy(memory.row);
    return rows.map(({ row: _, ...entry }) => {
      const applying = rivals.filter(({ scope }) => scope === null || scope === entry.scope);
      return { ...entry, active: entriesInForce(applying).some(({ id }) => id === entry.id) };
    });
  }
}

const keyOf = ({ agent, scope }: Pick<MemoryEntry, "agent" | "scope">) => JSON.stringify([agent, scope]);
