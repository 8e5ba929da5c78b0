import type { Change, ConversationStore, LogRecord, StoredMessage } from "../conversation/store.ts";
import type { Activity } from "../protocol/operator-tools.ts";
import { toJson } from "../values/json.ts";

/** A conversation's storage for one test. What goes in comes out as JSON, as it does from SQLite. */
export class MemoryStore implements ConversationStore {
  readonly #messages: StoredMessage[] = [];
  readonly #records: LogRecord[] = [];
  readonly #activity: Activity[] = [];

  append(change: Change): void {
    const { message, record, activity } = toJson(change) as Change;
    if (message) this.#messages.push(message);
    if (activity) this.#activity.push(activity);
    if (record) this.#records.push(record);
  }

  messagesAfter(seq: number, limit: number) {
    const start = Math.max(0, seq);
    return this.#messages.slice(start, start + limit);
  }

  findMessage(role: string, id: string) {
    return this.#messages.find(({ message }) => message.role === role && message.id === id);
  }

  findReply(seq: number) {
    return this.#messages.findLast(({ message }) => message.replyTo === seq);
  }

  activity() {
    return this.#activity;
  }

  records() {
    return this.#records;
  }
}
