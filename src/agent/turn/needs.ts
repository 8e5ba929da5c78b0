import type { Json } from "../../values/json.ts";
import type { Money } from "../../values/money.ts";
import type { Candidate } from "../candidate.ts";
import type { Command } from "../commands.ts";
import type { Deal } from "../consent.ts";
import type { SkillCall } from "../fence.ts";
import type { Part } from "../part.ts";
import type { Ask, Option } from "../question.ts";
import type { Outcome } from "../run.ts";
import type { Say } from "../say.ts";
import type { PickOptions } from "../steps.ts";
import type { Lookup, WritingTool } from "../tool.ts";

// What a replay can need from the other stages, and what they tell each other.

export type Sources = NonNullable<Part["sources"]>;

export type LookupNeed = { type: "lookup"; tool: Lookup; input: Json; progress?: Say | undefined };
export type SkillNeed = { type: "skill"; call: SkillCall<unknown>; pin: string };
export type WriteNeed = {
  type: "write";
  tool: WritingTool;
  input: Json;
  occurrence: number;
  deal?: Deal;
  past: Record<string, Outcome>;
};

/** A pick that has yet to consult some of the run's wishes. */
export type ChoiceNeed = Omit<PickOptions, "preset"> & {
  type: "choice";
  key: string;
  prompt: Say;
  candidates: readonly Candidate[];
  many: boolean;
  hasQuantities: boolean;
  isReplaced: boolean;
  /** What is taken unless the wishes say otherwise. */
  preset: readonly string[];
  unconsulted: readonly number[];
  /** What the flow has picked on its way here. */
  earlier: readonly Candidate[];
};

/** A message that is to be read against the record which the run has now loaded. */
export type RereadNeed = { type: "reread"; said: string };

/** What the turn's reply is for. */
export type Goal =
  | {
      type: "ask";
      ask: Ask;
      /** Sources for the figures of its prompt and options. */
      sources: Sources;
      /** By the index of its options. They hold for this turn only, so they are not stored with the question. */
      prices?: (Money | undefined)[];
    }
  /** The run stays open, but only someone else can move it on. */
  | { type: "wait" }
  | { type: "idle" };

/** What applying a message leaves for the reply. */
export interface Closing {
  /** How to end the reply if no run is open. */
  closing: "howCanIHelp" | "anythingElse" | "menu" | "alternative" | "none" | "paused" | "closed" | undefined;
  /** Buttons to add to whatever is asked. */
  suggestions?: Option[];
  /** The ids of the runs that the message put behind another. */
  queued: number[];
  /** The paths of the open run that it gave a new value. */
  revised: string[];
  /** Those that it filled while another was asked for. */
  noted: string[];
}

/** What a message leaves for the rest of its turn. */
export interface AppliedMessage extends Closing {
  commands: Command[];
  /** It comes before anything that a flow would do. */
  goal?: Goal | undefined;
  /** A person should read this turn. */
  review?: boolean;
  /** The customer is told that it was not understood. */
  isUnclear?: boolean;
  /** The questions that a model found no answer to, in the customer's words. */
  unanswered?: string;
  /** What had been asked before the message. */
  asked?: Ask;
}
