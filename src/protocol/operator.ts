import * as z from "zod";
import { LIMITS } from "./limits.ts";
import { type Owner, owner } from "./messages.ts";

// The operators' API. Times are milliseconds since 1970.

/** The operator whom OPERATOR_TOKEN stands for. */
export const ADMIN = "admin";

const agent = z.string().min(1).max(LIMITS.idLength);
const wholeNumber = (error: string) =>
  z
    .string()
    .regex(/^\d{1,16}$/, error)
    .transform(Number);
const before = wholeNumber("Must be the `next` of an earlier page").optional();

export const login = z.object({ name: z.string().min(1).max(64), password: z.string().min(1).max(1_024) });
export type Login = z.infer<typeof login>;
export type Session = { token: string; name: string; expiresAt: number };
export type Me = { name: string; agents: string[] };

/** Customers see it beside the operator's messages. */
export const operatorName = z
  .string()
  .regex(/^[\p{L}\p{N}]([\p{L}\p{M}\p{N} ._'-]{0,62}[\p{L}\p{M}\p{N}.])?$/u, "Must be a name of at most 64 characters")
  .refine((name) => name.toLowerCase() !== ADMIN, `The password of "${ADMIN}" is OPERATOR_TOKEN`);
export const newPassword = z.object({ password: z.string().min(8).max(1_024) });
export type Operators = { operators: { name: string; createdAt: number }[] };

export const need = z.enum(["review", "approval", "unknown_write", "follow_up"]);
export type Need = z.infer<typeof need>;

export const inboxQuery = z.object({
  owner: owner.optional(),
  /** The name of the operator who has it. */
  operator: z.string().max(128).optional(),
  needs: need.optional(),
  status: z.enum(["open", "closed"]).optional(),
  /** Words that anyone wrote, a customer, or a conversation's id. */
  search: z.string().max(200).optional(),
  before,
});
export type InboxQuery = z.infer<typeof inboxQuery>;

/** How a conversation stands with its operators. */
export type Standing = {
  owner: Owner;
  /** Why a person was asked for. */
  cause: string | null;
  /** The name of the operator who has it. */
  operator: string | null;
  closed: boolean;
  needsReview: boolean;
  rating: number | null;
};

/** A conversation's line in the inbox. */
export type InboxEntry = Standing & {
  id: string;
  agent: string;
  customer: string | null;
  /** The beginning of the last message. */
  preview: string;
  lastSeq: number;
  unknownWrites: number;
  approvals: number;
  followUpDueAt: number | null;
  overdue: boolean;
  createdAt: number;
  updatedAt: number;
};
export type InboxPage = { conversations: InboxEntry[]; next?: string | undefined };

export const phrasesQuery = z.object({ agent, before });
export type PhrasesQuery = z.infer<typeof phrasesQuery>;

export type PhraseVerdict = "pinned" | "banned";
export type ReviewedPhrase = {
  id: number;
  locale: string;
  template: string;
  /** Null when the guard refused the model's drafts. */
  wording: string | null;
  model: string;
  version: string;
  verdict: PhraseVerdict | null;
  /** Who gave the verdict, and when. */
  by: string | null;
  at: number | null;
};
export type PhrasePage = { phrases: ReviewedPhrase[]; next?: string | undefined };

export const statsQuery = z.object({
  agent,
  days: wholeNumber("Must be a whole number").pipe(z.number().min(1).max(366)).default(30),
});

export type DayStats = {
  /** "2027-03-01", in the agent's time zone. */
  day: string;
  /** Completed tasks by flow, handoffs by cause, guard hits by code. */
  tasks: Record<string, number>;
  handoffs: Record<string, number>;
  guardHits: Record<string, number>;
  /** Customers' messages that the agent answered. */
  turns: number;
  turnsWithoutModel: number;
  tokens: number;
};
export type Stats = { days: DayStats[] };

export type ScenarioFile = { filename: string; source: string };

export type * from "./inspection.ts";
