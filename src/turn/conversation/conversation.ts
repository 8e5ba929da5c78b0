import { callsOf } from "../../agent/ledger.ts";
import { unknownWrites } from "../../agent/state.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { Answer, History } from "../../protocol/messages.ts";
import { type Problem, problem } from "../../protocol/problem.ts";
import type { CustomerMessage, OperatorMessage, Settlement } from "../../protocol/requests.ts";
import type { TurnEvent, TurnHost } from "../host.ts";
import { hasTimers } from "../people.ts";
import { runTurn } from "../run-turn.ts";
import { screen } from "../screen.ts";
import { viewOf } from "../view.ts";
import { type Listeners, Recorder } from "./recorder.ts";
import type { ConversationStore, Head, LoadedHead, StoredMessage } from "./store.ts";
import { TurnQueue } from "./turn-queue.ts";

export interface Surroundings
  extends Listeners,
    Pick<TurnHost, "agent" | "env" | "models" | "catalogs" | "knowledge" | "memory" | "phrasebook" | "onProgress"> {}

export type Inspection = ReturnType<Conversation["inspect"]>;

/** Orders and stores the turns of one conversation. It knows no runtime: a Durable Object and a test both hold one. */
export class Conversation {
  readonly #store: ConversationStore;
  readonly #surroundings: Surroundings;
  readonly #recorder: Recorder;
  readonly #queue = new TurnQueue();
  /** The turn of each stored message that has not been answered, by `seq`. */
  readonly #turns = new Map<number, Promise<void>>();

  constructor({ isCutShort, ...head }: LoadedHead, store: ConversationStore, surroundings: Surroundings) {
    this.#store = store;
    this.#surroundings = surroundings;
    this.#recorder = new Recorder(head, store, surroundings);
    // A turn that no message began is ended first, or the next message could drop its run, and its write with it.
    if (isCutShort && head.state.applied <= head.state.answered) {
      this.#queue.add(() => this.#run({ type: "resume" })).catch(() => undefined);
    }
    // Messages that were acknowledged before a crash still get their turn.
    for (const stored of store.messagesAfter(head.state.answered, LIMITS.pageSize)) {
      if (stored.incoming) this.#answer(stored).catch(() => undefined);
    }
  }

  get head(): Head {
    return this.#recorder.head;
  }

  /** Stores a customer's message at once, and answers it in its turn. A known id gets the answer that it got before. */
  async send(sent: CustomerMessage): Promise<(Answer & { isResent: boolean }) | Problem> {
    const known = this.#store.findMessage("customer", sent.id);
    const stored = known ?? this.#accept(sent);
    if (!("message" in stored)) return stored;

    const { seq } = stored.message;
    if (seq > this.head.state.answered) await this.#answer(stored);
    const reply = this.#store.findReply(seq);
    const messages = reply ? [stored.message, reply.message] : [stored.message];
    return { messages, owner: reply?.owner ?? "operator", isResent: known !== undefined };
  }

  history(after: number, limit: number = LIMITS.pageSize): History {
    const messages = this.#store.messagesAfter(after, limit).map(({ message }) => message);
    const more = (messages.at(-1)?.seq ?? this.head.lastSeq) < this.head.lastSeq;
    return { messages, owner: this.head.control.owner, more };
  }

  inspect() {
    const { info, control, state } = this.head;
    const records = this.#store.records();
    const ledger = callsOf(records.flatMap(({ entries }) => entries));
    const traces = records.flatMap(({ trace }) => trace ?? []);
    return { ...info, owner: control.owner, cause: control.cause ?? null, state: viewOf(state), ledger, traces };
  }

  /** Takes effect at once: a turn under way makes no further write and sends nothing. */
  takeOver(): Problem | undefined {
    const { control } = this.head;
    if (control.owner === "operator") return problem("conflict", "An operator already has this conversation.");
    this.#recorder.control({ ...control, owner: "operator", takeovers: control.takeovers + 1 });
    return undefined;
  }

