import type { Json, JsonObject } from "../values/json.ts";
import type { Approval, Deal, Grant } from "./consent.ts";
import type { Failure } from "./failure.ts";
import type { Source } from "./part.ts";
import type { Fact, Say } from "./say.ts";
import type { Customer } from "./tool.ts";
import type { KeptWish } from "./wish.ts";

/** What a step returned. */
export type Outcome = ({ value: Json } | { failure: Failure }) & { from?: Source };

/** A run's copy of the ledger's last word on one of its writes. */
export type Write = {
  call: number;
  action: string;
  occurrence: number;
  idempotencyKey: string;
  input: Json;
  deal?: Deal;
  /** Whom it was made for. They may have been identified since. */
  customer?: Customer;
  startedAt: number;
  /** Absent while it is unknown. */
  outcome?: Outcome;
  /** The steps that led here and that no earlier write had fixed. */
  past: Record<string, Outcome>;
  progress: Record<string, Json>;
};

/** A choice among candidates: made (`ids`) or so far only narrowed (`within`), and the page that was last shown. */
export type Picking = {
  ids?: string[];
  within?: string[];
  /** How many of each, where a pick takes quantities. */
  quantities?: Record<string, number> | undefined;
  shown?: string[];
  /** The customer wants what lies before or after these. */
  beyond?: { direction: "more" | "earlier"; ids: string[] };
  /** The id of the last wish that it has consulted. */
  consulted?: number | undefined;
  /** A wish has left it open, so its preset no longer applies. */
  isContested?: boolean;
  /** The names of what is chosen, for a model. */
  label?: Fact;
};

/** How far a run has come with changing an existing record. */
export type Revision = {
  /** The messages that asked for changes before the record was known, and those of them yet to be read against it. */
  said: string[];
  unread?: string[];
  /** The slots as the record filled them, and a fingerprint of the record. */
  base?: JsonObject;
  record?: string;
  /** The slots that the customer has asked to change, whether or not they had a value. */
  cleared?: string[];
};

/** One use of a flow. It stores no position: replaying the flow against this finds it. */
export type Run = {
  id: number;
  flow: string;
  slots: Record<string, Json>;
  /** By path, where the customer's words fit several values, or may not be meant for that slot. */
  doubts: Record<string, Json[]>;
  picks: Record<string, Picking>;
  wishes: KeptWish[];
  /** How many wishes, and how many entries of lists, it has ever had. */
  wished?: number;
  entered?: number;
  /** By path, the values to try next if the present one will not do. */
  fallbacks?: Record<string, Json[]>;
  /** The paths and the keys of picks whose values a model worked out. */
  inferred?: string[];
  /** Notices of what nothing could take. The next summary repeats them. */
  leftOut?: Say[] | undefined;
  /** Those that a summary has shown, with its fingerprint. They stay on it for as long as it is the same. */
  shownLeftOut?: { deal: string; notices: Say[] } | undefined;
  /** By path, the notices of values that an empty slot has refused. They hold until it has another. */
  refused?: Record<string, Say> | undefined;
  /** How far the customer has paged through the open question's list. */
  offset: number;
  /** The facts that each `tell` last said. */
  told: Record<string, string>;
  /** What its skills have returned, by a fingerprint of what they were asked. */
  pinned?: Record<string, Outcome>;
  declined: Deal[];
  grants: Grant[];
  approval?: Approval;
  writes: Write[];
  /** Definite failures so far. The next try gets an idempotency key of its own. */
  failures: number;
  /** Its last lookup was unavailable. */
  stalled?: boolean;
  /** It waits behind another run, and will be announced when its turn comes. */
  interrupted?: boolean;
  /** Its flow has been replayed at least once. */
  begun?: boolean;
  /** It holds details other than those that identified the customer, and they have not been accepted yet. */
  isIdentifying?: boolean | undefined;
  /** The slots whose values it took from the conversation's memory. */
  recalled?: string[] | undefined;
  /** The slots whose values were refused. While one is empty, no preset stands in for it. */
  rejected?: string[];
  revision?: Revision;
  /** What its flow has remembered for later ones. */
  remembered?: JsonObject;
  /** For the reports: what it last asked for, and whether its result has been counted. */
  step?: string | undefined;
  isCounted?: boolean;
  /** A model started it, and the customer has not taken it up yet. */
  guessed?: boolean;
};

export function newRun(id: number, flow: string): Run {
  return {
    id,
    flow,
    slots: {},
    doubts: {},
    picks: {},
    wishes: [],
    offset: 0,
    told: {},
    declined: [],
    grants: [],
    writes: [],
    failures: 0,
  };
}

/** A write that succeeded or is unknown fixes what led to it, failed writes included. */
export function fixedWrites({ writes }: Run): Write[] {
  return writes.slice(0, writes.findLastIndex(({ outcome }) => !outcome || "value" in outcome) + 1);
}
