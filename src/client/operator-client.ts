import type { Lesson, Meanings, MemoryPage, MemoryQuery, ReviewedEntry } from "../protocol/memory.ts";
import type { ModelCheck, ModelCheckRequest, ModelStatus } from "../protocol/models.ts";
import type {
  Excerpts,
  InboxCounts,
  InboxPage,
  InboxQuery,
  Login,
  Me,
  Operators,
  PhrasePage,
  ReviewedPhrase,
  Session,
} from "../protocol/operator.ts";
import type { Colleagues, SavedReplies, SavedReply } from "../protocol/operator-tools.ts";
import type { CustomerConversations, CustomerExport, Erased } from "../protocol/privacy.ts";
import { filesAt, withContents } from "./files.ts";
import { type Improvement, improvementOver } from "./improvement.ts";
import { LiveInbox, type LiveInboxOptions } from "./live-inbox.ts";
import {
  type ErasureOptions,
  eraseAt,
  type OperatorConversation,
  operatorConversationAt,
} from "./operator-conversation.ts";
import { addressOf, request } from "./request.ts";

const BASE = "v1/operator";
/** A model on a laptop may take minutes over a long prompt. */
const CHECK_MS = 300_000;

/** `before` is the `next` of the page before. */
export type InboxFilter = InboxQuery;
export type Review = "pin" | "ban" | "undo";

export interface OperatorClient extends Improvement {
  me(): Promise<Me>;
  /** Ends the session, so that its token is refused from then on. */
  logOut(): Promise<{ name: string }>;
  /** A page of conversations, the last changed first. */
  inbox(filter?: InboxFilter): Promise<InboxPage>;
  counts(): Promise<InboxCounts>;
  /** Where a search's words stand in up to 50 conversations. */
  excerpts(search: string, ids: readonly string[]): Promise<Excerpts>;
  colleagues(): Promise<Colleagues>;
  replies: {
    list(): Promise<SavedReplies>;
    save(shortcut: string, text: string): Promise<SavedReply>;
    remove(shortcut: string): Promise<SavedReply>;
  };
  /** Follows the inbox over a WebSocket until `close()`. */
  watchInbox(options: LiveInboxOptions): LiveInbox;
  /** This makes no request. */
  conversation(id: string): OperatorConversation;
  /** Each makes as many requests as it takes. */
  customer(id: string): {
    conversations(): Promise<CustomerConversations>;
    export(): Promise<CustomerExport>;
    erase(options?: ErasureOptions): Promise<Erased>;
  };
  memory: {
    list(query: MemoryQuery): Promise<MemoryPage>;
    /** The flows and catalog items that a phrase could be mapped to. */
    meanings(query: { agent: string; search?: string }): Promise<Meanings>;
    /** Rejects with `breaks_control` or `reserved_phrase` if it would break what the agent understands. */
    teach(lesson: Lesson): Promise<ReviewedEntry>;
    review(id: string, review: Review): Promise<ReviewedEntry>;
    remove(id: string): Promise<ReviewedEntry>;
  };
  phrases: {
    list(query: { agent: string; before?: string }): Promise<PhrasePage>;
    review(id: number, review: Review): Promise<ReviewedPhrase>;
  };
  models: {
    /** The models in use, and those that are failing. */
    status(): Promise<ModelStatus>;
    /** Makes one real call. For the admin only. */
    check(stage: ModelCheckRequest): Promise<ModelCheck>;
  };
  /** For the admin only. */
  operators: {
    list(): Promise<Operators>;
    /** Adds an operator, or gives one a new password. */
    save(name: string, password: string): Promise<{ name: string }>;
    remove(name: string): Promise<{ name: string }>;
  };
}

/** Rejects with `invalid_login` or `too_many_logins`. */
export async function logIn({ url, name, password }: Login & { url: string }): Promise<Session> {
  return request(addressOf(url, `${BASE}/login`), { body: { name, password } });
}

/**
 * `token` is a session's, or `OPERATOR_TOKEN`.
 * @example
 * const { token } = await logIn({ url, name: "Alex", password });
 * const { conversations } = await createOperatorClient({ url, token }).inbox({ owner: "waiting" });
 */
export function createOperatorClient({ url, token }: { url: string; token: string }): OperatorClient {
  const base = addressOf(url, BASE);
  const at = (...path: (string | number)[]) => [base, ...path.map(encodeURIComponent)].join("/");
  const post = <Result>(address: string, body = {}) => request<Result>(address, { token, body });

  function get<Result>(address: string, query: Record<string, string | number | undefined> = {}): Promise<Result> {
    const given = Object.entries(query).flatMap(([name, value = ""]) => (value === "" ? [] : [[name, `${value}`]]));
    return request(`${address}?${new URLSearchParams(given)}`, { token });
  }

  async function exportCustomer(id: string, after?: string): Promise<CustomerExport> {
    const page = await get<CustomerExport>(at("customers", id, "export"), { after });
    for (const copy of page.conversations) await withContents(copy, filesAt(at("conversations", copy.id), token));
    if (!page.next) return page;
    const rest = await exportCustomer(id, page.next);
    return { ...rest, conversations: [...page.conversations, ...rest.conversations] };
  }

  async function eraseCustomer(id: string, options?: ErasureOptions): Promise<Erased> {
    const page = await eraseAt(at("customers", id), token, options);
    if (!page.more) return page;
    const rest = await eraseCustomer(id, options);
    return { ...rest, erased: page.erased + rest.erased };
  }

  return {
    me: () => get(at("me")),
    logOut: () => post(at("logout")),
    inbox: (filter) => get(at("conversations"), filter),
    counts: () => get(at("counts")),
    excerpts: async (search, ids) =>
      ids.length > 0 ? get(at("excerpts"), { search, ids: ids.join() }) : { excerpts: {} },
    colleagues: () => get(at("colleagues")),
    replies: {
      list: () => get(at("replies")),
      save: (shortcut, text) => request(at("replies", shortcut), { token, method: "PUT", body: { text } }),
      remove: (shortcut) => request(at("replies", shortcut), { token, method: "DELETE" }),
    },
    watchInbox: (options) =>
      new LiveInbox({ url: at("socket").replace("http", "ws"), token, probe: () => get(at("me")) }, options),
    conversation: (id) => operatorConversationAt(at("conversations", id), token),
    customer: (id) => ({
      conversations: () => get(at("customers", id)),
      export: () => exportCustomer(id),
      erase: (options) => eraseCustomer(id, options),
    }),
    memory: {
      list: (query) => get(at("memory"), query),
      meanings: (query) => get(at("memory", "meanings"), query),
      teach: (lesson) => post(at("memory"), lesson),
      review: (id, review) => post(at("memory", id, review)),
      remove: (id) => request(at("memory", id), { token, method: "DELETE" }),
    },
    phrases: {
      list: (query) => get(at("phrases"), query),
      review: (id, review) => post(at("phrases", id, review)),
    },
    models: {
      status: () => get(at("models")),
      check: (body) => request(at("models", "check"), { token, body, timeoutMs: CHECK_MS }),
    },
    ...improvementOver({ at, get, token }),
    operators: {
      list: () => get(at("operators")),
      save: (name, password) => request(at("operators", name), { token, method: "PUT", body: { password } }),
      remove: (name) => request(at("operators", name), { token, method: "DELETE" }),
    },
  };
}
