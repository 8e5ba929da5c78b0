import { type State, unknownWrites } from "../../agent/state.ts";
import type { Message, Owner } from "../../protocol/messages.ts";
import type { Commit, HandoffCause } from "../host.ts";
import type { Change, Control, ConversationStore, Head, OutboxItem, StoredMessage } from "./store.ts";

export interface Listeners {
  now(): number;
  /** Called once a change is stored. */
  onChange?(change: Change & { owner: Owner; wakeAt?: number }): void;
}

type Unnumbered = Omit<Message, "seq" | "at">;

/** Numbers and stores what happens in a conversation, and keeps its head in memory so that a turn reads no rows. */
export class Recorder {
  head: Head;
  readonly #store: ConversationStore;
  readonly #listeners: Listeners;

  constructor(head: Head, store: ConversationStore, listeners: Listeners) {
    this.head = head;
    this.#store = store;
    this.#listeners = listeners;
  }

  message(message: Unnumbered, incoming?: StoredMessage["incoming"]): StoredMessage {
    const stored = { ...this.#number(message, this.head.control), incoming };
    this.#append({ message: stored }, { isNews: this.head.lastSeq === 0 });
    return stored;
  }

  control(control: Control): void {
    this.#append({ control }, { isNews: true });
  }

  commit({ state, entries, trace, reply, handoff, review = false, phrases = [], learnt = [], wakeAt }: Commit): void {
    const before = this.head.control;
    const control = controlAfter(before, state, handoff);
    const change: Change = {
      record: { state, entries, trace },
      message: reply && this.#number({ role: "agent", ...reply }, control ?? before),
      control,
      outbox: [
        ...phrases.map((phrase) => ({ type: "phrase" as const, phrase })),
        ...learnt.map((entry) => ({ type: "memory" as const, entry })),
      ],
    };
    const isNews = handoff !== undefined || review || this.#needsOf(state) !== this.#needsOf(this.head.state);
    this.#append(change, { isNews, needsReview: review, wakeAt });
  }

  #needsOf(state: State): string {
    return `${unknownWrites(state).length} ${approvalsIn(state)}`;
  }

  #number(message: Unnumbered, { owner }: Control): StoredMessage {
    return { message: { seq: this.head.lastSeq + 1, ...message, at: this.#listeners.now() }, owner };
  }

  /** The inbox hears only of what an operator would act on, since every row written is billed. */
  #append(
    change: Change,
    { isNews, needsReview = false, wakeAt }: { isNews: boolean; needsReview?: boolean; wakeAt?: number },
  ): void {
    const head: Head = {
      info: this.head.info,
      control: change.control ?? this.head.control,
      state: change.record?.state ?? this.head.state,
      lastSeq: change.message?.message.seq ?? this.head.lastSeq,
    };
    const outbox = [...(change.outbox ?? []), ...(isNews ? [this.#inboxItem(head, needsReview)] : [])];
    this.#store.append({ ...change, outbox });
    this.head = head;
    this.#listeners.onChange?.({ ...change, outbox, owner: head.control.owner, wakeAt });
  }

  #inboxItem({ info: { id, agent, createdAt }, control, state }: Head, needsReview: boolean): OutboxItem {
    const { owner, cause = null } = control;
    const needs = { needsReview, unknownWrites: unknownWrites(state).length, approvals: approvalsIn(state) };
    return { type: "inbox", entry: { id, agent, owner, cause, ...needs, createdAt, updatedAt: this.#listeners.now() } };
  }
}

/** Who has the conversation after a commit, if that changes. A wait for approvals alone ends with the last of them. */
function controlAfter(before: Control, state: State, handoff: HandoffCause | undefined): Control | undefined {
  const { owner, cause, takeovers } = before;
  const awaitsApproval = owner === "waiting" && cause === "approval";
  if (handoff && (owner === "agent" || awaitsApproval || (owner === "waiting" && handoff === "overdue")))
    return { owner: "waiting", cause: handoff, takeovers };
  return awaitsApproval && approvalsIn(state) === 0 ? { owner: "agent", takeovers } : undefined;
}

const approvalsIn = ({ runs }: State) => runs.filter(({ approval }) => approval?.verdict === "pending").length;
