import { DurableObject } from "cloudflare:workers";
import type { Agent } from "../agent/agent.ts";
import { newState } from "../agent/state.ts";
import type { Customer } from "../agent/tool.ts";
import { isProblem, type Problem, problem } from "../protocol/problem.ts";
import type { CustomerMessage, OperatorMessage, Settlement } from "../protocol/requests.ts";
import { PING, PONG } from "../protocol/socket.ts";
import { SqliteStore } from "../storage/conversation/sqlite-store.ts";
import { sharedData } from "../storage/shared/shared-data.ts";
import { Conversation, type Surroundings } from "../turn/conversation/conversation.ts";
import type { ConversationInfo, Head, LoadedHead } from "../turn/conversation/store.ts";
import { Alarm } from "./alarm.ts";
import { modelsFor, type ObjectEnvironment } from "./environment.ts";
import { logFaults } from "./log-faults.ts";
import { flushOutbox } from "./outbox.ts";
import { catchUp, receiveFrame, sendFrame } from "./sockets.ts";

/** Lets the changes of one turn go to D1 together. */
const OUTBOX_DELAY_MS = 250;
const OUTBOX_RETRY_MS = 30_000;

/** One conversation: its storage, its sockets and its alarm. What they are used for is `Conversation`'s business. */
export abstract class ConversationObject extends DurableObject<ObjectEnvironment> {
  readonly #store = new SqliteStore(this.ctx.storage);
  readonly #alarm = new Alarm(this.ctx.storage);
  #conversation: Conversation | Problem = problem("unknown_conversation", "No conversation has this id.");

  protected abstract agentNamed(name: string): Agent | undefined;

  constructor(ctx: DurableObjectState, env: ObjectEnvironment) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
    ctx.blockConcurrencyWhile(async () => {
      await this.#alarm.load();
      const head = await this.#store.load();
      if (head) this.#open(head);
    });
  }

  async create(info: ConversationInfo, customer: Customer | undefined): Promise<void> {
    const head: Head = { info, control: { owner: "agent", takeovers: 0 }, state: newState(customer), lastSeq: 0 };
    await this.#store.create(head);
    this.#open(head);
  }

  send(message: CustomerMessage) {
    return this.#with((conversation) => conversation.send(message));
  }

  history(after: number) {
    return this.#with((conversation) => conversation.history(after));
  }

  inspect() {
    return this.#with((conversation) => conversation.inspect());
  }

  takeOver() {
    return this.#with((conversation) => conversation.takeOver());
  }

  handBack() {
    return this.#with((conversation) => conversation.handBack());
  }

  reply(message: OperatorMessage) {
    return this.#with((conversation) => conversation.reply(message));
  }

  approve(id: number, approved: boolean) {
    return this.#with((conversation) => conversation.approve(id, approved));
  }

  settle(call: number, settlement: Settlement) {
    return this.#with((conversation) => conversation.settle(call, settlement));
  }

  /** Opens a socket. The Worker has checked the token and the query. */
  override fetch(request: Request): Response {
    const conversation = this.#conversation;
    if (isProblem(conversation)) return Response.json(conversation, { status: conversation.status });
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    catchUp(server, conversation, Number(new URL(request.url).searchParams.get("after")));
    return new Response(null, { status: 101, webSocket: client });
  }

  override async webSocketMessage(socket: WebSocket, frame: string | ArrayBuffer): Promise<void> {
    await this.#with((conversation) => receiveFrame(socket, conversation, frame));
  }

  override async alarm(): Promise<void> {
    this.#alarm.rang();
    const flushed = flushOutbox(this.#store, sharedData(this.env.DB));
    await this.#with((conversation) => conversation.reconcile());
    if (!(await flushed)) this.#alarm.ringBy(Date.now() + OUTBOX_RETRY_MS);
  }

  async #with<Result>(use: (conversation: Conversation) => Result | Promise<Result>): Promise<Result | Problem> {
    return isProblem(this.#conversation) ? this.#conversation : use(this.#conversation);
  }

  #open(head: LoadedHead): void {
    const agent = this.agentNamed(head.info.agent);
    this.#conversation = agent
      ? new Conversation(head, this.#store, this.#surroundings(agent))
      : problem("unknown_agent", `This conversation's agent, "${head.info.agent}", is no longer served.`);
  }

  #surroundings(agent: Agent): Surroundings {
    const { catalogs, knowledge, memory, phrasebook } = sharedData(this.env.DB);
    return {
      agent,
      catalogs,
      knowledge,
      memory,
      phrasebook,
      env: this.env as unknown as Cloudflare.Env,
      now: () => Date.now(),
      models: modelsFor(agent, this.env),
      onChange: ({ message, control, record, outbox = [], owner, wakeAt }) => {
        if (wakeAt !== undefined) this.#alarm.ringBy(wakeAt);
        if (outbox.length > 0) this.#alarm.ringBy(Date.now() + OUTBOX_DELAY_MS);
        for (const item of outbox) if (item.type === "phrase") phrasebook.remember(item.phrase);
        for (const item of outbox) if (item.type === "memory") memory.remember(item.entry);
        const messages = message ? [message.message] : [];
        if (message || control) sendFrame(this.ctx.getWebSockets(), { type: "messages", messages, owner });
        if (record?.trace) logFaults(this.ctx.id.name, record.trace);
      },
    };
  }
}
