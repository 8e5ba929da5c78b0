import type { Message } from "../../protocol/messages.ts";
import type { Turn } from "./turn.ts";
/** How many messages before the newest a model is shown. */
export const HISTORY_LENGTH = 6;
/** In characters. The last reply holds what the customer is looking at. */
const LENGTHS = { last: 2_000, earlier: 500 };

export const clip = (text: string, length = LENGTHS.earlier): string =>
  text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;

/** The last few messages before one, without any of the customer's that have not been screened. */
export function historyBefore({ host, state }: Turn, seq: number): Message[] {
  const messages = host.before(seq, HISTORY_LENGTH).map(({ message }) => message);
  return messages.filter(({ role, seq }) => role !== "customer" || state.screened?.includes(seq));
}

export const describeHistory = (messages: readonly Message[]): string =>
  messages
    .map(({ role, text }, index) => `${role}: ${clip(text, index === messages.length - 1 ? LENGTHS.last : undefined)}`)
    .join("\n");
