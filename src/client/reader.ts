import type { Answer, History } from "../protocol/messages.ts";
import { LiveConversation, type LiveOptions } from "./live-conversation.ts";
import { request } from "./request.ts";

/** Customers and operators read a conversation in the same two ways, each at an address of their own. */
export function readerAt(url: string, token: string) {
  const page = (after: number) => request<History>(`${url}/messages?after=${after}`, { token });

  return {
    async history(after = 0): Promise<Answer> {
      let last = await page(after);
      const messages = [...last.messages];
      while (last.more) {
        last = await page(messages.at(-1)?.seq ?? after);
        messages.push(...last.messages);
      }
      return { messages, owner: last.owner };
    },

    connect: (options: LiveOptions = {}) =>
      new LiveConversation({ url: `${url.replace("http", "ws")}/socket`, token, probe: page }, options),
  };
}
