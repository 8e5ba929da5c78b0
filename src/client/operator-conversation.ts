import type { Changed, ConversationDetail } from "../protocol/inspection.ts";
import type { Answer } from "../protocol/messages.ts";
import type { ScenarioFile } from "../protocol/operator.ts";
import type { Draft, ValueEdits } from "../protocol/operator-tools.ts";
import type { Post } from "../protocol/posts.ts";
import type { Erased, FullCopy } from "../protocol/privacy.ts";
import type { Settlement } from "../protocol/requests.ts";
import { type FileAccess, filesAt, withContents } from "./files.ts";
import type { LiveConversation, LiveOptions } from "./live-conversation.ts";
import { type Content, newMessageId } from "./outgoing.ts";
import { readerAt } from "./reader.ts";
import { request } from "./request.ts";

export interface OperatorConversation extends FileAccess {
  /** Who has it, the summary, the state, the ledger and each turn's trace. */
  inspect(): Promise<ConversationDetail>;
  /** Every message after the `seq` given. */
  history(after?: number): Promise<Answer>;
  /** Follows the conversation over a WebSocket until `close()`. */
  connect(options?: LiveOptions): Pick<LiveConversation, "state" | "reconnect" | "close">;
  /** Rejects with `conflict` if another operator has it. */
  takeOver(): Promise<Changed>;
  /** After a takeover. A message with a known `id` is not sent again, so resending is safe. */
  reply(message: Content & { id?: string }): Promise<Answer>;
  /** For the admin: says a template or starts a flow, once for each `id`. */
  post(post: Post): Promise<Answer>;
  /** To a colleague, or with null back to Waiting. Only its holder and the admin can pass on one that is held. */
  assign(operator: string | null): Promise<Changed>;
  /** A private note. One with a known `id` is not added again. */
  note(note: { text: string; id?: string }): Promise<Changed>;
  /** `seq` is the last message on screen. */
  markRead(seq: number): Promise<Changed>;
  /** After a takeover. Rejects with `invalid_value`, and then changes nothing. */
  editValues(edits: ValueEdits): Promise<Changed>;
  /** After a takeover, with a model. Rejects with `no_draft`. */
  draft(): Promise<Draft>;
  handBack(): Promise<Changed>;
  close(): Promise<Changed>;
  /** Decides one of `state.approvals`. */
  decide(approval: number, approved: boolean): Promise<Changed>;
  /** Settles one of `state.unknownWrites`. */
  settle(call: number, settlement: Settlement): Promise<Changed>;
  markFollowUpDone(): Promise<Changed>;
  markReviewed(): Promise<Changed>;
  /** The conversation as a file for `saydo test`. */
  scenario(): Promise<ScenarioFile>;
  /** All that is stored of it. */
  export(): Promise<FullCopy>;
  erase(options?: ErasureOptions): Promise<Erased>;
}

/** Without `force`, an unknown write, an open follow-up or an undelivered webhook makes it reject with `conflict`. */
export type ErasureOptions = { force?: boolean };

export const eraseAt = (url: string, token: string, { force = false }: ErasureOptions = {}): Promise<Erased> =>
  request(`${url}?force=${force}`, { token, method: "DELETE" });

export function operatorConversationAt(url: string, token: string): OperatorConversation {
  const post = <Result>(path: string, body = {}) => request<Result>(`${url}/${path}`, { token, body });
  const fileAccess = filesAt(url, token);
  return {
    ...fileAccess,
    ...readerAt(url, token),
    inspect: () => request(url, { token }),
    takeOver: () => post("takeover"),
    reply: ({ id = newMessageId(), text, files }) => post("messages", { id, text, files }),
    post: (body) => post("posts", body),
    assign: (operator) => post("assign", { operator }),
    note: ({ id = newMessageId(), text }) => post("notes", { id, text }),
    markRead: (seq) => post("read", { seq }),
    editValues: (edits) => post("values", edits),
    draft: () => post("draft"),
    handBack: () => post("handback"),
    close: () => post("close"),
    decide: (approval, approved) => post(`approvals/${approval}`, { approved }),
    settle: (call, settlement) => post(`writes/${call}`, settlement),
    markFollowUpDone: () => post("follow-up/done"),
    markReviewed: () => post("reviewed"),
    scenario: () => request(`${url}/scenario`, { token }),
    export: async () => withContents(await request(`${url}/export`, { token }), fileAccess),
    erase: (options) => eraseAt(url, token, options),
  };
}
