import type { Message, TraceDetail } from "saydo/client";

/** For an agent's answer to a customer, the index of the trace of that turn. */
export function traceBehind(traces: readonly TraceDetail[]): (message: Message) => number | undefined {
  const bySeq = new Map(traces.map(({ seq }, index) => [seq, index]));
  return ({ replyTo }) => (replyTo === undefined ? undefined : bySeq.get(replyTo));
}
