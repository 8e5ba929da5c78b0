import type { Commit, Reply } from "../agent/turn/host.ts";
import type { Message } from "../protocol/messages.ts";
import type { ActivityEvent } from "../protocol/operator-tools.ts";
import { isSame } from "../values/json.ts";
import { controlAfter, controlAfterMessage } from "./control.ts";
import { eventsOf } from "./events.ts";
import type { Change, Control, ConversationStore, Head, StoredMessage } from "./store.ts";

/** `isNews` is false for a wake-up that found nothing to do. */
export type StoredChange = Change & { before: Head; head: Head; isNews: boolean; wakeAt?: number };

export interface Listeners {
  now(): number;
  /** Whether events are stored with the changes that cause them. */
  hasWebhooks?: boolean;
  /** Called once a change is stored. */
  onChange?(change: StoredChange): void;
}

type Unnumbered = Omit<Message, "seq" | "at">;

/** Numbers and stores what happens in a conversation, and keeps its head in memory so that a turn reads no rows. */
export class Recorder {
  head: Head;
  /** When the last commit asked to be woken. It is not stored: after a restart, a wake-up finds it again. */
  wakeAt: number | undefined;
  /** Nothing is stored any more. */
  isSealed = false;
  readonly #store: ConversationStore;
  readonly #listeners: Listeners;

  constructor(head: Head, store: ConversationStore, listeners: Listeners) {
    this.head = head;
    this.#store = store;
    this.#listeners = listeners;
  }

  message(message: Unnumbered, incoming?: StoredMessage["incoming"]): StoredMessage {
    const stored = { ...this.#number(message, this.head.control), incoming };
    this.#append({ message: stored, control: controlAfterMessage(this.head.control, stored.message) });
    return stored;
  }

  control(control: Control): void {
    this.#append({ control });
  }

  /** Stores what an operator has done, with the control that it leads to. */
  activity(activityEvent: ActivityEvent, by: string | null, control?: Control): void {
    this.#append({
      control,
      activity: { ...activityEvent, by, at: this.#listeners.now(), afterSeq: this.head.lastSeq },
    });
  }

  commit(commit: Commit): void {
    const { state, entries, trace, reply, phrases = [], learnt = [], recipes = [], wakeAt } = commit;
    const control = controlAfter(this.head.control, commit, this.#listeners.now());
    const message = reply && this.#numberReply(reply, control ?? this.head.control);
    const record = { state, entries, trace, at: this.#listeners.now(), afterSeq: this.head.lastSeq };
    const outbox = [
      ...phrases.map((phrase) => ({ type: "phrase" as const, phrase })),
      ...learnt.map((entry) => ({ type: "memory" as const, entry })),
      ...recipes.map((recipe) => ({ type: "recipe" as const, recipe })),
    ];
    const isIdle = trace?.event === "reconcile" && !message && !control && isSame(state, this.head.state);
    this.#append({ record, message, control, outbox }, { isNews: !isIdle, wakeAt });
    this.wakeAt = wakeAt;
  }

  refuseIfSealed(): void {
    if (this.isSealed) throw new Error("This conversation is being erased.");
  }

  #numberReply({ presses, fingerprint, ...reply }: Reply, control: Control): StoredMessage {
    return { ...this.#number({ role: "agent", ...reply }, control), presses, fingerprint };
  }

  #number(message: Unnumbered, { owner }: Control): StoredMessage {
    return { message: { seq: this.head.lastSeq + 1, ...message, at: this.#listeners.now() }, owner };
  }

  #append(change: Change, remarks: Pick<StoredChange, "isNews" | "wakeAt"> = { isNews: true }): void {
    this.refuseIfSealed();
    const { control, record, message } = change;
    const { now, hasWebhooks, onChange } = this.#listeners;
    const head: Head = {
      info: this.head.info,
      control: control ?? this.head.control,
      state: record?.state ?? this.head.state,
      lastSeq: message?.message.seq ?? this.head.lastSeq,
    };
    const events = hasWebhooks && (record || control) ? eventsOf(this.head, head, record?.entries ?? [], now()) : [];
    const before = this.head;
    this.#store.append({ ...change, events });
    this.head = head;
    onChange?.({ ...change, ...remarks, events, before, head });
  }
}
