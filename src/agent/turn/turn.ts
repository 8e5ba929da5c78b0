import type { MemoryEntry } from "../../protocol/memory.ts";
import type { Recipe } from "../fence.ts";
import type { LedgerEntry } from "../ledger.ts";
import type { Part } from "../part.ts";
import type { State } from "../state.ts";
import { anonymousId } from "../tool.ts";
import type { Ended } from "./endings.ts";
import type { Commit, HandoffCause, TurnHost } from "./host.ts";
import type { SafetyVerdict, TurnModels } from "./models.ts";
import type { Situation } from "./situation.ts";
import type { Stage, Trace } from "./trace.ts";

/** What a pure stage adds to a turn. */
export interface Effects {
  parts: Part[];
  handoffs: HandoffCause[];
  faults: Trace["faults"];
  ended?: Ended[];
  offerPerson?: boolean;
}

/** A turn's working copy of the conversation, as its stages share it. Nothing in it counts until `save`. */
export interface Turn {
  readonly host: TurnHost;
  /** It follows `state.locale`, which understanding a message may change. */
  readonly situation: Situation;
  readonly models: TurnModels;
  readonly trace: Trace;
  readonly ledger: LedgerEntry[];
  readonly learnt: MemoryEntry[];
  readonly recipes: Recipe[];
  /** The ids of the runs that have come to their result. */
  readonly ended: Set<number>;
  /** By the words that were classified. */
  readonly verdicts: Map<string, Promise<SafetyVerdict | undefined>>;
  /** Whether a person has the conversation, or had it at any time since this turn began. */
  readonly takenOver: boolean;
  state: State;
  parts: Part[];
  handoff: HandoffCause | undefined;
  /** Whether the reply is to offer a person. */
  offerPerson: boolean;
  absorb(effects: Effects): void;
  timed<Result>(stage: Stage, work: () => Result | Promise<Result>): Promise<Result>;
  save(commit?: Omit<Commit, "state" | "entries">): void;
}

/** Whom memory and recipes are kept for. */
export const scopeOf = ({ state, host }: Turn): string =>
  state.customer && !state.customer.scope ? state.customer.id : anonymousId(host.conversation.id);
