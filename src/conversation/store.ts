import type { Recipe } from "../agent/fence.ts";
import type { LedgerEntry } from "../agent/ledger.ts";
import type { State } from "../agent/state.ts";
import type { HandoffCause, Incoming, SurfaceButton } from "../agent/turn/host.ts";
import type { Phrase } from "../agent/turn/phrasebook.ts";
import type { Trace } from "../agent/turn/trace.ts";
import type { MemoryEntry } from "../protocol/memory.ts";
import type { Message, Owner } from "../protocol/messages.ts";
import type { Activity } from "../protocol/operator-tools.ts";
import type { WebhookEvent } from "../protocol/webhook.ts";

export type ConversationInfo = {
  id: string;
  agent: string;
  locale: string;
  timeZone: string;
  createdAt: number;
  /** The A2UI catalog that the client draws. */
  catalogId?: string | undefined;
};

/** Who has the conversation, and how it stands with them. It is kept apart from the state, as it changes outside turns. */
export type Control = {
  owner: Owner;
  takeovers: number;
  cause?: HandoffCause;
  /** The name of the operator who has it. */
  operator?: string;
  /** When that operator got it, or last wrote. */
  activeAt?: number;
  /** Since when the customer is owed a person's reply. */
  waitingSince?: number;
  /** How many of the customer's messages wait for a person to read them. */
  unread?: number;
  closed?: true;
  needsReview?: true;
  rating?: number;
  /** Every write is unknown while its tool runs. This is the last that was still unknown when its turn ended. */
  lastUnknownCall?: number;
};

export type StoredMessage = {
  message: Message;
  /** Who had the conversation once this message was stored. */
  owner: Owner;
  /** What a turn needs to know of a customer's message besides its text. */
  incoming?: Omit<Incoming, "seq" | "text">;
  /** What the buttons on an agent's surface mean. */
  presses?: SurfaceButton[] | undefined;
  /** Of the post that an agent's message delivers. */
  fingerprint?: string | undefined;
};

export type LogRecord = {
  state: State;
  entries: LedgerEntry[];
  trace?: Trace;
  at: number;
  /** The last message before it. A reply that is stored with it comes next. */
  afterSeq: number;
};

/** What other conversations or the operators should come to see. */
export type OutboxItem =
  { type: "phrase"; phrase: Phrase } | { type: "memory"; entry: MemoryEntry } | { type: "recipe"; recipe: Recipe };

/** What is stored together or not at all. */
export interface Change {
  message?: StoredMessage;
  control?: Control;
  record?: LogRecord;
  activity?: Activity;
  outbox?: OutboxItem[];
  events?: WebhookEvent[];
}

/** All that a turn needs at hand. */
export type Head = { info: ConversationInfo; control: Control; state: State; lastSeq: number };

/** A head as it comes back from storage. `isCutShort` means that the log ends in the middle of a turn. */
export type LoadedHead = Head & { isCutShort?: boolean };

/** One conversation's storage. Nothing in it is ever changed or removed, except its control. */
export interface ConversationStore {
  append(change: Change): void;
  messagesAfter(seq: number, limit: number): StoredMessage[];
  findMessage(role: Message["role"], id: string): StoredMessage | undefined;
  findReply(seq: number): StoredMessage | undefined;
  /** The notes and marks, oldest first. They are no messages, so nothing that reads those can pass them on. */
  activity(): Activity[];
  /** The whole log, without its states. */
  records(): Omit<LogRecord, "state">[];
}
