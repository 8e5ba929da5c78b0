import { DurableObject } from "cloudflare:workers";
import type { Agent } from "../agent/agent.ts";
import { newState } from "../agent/state.ts";
import type { Customer } from "../agent/tool.ts";
import type { Sender } from "../conversation/attachments.ts";
import { Conversation } from "../conversation/conversation.ts";
import { exportScenario } from "../conversation/export-scenario.ts";
import type { ConversationInfo, Head, LoadedHead } from "../conversation/store.ts";
import type { Attachment } from "../protocol/files.ts";
import type { InboxEntry, ScenarioFile } from "../protocol/operator.ts";
import type { CustomerCopy, FullCopy } from "../protocol/privacy.ts";
import { isProblem, type Problem, problem } from "../protocol/problem.ts";
import { type InboxFrame, PING, PONG } from "../protocol/socket.ts";
import { SqliteStore } from "../storage/conversation/sqlite-store.ts";
import { WebhookQueue } from "../storage/conversation/webhook-queue.ts";
import { sharedData } from "../storage/shared/shared-data.ts";
import { Alarm, RETRY_MS } from "./alarm.ts";
import { customerCopyOf, fullCopyOf } from "./archive.ts";
import { dependenciesOf } from "./dependencies.ts";
import type { ObjectEnvironment } from "./environment.ts";
import { Erasure, type ErasureOrder, footprintOf, objectionTo } from "./erasure.ts";
import { Files } from "./files.ts";
import { acceptConsole, disconnectConsoles, isFeedRequest, operatorsOnline, tellConsoles } from "./inbox-feed.ts";
import { describeError, type Log, logOf } from "./log.ts";
import { OutboxSender } from "./outbox-sender.ts";
import { pbkdf2 } from "./pbkdf2.ts";
import { PendingWrites } from "./pending-writes.ts";
import { currentEntryOf } from "./reporting.ts";
import { retiredAgent } from "./retired-agent.ts";
import { retentionMsOf, type Settings } from "./settings.ts";
import { acceptSocket, receiveFrame, sendFrame } from "./sockets.ts";
import { sendWebhooks } from "./webhooks.ts";

const UNKNOWN = problem("unknown_conversation", "No conversation has this id.");
const LATER_FORMAT_RETRY_MS = 3_600_000;
const SERVER_ERROR = 1_011;

export type Method = Exclude<keyof Conversation, "agent" | "head" | "seal">;
export type Arguments<Name extends Method> = Parameters<Conversation[Name]>;
export type Outcome<Name extends Method> = Exclude<Awaited<ReturnType<Conversation[Name]>>, Problem>;

