import { messageOf } from "../../src/agent/errors.ts";
import { sum } from "../measure.ts";
import type { Contender, Write } from "./contender.ts";
import type { Customer } from "./customer.ts";
import type { Transcript } from "./transcript.ts";

const GREETING = "Hi! How can I help you today?";
const MAX_CUSTOMER_MESSAGES = 25;
const END_TOKEN = /###(STOP|TRANSFER|OUT-OF-SCOPE)###/;

export interface Conversed {
  /** The customer's token in lower case, "handed over", "no reply", "too long" or "error". */
  ending: string;
  error?: string;
  replies: string[];
  /** For each customer message that the agent was sent. */
  callsPerTurn: number[];
  callsInRowPerTurn: number[];
  tokensPerTurn: number[];
  writes: Write[];
  unagreed?: string[];
  unbacked?: string[];
}

/** It never throws: a model that fails ends its own conversation and no other. */
export async function converse(customer: Customer, contender: Contender, transcript: Transcript): Promise<Conversed> {
  const record: Omit<Conversed, "ending"> = {
    replies: [],
    callsPerTurn: [],
    callsInRowPerTurn: [],
    tokensPerTurn: [],
    writes: [],
  };

  /** Returns the ending, if this turn is the last. */
  async function playTurn(): Promise<string | undefined> {
    const text = await customer(record.replies.at(-1) ?? GREETING);
    transcript.skipLine();
    transcript.add("customer", text);
    const [, token] = END_TOKEN.exec(text) ?? [];
    if (token) return token.toLowerCase();

    const callsBefore = contender.usage.length;
    const reply = await contender.say(text);
    const { notes = [], writes = [], unagreed, unbacked, isHandedOver } = contender.lastTurn?.() ?? {};
    const uses = contender.usage.slice(callsBefore);
    record.callsPerTurn.push(uses.length);
    record.callsInRowPerTurn.push(new Set(uses.map(({ round }) => round)).size);
    record.tokensPerTurn.push(sum(uses.map(({ inputTokens, outputTokens }) => inputTokens + outputTokens)));
    record.writes.push(...writes);
    if (unagreed) record.unagreed = [...(record.unagreed ?? []), ...unagreed];
    if (unbacked) record.unbacked = [...(record.unbacked ?? []), ...unbacked];
    if (reply) record.replies.push(reply);

    for (const [label, note] of notes) transcript.add(`  ${label}`, note);
    transcript.addWrites("  write", writes);
    transcript.add("  unagreed", ...(unagreed ?? []));
    transcript.add("  unbacked", ...(unbacked ?? []));
    transcript.add("agent", reply || "(no reply)");
    if (isHandedOver) return "handed over";
    return reply ? undefined : "no reply";
  }

  transcript.add("agent", GREETING);
  try {
    while (record.callsPerTurn.length < MAX_CUSTOMER_MESSAGES) {
      const ending = await playTurn();
      if (ending) return { ...record, ending };
    }
    return { ...record, ending: "too long" };
  } catch (error) {
    return { ...record, ending: "error", error: messageOf(error) };
  }
}
