export type { Answer, Button, History, Message, Owner, Receipt } from "../protocol/messages.ts";
export type { ConversationKey, NewConversation } from "../protocol/requests.ts";
export { backoff } from "./backoff.ts";
export { type Client, type ConversationClient, createClient } from "./client.ts";
export { type ErrorCode, SaydoError } from "./error.ts";
export type { LiveConversation, LiveOptions, LiveState } from "./live-conversation.ts";
export { newMessageId, type Outgoing } from "./outgoing.ts";
export { localTimeZone } from "./time-zone.ts";