/** One conversation: its storage, its sockets and its alarm. What they are used for is `Conversation`'s business. */
export abstract class ConversationObject extends DurableObject<ObjectEnvironment> {
  readonly #shared = sharedData(this.env.DB);
  readonly #store = new SqliteStore(this.ctx.storage);
  readonly #alarm = new Alarm(this.ctx.storage);
  readonly #webhooks = new WebhookQueue(this.ctx.storage);
  readonly #pendingWrites = new PendingWrites();
  readonly #files = new Files(this.ctx, this.env, this.#pendingWrites);
  readonly #log: Log = (line) => logOf(this.settings(), this.env)({ ...line, conversation: this.ctx.id.name });
  readonly #announce = (frame: InboxFrame) => tellConsoles(this.env, frame, this.#log);
  readonly #outboxSender = new OutboxSender(this.#shared, this.#store, this.#pendingWrites, this.#log, this.#announce);
  readonly #erasure = new Erasure(
    this.ctx,
    this.#alarm,
    this.#pendingWrites,
    (footprint) =>
      Promise.all([this.#shared.personalData.eraseConversation(footprint), this.#files.erase(footprint.id)]),
    this.#log,
    this.#announce,
  );
  #conversation: Conversation | Problem = UNKNOWN;

  protected abstract agentNamed(name: string): Agent | undefined;
  protected abstract settings(): Settings;

  constructor(ctx: DurableObjectState, env: ObjectEnvironment) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
    ctx.blockConcurrencyWhile(async () => {
      await this.#alarm.load();
      const head = await this.#store.load();
      if (!head || this.#erasure.resume()) return;
      if (isProblem(head)) this.#conversation = head;
      else this.#open(head);
    });
  }

  /** A repeat, by a Worker that lost the answer, changes nothing. */
  async create(info: ConversationInfo, customer: Customer | undefined): Promise<void> {
    if (this.#head) return;
    const head: Head = { info, control: { owner: "agent", takeovers: 0 }, state: newState(customer), lastSeq: 0 };
    await this.#store.create(head);
    this.#open(head);
    this.#alarm.ringBy(this.#expiryIfUnused);
    // If this fails, the first report to the inbox makes up for it.
    if (customer) this.#pendingWrites.add(this.#shared.personalData.link(info.id, customer.id)).catch(() => undefined);
  }

  /** Calls one of the conversation's methods. */
  call<Name extends Method>(method: Name, ...given: Arguments<Name>): Promise<Outcome<Name> | Problem> {
    return this.#with((conversation) => Reflect.apply(conversation[method], conversation, given));
  }

  upload(sender: Sender, name: string, bytes: ArrayBuffer): Promise<Attachment | Problem> {
    return this.#with(({ head }) => this.#files.add(head.info.id, sender, name, bytes));
  }

  file(id: string): Promise<Attachment | undefined | Problem> {
    return this.#with(() => this.#files.find(id));
  }

  scenario(): Promise<ScenarioFile | Problem> {
    return this.#with(({ head: { info, lastSeq } }) => {
      const records = this.#store.recordsWithStates();
      return exportScenario({ info, records, messages: this.#store.messagesAfter(0, lastSeq) });
    });
  }

  /** For an archived conversation, of which D1 has none. */
  entry(): Promise<InboxEntry | Problem> {
    return this.#with((conversation) => currentEntryOf(conversation, this.#store));
  }

  customerCopy(): Promise<CustomerCopy | Problem> {
    return this.#with(({ head }) => customerCopyOf(head, this.#store, this.#files.list("customer")));
  }

  fullCopy(): Promise<FullCopy | Problem> {
    return this.#with(async ({ head }) => {
      const [copy, footprint] = [fullCopyOf(head, this.#store, this.#files.list()), footprintOf(head, this.#store)];
      await this.#outboxSender.deliverOutbox();
      return { ...copy, ...(await this.#shared.personalData.ofConversation(footprint)) };
    });
  }

  /** What `erase` would answer, if it would refuse. */
  async objectTo(order: ErasureOrder): Promise<Problem | undefined> {
    if (this.#head) await this.#sendWebhooks();
    return this.#with(({ head }) => objectionTo(order, head, this.#store, this.#nextWebhookAt !== undefined));
  }

  /** Once it has begun, the conversation is gone for every caller, and the alarm sees it through. */
  async erase(order: ErasureOrder): Promise<Problem | undefined> {
    if (this.#head) await this.#sendWebhooks();
    if (this.#erasure.isPending) return this.#erasure.finish(order);
    return this.#with((conversation) => {
      const { head } = conversation;
      const objection = objectionTo(order, head, this.#store, this.#nextWebhookAt !== undefined);
      if (objection) return objection;

      this.#conversation = UNKNOWN;
      conversation.seal();
      // Or erasing quickly would keep tokens out of the day's count.
      if (head.lastSeq > 0) void this.#outboxSender.report(conversation, this.settings());
      this.#erasure.begin(footprintOf(head, this.#store, order));
      return this.#erasure.finish(order);
    });
  }

  /** As the inbox's feed. */
  async announce(frame: InboxFrame): Promise<void> {
    sendFrame(this.ctx.getWebSockets(), frame);
  }

  /** As the inbox's feed. */
  async online(): Promise<string[]> {
    return operatorsOnline(this.ctx);
  }

  /** As the inbox's feed. */
  async disconnect(operator: string): Promise<void> {
    disconnectConsoles(this.ctx, operator);
  }

  /** Lends the Worker an object's CPU time. The object that is asked holds no conversation, and stores nothing. */
  pbkdf2(password: string, salt: string, iterations: number): Promise<ArrayBuffer> {
    return pbkdf2(password, salt, iterations);
  }

  override fetch(request: Request): Response {
    const conversation = this.#conversation;
    const follow = () => (isProblem(conversation) ? conversation : acceptSocket(this.ctx, conversation, request));
    const outcome = isFeedRequest(request) ? acceptConsole(this.ctx, request) : follow();
    return outcome instanceof Response ? outcome : Response.json(outcome, { status: outcome.status });
  }

  override async webSocketMessage(socket: WebSocket, frame: string | ArrayBuffer): Promise<void> {
    const failure = await this.#with((conversation) => receiveFrame(socket, conversation, frame));
    // The message may be stored. A client finds that out by connecting and sending it again.
    if (failure && socket.readyState === WebSocket.OPEN) socket.close(SERVER_ERROR, failure.code);
  }

  /** The runtime leaves the closing handshake to us. */
  override webSocketClose(socket: WebSocket): void {
    socket.close();
  }

  override alarm(): Promise<void> {
    return this.#alarm.ring(() => this.#catchUp());
  }

  async #catchUp(): Promise<void> {
    if (this.#erasure.isPending) return void (await this.#erasure.finish());
    if (!this.#head) {
      // The version that stored it may come back.
      return this.#conversation === UNKNOWN ? undefined : this.#alarm.ringBy(Date.now() + LATER_FORMAT_RETRY_MS);
    }
    const expiry = this.#expiryIfUnused;
    if (expiry !== undefined && expiry <= Date.now()) {
      return void (await this.erase({ by: "retention", silentSince: Date.now() }));
    }

    this.#alarm.ringBy(expiry);
    this.ctx.waitUntil(this.#sendWebhooks());
    const sent = Promise.all([
      this.#outboxSender.deliverOutbox(),
      this.#with((conversation) => this.#outboxSender.report(conversation, this.settings())),
    ]);
    const failure = await this.#with(async (conversation) => this.#alarm.ringBy(await conversation.reconcile()));
    if ((await sent).includes(false) || failure?.code === "internal") this.#alarm.ringBy(Date.now() + RETRY_MS);
  }

  get #head(): Head | undefined {
    return isProblem(this.#conversation) ? undefined : this.#conversation.head;
  }

  /** Retention finds conversations in the inbox. One without a message is not there, and minds its own time. */
  get #expiryIfUnused(): number | undefined {
    const [head, retentionMs] = [this.#head, retentionMsOf(this.settings())];
    return retentionMs && head?.lastSeq === 0 ? head.info.createdAt + retentionMs : undefined;
  }

  get #nextWebhookAt(): number | undefined {
    return this.env.WEBHOOK_URL ? this.#webhooks.nextDueAt() : undefined;
  }

  async #sendWebhooks(): Promise<void> {
    if (this.#nextWebhookAt === undefined) return;
    const sending = this.#pendingWrites.add(sendWebhooks(this.#webhooks, this.env, this.#log));
    this.#alarm.ringBy(this.#nextWebhookAt);
    await sending;
  }

  /** It catches every error, which the runtime would log with its message. */
  async #with<Result>(use: (conversation: Conversation) => Result | Promise<Result>): Promise<Result | Problem> {
    const conversation = this.#conversation;
    if (isProblem(conversation)) return conversation;
    try {
      return await use(conversation);
    } catch (error) {
      if (this.#conversation === UNKNOWN) return UNKNOWN;
      this.#log({ level: "error", event: "conversation_failed", ...describeError(error) });
      return problem("internal", "Sending a message again with the same id is safe.");
    }
  }

  #open(head: LoadedHead): void {
    const agent = this.agentNamed(head.info.agent) ?? retiredAgent(head.info);
    const home = { ctx: this.ctx, env: this.env, alarm: this.#alarm, settings: this.settings(), files: this.#files };
    this.#conversation = new Conversation(head, this.#store, dependenciesOf(agent, home));
  }
}
