import { and, desc, eq, gt, lte, max, sql } from "drizzle-orm";
import { type DrizzleSqliteDODatabase, drizzle } from "drizzle-orm/durable-sqlite";
import { migrate } from "drizzle-orm/durable-sqlite/migrator";
import migrations from "../../../migrations/conversation/migrations.js";
import type {
  Change,
  ConversationStore,
  Head,
  LoadedHead,
  LogRecord,
  OutboxItem,
  StoredMessage,
} from "../../conversation/store.ts";
import { dataSubjectOf } from "../../protocol/data-subject.ts";
import { type Problem, problem } from "../../protocol/problem.ts";
import { FORMAT, upgradeState } from "./formats.ts";
import { activity, conversation, log, messages, outbox, webhooks } from "./schema.ts";

/** The queries of every turn. Building one costs more than running it, so each is built once. */
function prepare(db: DrizzleSqliteDODatabase) {
  const value = sql.placeholder;
  const bodies = () => db.select({ body: messages.body }).from(messages);
  return {
    addMessage: db
      .insert(messages)
      .values({ seq: value("seq"), senderKey: value("senderKey"), replyTo: value("replyTo"), body: value("body") })
      .prepare(),
    addRecord: db
      .insert(log)
      .values({
        state: value("state"),
        entries: value("entries"),
        trace: value("trace"),
        at: value("at"),
        afterSeq: value("afterSeq"),
      })
      .prepare(),
    bySender: bodies()
      .where(eq(messages.senderKey, value("senderKey")))
      .prepare(),
    after: bodies()
      .where(gt(messages.seq, value("seq")))
      .orderBy(messages.seq)
      .limit(value("limit"))
      .prepare(),
    recordsAfter: db
      .select({ id: log.id, entries: log.entries, trace: log.trace, at: log.at, afterSeq: log.afterSeq })
      .from(log)
      .where(gt(log.id, value("id")))
      .orderBy(log.id)
      .limit(value("limit"))
      .prepare(),
    undelivered: db.select().from(outbox).orderBy(outbox.id).limit(value("limit")).prepare(),
    reply: bodies()
      .where(and(gt(messages.seq, value("seq")), eq(messages.replyTo, value("seq"))))
      .limit(1)
      .prepare(),
  };
}

