import type { Agent } from "../agent/agent.ts";
import type { Pressed } from "../agent/commands.ts";
import { type Models, withTime } from "../agent/model-options.ts";
import { unknownWrites } from "../agent/state.ts";
import type { TurnEvent, TurnHost } from "../agent/turn/host.ts";
import { ModelSession } from "../models/model-session.ts";
import type { ModelMonitoring } from "../models/monitoring.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { Answer, History } from "../protocol/messages.ts";
import { isProblem, type Problem, problem, tryLater } from "../protocol/problem.ts";
import type { CustomerMessage } from "../protocol/requests.ts";
import type { Progress } from "../protocol/socket.ts";
import { contentOf, type FindFile, holds, typedIn } from "./attachments.ts";
import { absentAt } from "./control.ts";
import { waitForMessage } from "./message-rate.ts";
import { OperatorTools } from "./operator-tools.ts";
import { type Listeners, Recorder } from "./recorder.ts";
import { screen } from "./screen.ts";
import type { ConversationStore, LoadedHead, StoredMessage } from "./store.ts";
import { EDITED } from "./supervised.ts";
import { hasTimers } from "./turn/people.ts";
import { runTurn } from "./turn/run-turn.ts";
import { type Outline, outlineOf } from "./view.ts";

export interface Dependencies
  extends Listeners,
    Pick<TurnHost, "agent" | "env" | "catalogs" | "knowledge" | "memory" | "phrasebook" | "recipes" | "onProgress"> {
  models: Models;
  monitoring?: ModelMonitoring | undefined;
  /** Replaces the agent's time budget for a turn's model calls. */
  budgetMs?: number | undefined;
  /** Unlimited by default. */
  messagesPerMinute?: number;
  findFile: FindFile;
}

export type Inspection = ReturnType<Conversation["inspect"]>;

/** Orders and stores the turns of one conversation. It knows no runtime: a Durable Object and a test both hold one. */
export class Conversation extends OperatorTools {
  readonly agent: Agent;
  protected readonly store: ConversationStore;
  protected readonly recorder: Recorder;
  protected readonly findFile: FindFile;
  readonly #dependencies: Dependencies;
  /** The turn of each stored message that has not been answered, by `seq`. */
  readonly #turns = new Map<number, Promise<void>>();
  /** Who hears of the progress of a message's turn, by `seq`. */
  readonly #followers = new Map<number, (progress: Progress) => void>();

  constructor({ isCutShort, ...head }: LoadedHead, store: ConversationStore, dependencies: Dependencies) {
    super();
    this.agent = dependencies.agent;
    this.store = store;
    this.findFile = dependencies.findFile;
    this.#dependencies = dependencies;
    this.recorder = new Recorder(head, store, dependencies);
    // A turn that no message began is ended first, or the next message could drop its run, and its write with it.
    if (isCutShort && head.state.applied <= head.state.answered) {
      this.queue.add(() => this.run({ type: "resume" })).catch(() => undefined);
    }
    // Messages that were acknowledged before a crash still get their turn.
    for (const stored of store.messagesAfter(head.state.answered, LIMITS.pageSize)) {
      if (stored.incoming) this.#answer(stored).catch(() => undefined);
    }
  }

  /** Stores a customer's message at once, and answers it in its turn. Sent again, it gets the answer that it got before. */
  async send(
    sent: CustomerMessage,
    onProgress?: (progress: Progress) => void,
  ): Promise<(Answer & { isResent: boolean }) | Problem> {
    const known = this.store.findMessage("customer", sent.id);
    if (known && !this.#isSame(sent, known)) return EDITED;
    const stored = known ?? this.#accept(sent);
    if (!("message" in stored)) return stored;

    const { seq } = stored.message;
    if (seq > this.head.state.answered) {
      if (onProgress) this.#followers.set(seq, onProgress);
      await this.#answer(stored).finally(() => this.#followers.delete(seq));
    }
    const reply = this.store.findReply(seq);
    const messages = reply ? [stored.message, reply.message] : [stored.message];
    return { messages, owner: reply?.owner ?? "operator", isResent: known !== undefined };
  }

  /**
   * `send`, for a client that has no socket: the answer holds every message since `after` and all of this turn, a page
   * at most, and what the customer may know of the state. Without `sent`, the client only catches up.
   */
  async converse(
    sent: CustomerMessage | undefined,
    after: number,
    onProgress?: (progress: Progress) => void,
  ): Promise<(Answer & { isResent: boolean; outline: Outline }) | Problem> {
    // Both answers to an AG-UI interrupt have its id, and the first stands.
    const button = sent?.button && (this.store.findMessage("customer", sent.id)?.incoming?.button ?? sent.button);
    const turn = sent ? await this.send({ ...sent, button }, onProgress) : { messages: [], isResent: false };
    if (isProblem(turn)) return turn;
    const { lastSeq, control, state } = this.head;
    const from = Math.max(Math.min(after, (turn.messages[0]?.seq ?? lastSeq + 1) - 1), lastSeq - LIMITS.pageSize);
    const messages = lastSeq - from === turn.messages.length ? turn.messages : this.history(from).messages;
    return { messages, owner: control.owner, isResent: turn.isResent, outline: outlineOf(state) };
  }

  history(after: number, limit: number = LIMITS.pageSize): History {
    const messages = this.store.messagesAfter(after, limit).map(({ message }) => message);
    const more = (messages.at(-1)?.seq ?? this.head.lastSeq) < this.head.lastSeq;
    return { messages, owner: this.head.control.owner, more };
  }

  rate(rating: number): undefined {
    if (rating !== this.head.control.rating) this.recorder.control({ ...this.head.control, rating });
  }

  /** For good: a turn under way can store nothing, and so start no write, and those that wait do not run. */
  seal(): void {
    this.recorder.isSealed = true;
  }

  /** Acts on unknown writes and timers, after the turns that are waiting. Answers when to do so again. */
  async reconcile(): Promise<number | undefined> {
    const isDue = () => {
      const { state } = this.head;
      const isEarly = this.#dependencies.now() < (this.recorder.wakeAt ?? 0) && unknownWrites(state).length === 0;
      return hasTimers(state) && !isEarly;
    };
    await this.runIf(isDue, { type: "reconcile" }, "");
    const goneAt = () => absentAt(this.head.control, this.agent.people);
    await this.queue.add(() =>
      this.now() >= (goneAt() ?? Number.POSITIVE_INFINITY) ? this.returnToWaiting(null) : undefined,
    );
    const times = [hasTimers(this.head.state) ? this.recorder.wakeAt : undefined, goneAt()];
    return times.filter((time) => time !== undefined).sort((a, b) => a - b)[0];
  }

  /** Only the screened text is stored, so that is compared. */
  #isSame({ text, files, button }: CustomerMessage, { message, incoming }: StoredMessage): boolean {
    if (button !== undefined) return button === incoming?.button;
    // A number that was kept for a flow is masked now, if that flow has ended.
    const masked = (typed = "") => screen(this.agent, this.head.info.locale, typed).text;
    const again = masked(text);
    return holds(message, again, files) || holds({ ...message, text: masked(message.text) }, again, files);
  }

