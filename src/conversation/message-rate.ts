import type { ConversationStore, StoredMessage } from "./store.ts";

const MINUTE_MS = 60_000;

/**
 * How many milliseconds the customer must wait before their next message. The stored messages are the count, so it
 * costs no row and outlasts hibernation.
 */
export function waitForMessage(store: ConversationStore, lastSeq: number, perMinute: number, now: number): number {
  const isRecent = ({ message }: StoredMessage) => message.at > now - MINUTE_MS;
  // At a person's pace one row settles it.
  if (lastSeq < perMinute || !store.messagesAfter(lastSeq - perMinute, 1).some(isRecent)) return 0;

  // Each has one reply at most.
  const latest = store.messagesAfter(lastSeq - 2 * perMinute, 2 * perMinute);
  const oldest = latest.filter(({ message }) => message.role === "customer").at(-perMinute);
  return oldest && isRecent(oldest) ? oldest.message.at + MINUTE_MS - now : 0;
}
