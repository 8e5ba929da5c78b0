import { sql } from "drizzle-orm";
import { integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { LedgerEntry } from "../../agent/ledger.ts";
import type { State } from "../../agent/state.ts";
import type { Trace } from "../../agent/turn/trace.ts";
import type { Control, ConversationInfo, OutboxItem, StoredMessage } from "../../conversation/store.ts";
import type { Activity } from "../../protocol/operator-tools.ts";
import type { WebhookEvent } from "../../protocol/webhook.ts";

// Every key is an integer: with any other, an insert is billed as two rows.

/** One row. */
export const conversation = sqliteTable("conversation", {
  id: integer().primaryKey(),
  /** The version of the JSON in this database. */
  format: integer().notNull(),
  info: text({ mode: "json" }).$type<ConversationInfo>().notNull(),
  control: text({ mode: "json" }).$type<Control>().notNull(),
});

export const messages = sqliteTable(
  "messages",
  {
    seq: integer().primaryKey(),
    /** The sender's role and its own id for the message. */
    senderKey: text("sender_key"),
    replyTo: integer("reply_to"),
    body: text({ mode: "json" }).$type<StoredMessage>().notNull(),
  },
  ({ senderKey }) => [uniqueIndex("messages_by_sender").on(senderKey).where(sql`sender_key is not null`)],
);

/** One row a commit. The last holds the current state, and together they hold the ledger. Triggers keep it append-only. */
export const log = sqliteTable("log", {
  id: integer().primaryKey(),
  state: text({ mode: "json" }).$type<State>().notNull(),
  entries: text({ mode: "json" }).$type<LedgerEntry[]>().notNull(),
  trace: text({ mode: "json" }).$type<Trace | null>(),
  at: integer().notNull().default(0),
  afterSeq: integer("after_seq").notNull().default(0),
});

/** Private notes, and marks of what operators did. */
export const activity = sqliteTable("activity", {
  id: integer().primaryKey(),
  body: text({ mode: "json" }).$type<Activity>().notNull(),
});

/** What D1 has not been told yet. */
export const outbox = sqliteTable("outbox", {
  id: integer().primaryKey(),
  item: text({ mode: "json" }).$type<OutboxItem>().notNull(),
});

/** What the receiver of webhooks has not acknowledged yet. */
export const webhooks = sqliteTable("webhooks", {
  row: integer().primaryKey(),
  /** The same in every attempt, so that the receiver can tell a repeat. */
  id: text().notNull(),
  event: text({ mode: "json" }).$type<WebhookEvent>().notNull(),
  attempts: integer().notNull().default(0),
  dueAt: integer("due_at").notNull().default(0),
});