  #accept({ id, text, files, button, page, seen }: CustomerMessage): StoredMessage | Problem {
    const { info, lastSeq } = this.head;
    if (this.#turns.size >= LIMITS.queueDepth) {
      return tryLater("too_many_messages", `At most ${LIMITS.queueDepth} messages can wait.`, 0);
    }
    const { messagesPerMinute = Number.POSITIVE_INFINITY, now } = this.#dependencies;
    const waitMs = waitForMessage(this.store, lastSeq, messagesPerMinute, now());
    if (waitMs > 0) return tryLater("too_many_messages", `A minute has at most ${messagesPerMinute} messages.`, waitMs);

    const { label, pressed } = (button !== undefined && this.#offered(button)) || {};
    if (button !== undefined && label === undefined)
      return problem("unknown_button", "No message offered this button.");

    const screened =
      text === undefined
        ? { text: label, refusal: undefined }
        : screen(this.agent, info.locale, text, this.head.state.runs);
    const content = contentOf({ text: screened.text, files }, (file) => this.findFile(file, "customer"));
    if (isProblem(content)) return content;
    // Fixed now, before the message queues: it cannot answer what is asked later.
    const incoming = { button, pressed, seen: Math.min(seen ?? lastSeq, lastSeq), refusal: screened.refusal };
    return this.recorder.message({ role: "customer", id, ...content, ...(page && { page }), receipts: [] }, incoming);
  }

  /** A button's id begins with the `seq` of the message that first offered it. */
  #offered(button: string): { label: string; pressed?: Pressed } | undefined {
    const [offer] = this.store.messagesAfter((Number.parseInt(button, 10) || 0) - 1, 1);
    return [...(offer?.message.buttons ?? []), ...(offer?.presses ?? [])].find(({ id }) => id === button);
  }

  #answer({ message, incoming }: StoredMessage): Promise<void> {
    const { seq, files, page } = message;
    const event: TurnEvent = {
      type: "message",
      seq,
      text: typedIn(message),
      files,
      item: page?.item,
      seen: 0,
      ...incoming,
    };
    const turn = this.#turns.get(seq) ?? this.queue.add(() => this.run(event)).finally(() => this.#turns.delete(seq));
    this.#turns.set(seq, turn);
    return turn;
  }

  protected async run(event: TurnEvent): Promise<void> {
    await runTurn(this.host(event.type === "message" ? event.seq : undefined), event);
  }

  protected now(): number {
    return this.#dependencies.now();
  }

  /** For the turn that answers `seq`, if it answers a message. */
  protected host(seq?: number): TurnHost {
    this.recorder.refuseIfSealed();
    const { agent, env, catalogs, knowledge, memory, phrasebook, recipes, onProgress, now, models, monitoring } =
      this.#dependencies;
    const budget = withTime(agent.budget, this.#dependencies.budgetMs);
    return {
      agent,
      env,
      catalogs,
      knowledge,
      memory,
      recipes,
      onProgress: (progress) => {
        onProgress?.(progress);
        if (seq) this.#followers.get(seq)?.(progress);
      },
      phrasebook,
      now,
      openModels: () => new ModelSession(models, budget, monitoring),
      before: (seq, count) => this.store.messagesAfter(Math.max(0, seq - 1 - count), Math.min(count, seq - 1)),
      conversation: this.head.info,
      state: () => this.head.state,
      control: () => this.head.control,
      nextSeq: () => this.head.lastSeq + 1,
      commit: (commit) => this.recorder.commit(commit),
    };
  }
}