  async handBack(): Promise<Problem | undefined> {
    const { owner, takeovers } = this.head.control;
    if (owner === "agent") return problem("conflict", "The agent already has this conversation.");
    // In the queue, so that what the customer wrote to the operator is not answered by the agent.
    return this.#queue.add(async () => {
      const { control } = this.head;
      if (control.takeovers !== takeovers) return problem("conflict", "An operator has taken over since.");
      if (control.owner === "agent") return undefined;
      this.#recorder.control({ owner: "agent", takeovers });
      if (owner === "operator") await this.#run({ type: "handBack" });
      return undefined;
    });
  }

  reply({ id, text }: OperatorMessage): Answer | Problem {
    const known = this.#store.findMessage("operator", id);
    if (!known && this.head.control.owner !== "operator")
      return problem("conflict", "Take the conversation over first.");
    const { message, owner } =
      known ?? this.#recorder.message({ role: "operator", id, text: text.toWellFormed(), receipts: [] });
    return { messages: [message], owner };
  }

  approve(id: number, approved: boolean): Promise<Problem | undefined> {
    const isPending = () => viewOf(this.head.state).approvals.some((approval) => approval.id === id);
    return this.#runIf(isPending, { type: "approval", id, approved }, `Approval ${id} is not pending.`);
  }

  settle(call: number, settlement: Settlement): Promise<Problem | undefined> {
    const isUnknown = () => unknownWrites(this.head.state).some(({ write }) => write.call === call);
    return this.#runIf(isUnknown, { type: "settle", call, settlement }, `Call ${call} is no unknown write.`);
  }

  /** Tries to settle unknown writes, after the turns that are waiting. */
  async reconcile(): Promise<void> {
    await this.#runIf(() => hasTimers(this.head.state), { type: "reconcile" }, "");
  }

  #accept({ id, text, button, seen }: CustomerMessage): StoredMessage | Problem {
    const { info, lastSeq } = this.head;
    if (this.#turns.size >= LIMITS.queueDepth) {
      return problem("too_many_messages", `At most ${LIMITS.queueDepth} messages can wait. Send this one again later.`);
    }
    const label = button === undefined ? undefined : this.#labelOf(button);
    if (text === undefined && label === undefined) return problem("unknown_button", "No message offered this button.");

    const screened =
      text === undefined
        ? { text: label ?? "", refusal: undefined }
        : screen(this.#surroundings.agent, info.locale, text);
    // Fixed now, before the message queues: it cannot answer what is asked later.
    const incoming = { button, seen: Math.min(seen ?? lastSeq, lastSeq), refusal: screened.refusal };
    return this.#recorder.message({ role: "customer", id, text: screened.text, receipts: [] }, incoming);
  }

  /** A button's id begins with the `seq` of the message that first offered it. */
  #labelOf(button: string): string | undefined {
    const [offer] = this.#store.messagesAfter((Number.parseInt(button, 10) || 0) - 1, 1);
    return offer?.message.buttons?.find(({ id }) => id === button)?.label;
  }

  #answer({ message: { seq, text }, incoming }: StoredMessage): Promise<void> {
    const event: TurnEvent = { type: "message", seq, text, seen: 0, ...incoming };
    const turn = this.#turns.get(seq) ?? this.#queue.add(() => this.#run(event)).finally(() => this.#turns.delete(seq));
    this.#turns.set(seq, turn);
    return turn;
  }

  #runIf(isDue: () => boolean, event: TurnEvent, otherwise: string): Promise<Problem | undefined> {
    return this.#queue.add(async () => {
      if (!isDue()) return problem("conflict", otherwise);
      await this.#run(event);
      return undefined;
    });
  }

  async #run(event: TurnEvent): Promise<void> {
    const { agent, env, catalogs, knowledge, memory, phrasebook, onProgress, now, models } = this.#surroundings;
    const host: TurnHost = {
      agent,
      env,
      catalogs,
      knowledge,
      memory,
      onProgress,
      phrasebook,
      now,
      models,
      conversation: this.head.info,
      state: () => this.head.state,
      control: () => this.head.control,
      nextSeq: () => this.head.lastSeq + 1,
      commit: (commit) => this.#recorder.commit(commit),
    };
    await runTurn(host, event);
  }
}