/** A conversation in its Durable Object's SQLite. */
export class SqliteStore implements ConversationStore {
  readonly #storage: DurableObjectStorage;
  readonly #db: DrizzleSqliteDODatabase;
  readonly #queries: ReturnType<typeof prepare>;
  /** A reply is asked for right after it is stored. */
  #newest: StoredMessage | undefined;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    this.#db = drizzle(storage);
    this.#queries = prepare(this.#db);
  }

  /** Nothing is written for an id that no conversation has. */
  async load(): Promise<LoadedHead | Problem | undefined> {
    const tables = this.#db.all(sql`select 1 from sqlite_master where name = 'conversation'`);
    if (tables.length === 0) return undefined;
    const format = this.#db.select({ format: conversation.format }).from(conversation).get()?.format ?? FORMAT;
    if (format > FORMAT) {
      return problem(
        "later_format",
        `This conversation was stored by a later Saydo, in format ${format}. Deploy that version again.`,
      );
    }
    await migrate(this.#db, migrations);

    const row = this.#db.select().from(conversation).get();
    const last = this.#db.select().from(log).orderBy(desc(log.id)).limit(1).get();
    if (!row || !last) return undefined;
    // So that an earlier Saydo refuses what this one is about to write.
    if (format < FORMAT) this.#db.update(conversation).set({ format: FORMAT }).run();
    const newest = this.#db
      .select({ seq: max(messages.seq) })
      .from(messages)
      .get();
    // A turn's last commit has a trace. Those around a write have ledger entries instead.
    const isCutShort = !last.trace && last.entries.length > 0;
    const state = upgradeState(last.state);
    return { info: row.info, control: row.control, state, lastSeq: newest?.seq ?? 0, isCutShort };
  }

  async create({ info, control, state }: Head): Promise<void> {
    await migrate(this.#db, migrations);
    this.#storage.transactionSync(() => {
      this.#db.insert(conversation).values({ format: FORMAT, info, control }).run();
      this.#queries.addRecord.run({ state, entries: [], trace: null, at: info.createdAt, afterSeq: 0 });
    });
  }

  append(change: Change): void {
    // One statement is a transaction by itself.
    const { message, control, record, outbox = [], events = [] } = change;
    if ([message, control, record, change.activity, ...outbox, ...events].filter(Boolean).length === 1)
      this.#write(change);
    else this.#storage.transactionSync(() => this.#write(change));
    this.#newest = change.message ?? this.#newest;
  }

  #write({ message: body, control, record, activity: activityEvent, outbox: items = [], events = [] }: Change): void {
    if (body) {
      const { seq, role, id, replyTo = null } = body.message;
      this.#queries.addMessage.run({ seq, senderKey: id === undefined ? null : `${role} ${id}`, replyTo, body });
    }
    if (record) this.#queries.addRecord.run({ ...record, trace: record.trace ?? null });
    if (activityEvent) this.#db.insert(activity).values({ body: activityEvent }).run();
    if (control) this.#db.update(conversation).set({ control }).run();
    for (const item of items) this.#db.insert(outbox).values({ item }).run();
    for (const event of events)
      this.#db
        .insert(webhooks)
        .values({ id: `msg_${crypto.randomUUID()}`, event })
        .run();
  }

  messagesAfter(seq: number, limit: number) {
    return this.#queries.after.all({ seq, limit }).map(({ body }) => body);
  }

  findMessage(role: string, id: string) {
    return this.#queries.bySender.all({ senderKey: `${role} ${id}` })[0]?.body;
  }

  findReply(seq: number) {
    return this.#newest?.message.replyTo === seq ? this.#newest : this.#queries.reply.all({ seq })[0]?.body;
  }

  activity() {
    return this.#db
      .select()
      .from(activity)
      .orderBy(activity.id)
      .all()
      .map(({ body }) => body);
  }

  records() {
    return this.recordsAfter(0, Number.MAX_SAFE_INTEGER).map(({ id: _, ...record }) => record);
  }

  recordsAfter(id: number, limit: number): (Omit<LogRecord, "state"> & { id: number })[] {
    return this.#queries.recordsAfter.all({ id, limit }).map((row) => ({ ...row, trace: row.trace ?? undefined }));
  }

  recordsWithStates(): LogRecord[] {
    const rows = this.#db.select().from(log).orderBy(log.id).all();
    return rows.map((row) => ({ ...row, trace: row.trace ?? undefined }));
  }

  /** Every customer whom the log knows after this record. */
  customersAfter(id: number): string[] {
    const customer = sql<string | null>`${log.state} ->> '$.customer'`;
    const rows = this.#db.selectDistinct({ customer }).from(log).where(gt(log.id, id)).all();
    return [...new Set(rows.flatMap((row) => (row.customer ? dataSubjectOf(JSON.parse(row.customer)) : [])))];
  }

  lastRecordAt(): number {
    return this.#db.select({ at: log.at }).from(log).orderBy(desc(log.id)).limit(1).get()?.at ?? 0;
  }

  undelivered(limit: number): { id: number; item: OutboxItem }[] {
    return this.#queries.undelivered.all({ limit });
  }

  /** An empty table gives its ids out again, so a delivery that ends late must not remove what has come since. */
  markDelivered(last: { id: number; item: OutboxItem }): void {
    const isStillThere = this.#db
      .select()
      .from(outbox)
      .where(and(eq(outbox.id, last.id), eq(outbox.item, last.item)))
      .get();
    if (isStillThere) this.#db.delete(outbox).where(lte(outbox.id, last.id)).run();
  }
}
