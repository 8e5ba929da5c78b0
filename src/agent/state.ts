import type { Attachment } from "../protocol/files.ts";
import type { MemoryEntry } from "../protocol/memory.ts";
import { copyOf, type Json, type JsonObject } from "../values/json.ts";
import type { OpenQuestion, Results, Subject } from "./commands.ts";
import type { Part } from "./part.ts";
import type { Question } from "./question.ts";
import { fixedWrites, type Run, type Write } from "./run.ts";
import type { SentFile } from "./slots/file.ts";
import type { Customer } from "./tool.ts";

// The state is plain JSON, and none of it grows with the conversation: a finished run is dropped.

/** What a phrase may mean, until the customer confirms it or `run`, which a model started, comes to a write. */
export type Guess = Pick<MemoryEntry, "phrase" | "meaning" | "label"> & { run?: number | undefined };

/** What the reply to a post carries. The fingerprint tells a repeat from another post with its id. */
export type PostKey = { id: string; fingerprint: string; files?: Attachment[] | undefined };

/** A promise that someone will get back to the customer. Nothing else backs one. */
export type FollowUp = { contact: string; dueAt: number; overdue: boolean };

export type State = {
  /** The first is open. The others wait, in order. */
  runs: Run[];
  /** Runs that wait for an unknown write to be settled. */
  parked: Run[];
  question?: Question;
  /** Outcomes of writes that the customer has not been sent yet. */
  unsent: Part[];
  remembered: Record<string, Json>;
  /** The names of those that a model worked out. */
  inferred?: string[];
  /** What "it" means when no run is open. */
  recent?: Subject;
  /** The last requests that came to a write, the latest first, for "the same address". */
  finished?: Subject[] | undefined;
  results?: Results | undefined;
  /** The id of the item on the page that the last message came from. */
  viewed?: string | undefined;
  /** The last files that no flow has taken. */
  files?: SentFile[] | undefined;
  /** A post that has taken effect, and has no reply yet. */
  post?: PostKey | undefined;
  customer?: Customer;
  /** The locale of the language that the customer has switched to. */
  locale?: string;
  /** What an anonymous customer has said of who they are, before a flow needed it. */
  details?: Record<string, Json> | undefined;
  /** The details that identified the customer. */
  proved?: JsonObject | undefined;
  /** The last few phone numbers, and how the customer typed them. */
  typedPhones?: [digits: string, typed: string][] | undefined;
  failedIdentifications: number;
  /** Questions that wait for the end of the turn, or for the customer to be identified. */
  unanswered?: OpenQuestion[] | undefined;
  /** The last few writes that succeeded, as far as their summaries showed them. An answer may speak of these. */
  written?: { call: number; action: string; shown: Json; run?: number; at?: number; references?: string[] }[];
  /** The latest messages that the classifier has passed or the rules have explained. Only these reach a model again. */
  screened?: number[];
  /** A person has been requested, and no follow-up has been offered yet. */
  awaitsPerson?: { since: number; takeovers: number };
  followUp?: FollowUp;
  guess?: Guess;
  /** Memory holds entries for this customer alone. */
  hasTaught?: boolean;
  /** Messages in a row that got nowhere. */
  misses: number;
  counts: { runs: number; calls: number; approvals: number };
  /** The `seq` of the last message that has taken effect, and of the last whose turn has ended. */
  applied: number;
  answered: number;
  answeredAt?: number;
};

export function newState(customer?: Customer): State {
  return {
    runs: [],
    parked: [],
    unsent: [],
    remembered: {},
    customer,
    failedIdentifications: 0,
    misses: 0,
    counts: { runs: 0, calls: 0, approvals: 0 },
    applied: 0,
    answered: 0,
  };
}

/** A question is only ever replaced, and with its options it is half of the state, so copies share it. */
export function copyState({ question, ...rest }: State): State {
  return Object.assign(copyOf(rest), { question });
}

export function unknownWrites({ runs, parked }: State): { run: Run; write: Write }[] {
  return [...parked, ...runs].flatMap((run) =>
    run.writes.filter(({ outcome }) => !outcome).map((write) => ({ run, write })),
  );
}

/** What was last asked, unless it was asked for a run that is no longer the open one. */
export function openQuestion({ question, runs }: State): Question | undefined {
  return question?.run === undefined || question.run === runs[0]?.id ? question : undefined;
}

/** The open or waiting run that a request for this flow continues. One that has written is past changing. */
export function runToContinue({ runs }: State, flow: string): Run | undefined {
  return runs.find((run) => run.flow === flow && fixedWrites(run).length === 0);
}
