import type { Trace } from "../agent/turn/trace.ts";
import type { Gap } from "../protocol/gaps.ts";
import type { Message } from "../protocol/messages.ts";
import { todayIn } from "../values/calendar.ts";
import { distinctBy } from "../values/distinct.ts";
import { type Count, countsOf, type Prices, stepName } from "./counts.ts";
import type { Head, LogRecord } from "./store.ts";

/** One conversation cannot fill the list of gaps, nor its own row with marks. */
const MAX_GAPS = 20;
const MAX_MARKS = 500;

const REPLY_BANDS = { within_1m: 60, within_5m: 300, within_30m: 1_800 };

/** The measures that a conversation may yet change. "left" is the step of a run that is still open. */
export const STANDING_MEASURES = ["outcomes", "ratings", "left"] as const;

/** The outcome of a conversation with an open run. Only the time since then tells whether it is abandoned. */
export const UNFINISHED = "unfinished";
export const OUTCOMES = ["person", UNFINISHED, "resolved", "abandoned", "unanswered", "no_request"] as const;

/** A figure of the reports that a conversation is behind. */
export type Mark = [measure: Count["measure"] | (typeof STANDING_MEASURES)[number], day: string, name: string];

/** What the reports know of one conversation. It is kept in its row of the inbox, and moves on with each report. */
export type Tally = {
  /** The day of its first message. */
  day: string;
  /** What came of the customer's latest request. */
  last?: "resolved" | "abandoned" | "unanswered" | undefined;
  neededPerson?: boolean;
  /** Since when the customer has waited for a person's first reply, or that it has come. */
  wait?: number | "over";
  gaps: number;
  /** For what has happened, and is in the daily counts. */
  counted: Mark[];
  /** For how it stands now. These are counted where they are, until the conversation is erased. */
  standing: Mark[];
};

export type PlacedGap = Gap & { seq: number; at: number };

/** A stretch of a conversation. */
export interface News {
  messages: readonly Message[];
  records: readonly Omit<LogRecord, "state">[];
  /** The time of the conversation's last message. */
  lastAt: number;
}

function resultOf({ completed, unfinished = [], gap, commands }: Trace): Tally["last"] {
  const has = (reason: string) => unfinished.some((run) => run.reason === reason);
  if (completed.length > 0 || has("declined") || has("refused")) return "resolved";
  if (gap || has("failed")) return "unanswered";
  if (has("abandoned")) return "abandoned";
  return commands.some(({ type }) => type === "answered" || type === "quote" || type === "question")
    ? "resolved"
    : undefined;
}

function standingOf({ day, last, neededPerson }: Tally, { state, control }: Head, lastDay: string): Mark[] {
  const left = state.runs.flatMap(({ flow, step }): Mark[] => (step ? [["left", lastDay, stepName(flow, step)]] : []));
  const byAgent = left.length > 0 ? UNFINISHED : (last ?? "no_request");
  const rating: Mark[] = control.rating ? [["ratings", day, String(control.rating)]] : [];
  const outcome: (typeof OUTCOMES)[number] = neededPerson || control.takeovers > 0 ? "person" : byAgent;
  return [["outcomes", day, outcome], ...rating, ...distinct(left)];
}

const distinct = (marks: readonly Mark[]) => distinctBy(marks, (mark) => mark.join(" "));

function firstReplyAfter(ms: number): Count[] {
  const seconds = Math.round(ms / 1_000);
  const [band = "later"] = Object.entries(REPLY_BANDS).find(([, most]) => seconds <= most) ?? [];
  return [
    { measure: "firstReplies", name: band, count: 1 },
    { measure: "replySeconds", name: String(seconds), count: 1 },
  ];
}

/** Moves a tally on over the news. Answers the new one, what to add to the daily counts, and the gaps. */
export function tallyUp(
  before: Tally | undefined,
  head: Head,
  { messages, records, lastAt }: News,
  { timeZone, prices }: { timeZone: string; prices: Prices },
) {
  const begunAt = messages[0]?.seq === 1 ? messages[0].at : head.info.createdAt;
  const tally: Tally = { day: todayIn(timeZone, begunAt), gaps: 0, counted: [], standing: [], ...before };
  const counts: (Count & { day: string })[] = [];
  const gaps: PlacedGap[] = [];
  const add = (at: number, more: readonly Count[]) =>
    counts.push(...more.map((count) => ({ ...count, day: todayIn(timeZone, at) })));

  function takeReply({ at }: Message): void {
    if (typeof tally.wait !== "number") return;
    add(at, firstReplyAfter(at - tally.wait));
    tally.wait = "over";
  }

  function takeRecord(record: News["records"][number]): void {
    const { trace, at, afterSeq } = record;
    add(at, countsOf(record, prices));
    if (!trace) return;
    tally.last = resultOf(trace) ?? tally.last;
    if (trace.gap && tally.gaps < MAX_GAPS) {
      tally.gaps += 1;
      gaps.push({ ...trace.gap, seq: trace.seq ?? afterSeq, at });
    }
    if (!trace.handoff) return;
    tally.neededPerson = true;
    // An approval is given without a word.
    if (trace.handoff !== "approval" && tally.wait !== "over") tally.wait = (trace.wasWaiting && tally.wait) || at;
  }

  const events = [
    ...messages.filter(({ role }) => role === "operator").map((reply) => ({ at: reply.seq, reply })),
    ...records.map((record) => ({ at: record.afterSeq + 0.5, record })),
  ];
  for (const event of events.sort((a, b) => a.at - b.at)) {
    if ("reply" in event) takeReply(event.reply);
    else takeRecord(event.record);
  }

  const listed = counts.filter(({ measure }) => measure !== "turns" && measure !== "replySeconds");
  const marks = listed.map(({ measure, day, name }): Mark => [measure, day, name]);
  tally.counted = distinct([...tally.counted, ...marks]).slice(-MAX_MARKS);
  tally.standing = head.lastSeq > 0 ? standingOf(tally, head, todayIn(timeZone, lastAt)) : [];
  return { tally, counts, gaps };
}
