import type { Answer, History } from "../protocol/messages.ts";
import type { ConversationKey, NewConversation } from "../protocol/requests.ts";
import { LiveConversation, type LiveOptions } from "./live-conversation.ts";
import { newMessageId, type Outgoing } from "./outgoing.ts";
import { request } from "./request.ts";

export interface Client {
  start(options: NewConversation): Promise<ConversationClient>;
  /** Takes up a conversation by its `key`. This makes no request. */
  resume(key: ConversationKey): ConversationClient;
}

export interface ConversationClient {
  /** Keep it to resume the conversation. Whoever has it can read and write there. */
  readonly key: ConversationKey;
  /** Sends over HTTP, and resolves when the turn is over, with the message and any reply. */
  send(message: Outgoing): Promise<Answer>;
  /** Every message after the `seq` given. */
  history(after?: number): Promise<Answer>;
  /** Follows the conversation over a WebSocket until `close()`. */
  connect(options?: LiveOptions): LiveConversation;
}

/**
 * @example
 * const conversation = await createClient({ url: "http://127.0.0.1:8787" }).start({ agent: "shop" });
 * const { messages } = await conversation.send({ text: "I need two desks" });
 */
export function createClient({ url }: { url: string }): Client {
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new TypeError(`"${url}" is no server address: write it like "http://127.0.0.1:8787".`);
  }
  const conversations = new URL("v1/conversations", url.endsWith("/") ? url : `${url}/`).href;
  const resume = (key: ConversationKey) => conversationAt(`${conversations}/${encodeURIComponent(key.id)}`, key);
  return { resume, start: async (body) => resume(await request(conversations, { body })) };
}

function conversationAt(url: string, key: ConversationKey): ConversationClient {
  const { token } = key;
  const page = (after: number) => request<History>(`${url}/messages?after=${after}`, { token });

  return {
    key,
    send: ({ id = newMessageId(), text, button, seen }) =>
      request(`${url}/messages`, { token, body: { id, text, button, seen } }),

    async history(after = 0) {
      let last = await page(after);
      const messages = [...last.messages];
      while (last.more) {
        last = await page(messages.at(-1)?.seq ?? after);
        messages.push(...last.messages);
      }
      return { messages, owner: last.owner };
    },

    connect: (options = {}) =>
      new LiveConversation({ url: `${url.replace("http", "ws")}/socket`, token, probe: page }, options),
  };
}
