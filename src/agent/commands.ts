import type { Request } from "../languages/sections/dialog.ts";
import type { Json } from "../values/json.ts";
import type { Listing, Passage } from "./skill.ts";
import type { SentFile } from "./slots/file.ts";
import type { Entity } from "./slots/slot.ts";
import type { Wish } from "./wish.ts";

/** Changes one value. `slot` is a path, so it can name a field of a list's entry. */
export type ValueCommand =
  | {
      type: "set";
      slot: string;
      value: Json;
      /** A model worked it out, so it takes effect only once the customer has seen it. */
      isInferred?: boolean;
      /** Tried in turn if the value will not do. */
      otherwise?: Json[];
    }
  /** The message leaves open which of these it means, if any. No values take a doubt back. */
  | { type: "doubt"; slot: string; values: Json[]; isInferred?: boolean }
  | { type: "clear"; slot: string };

/** `before` is an entry's id, or null for the end. */
export type ListCommand =
  | {
      type: "add";
      slot: string;
      commands: ValueCommand[];
      before?: string | null | undefined;
      said: string;
      /** An entry that is about the same thing, or in doubt about it, is completed instead. */
      once?: boolean;
    }
  | { type: "remove"; entry: string }
  | { type: "move"; entry: string; before: string | null };

/** A reply answers this many questions, and names any more as left out. */
export const MAX_QUESTIONS = 4;

/** Part of the message that nothing can take. The customer is told. */
export type LeftOut = {
  type: "leftOut";
  quote: string;
  reason?: "uncounted" | "notOnList" | "wholeAddress" | "mistyped" | "unused" | undefined;
  /** The path of the slot that the words were meant for. */
  meantFor?: string | undefined;
};

/** Changes one run. */
export type RunCommand =
  | ValueCommand
  | ListCommand
  | LeftOut
  /** No ids take a pick back. */
  | { type: "pick"; key: string; ids: string[]; quantities?: Record<string, number>; isInferred?: boolean }
  /** A message that edits a record which is not loaded yet. It is read again once that is. */
  | { type: "defer"; said: string }
  | { type: "wish"; wish: Wish };

/** A question for a model to answer: a model's restatement of it, and the customer's own words. */
export type OpenQuestion = { text: string; quote: string };

/** What was last talked of, as the values of a flow's slots. */
export type Subject = {
  flow: string;
  slots: Record<string, Json>;
  inferred?: string[] | undefined;
  /** The message in whose turn its run ended. */
  endedAt?: number;
};

/** What a skill keeps of the items that it has listed, in answer to the message `seq`. */
export type Results = {
  skill: string;
  seq: number;
  memory: Json;
  /** So that "the white one" means one of them. */
  listed?: { catalog: string; items: Entity[] } | undefined;
};

export function resultsOf(
  skill: string,
  { memory = null, listed }: Pick<Listing, "listed" | "memory">,
): Omit<Results, "seq"> {
  return { skill, memory, listed: listed && { catalog: listed.catalog.name, items: listed.items } };
}

export type StartOptions = {
  /** A run of its own, even if one of this flow is open. */
  another?: boolean;
  /** Waits for the open run, and does not interrupt it. */
  afterwards?: boolean;
  /** Takes the values that it lacks from the open run: "how much is it?" */
  inherits?: boolean;
  /** A model chose the flow. */
  guessed?: boolean;
  /** Only `goTo` starts this flow, so the request can only go on with a run that is there. */
  onlyContinues?: boolean;
};

export type Start = { type: "start"; flow: string; commands: RunCommand[] } & StartOptions;

/** What a button on a surface asks for. An edit holds only for the run that showed it, and for the same target. */
export type Pressed =
  | Start
  | ({ type: "edit"; run: number; target?: string | undefined } & ({ slot: string; edit: Json } | { pick: string }));

/** All that understanding can ask of a turn. A run command goes to the open run. */
export type Command =
  | RunCommand
  | Start
  | { type: Exclude<Request, "cancel"> }
  /** Drops the open run, or the one named. */
  | { type: "cancel"; run?: number | undefined }
  /** A detail that shows who the customer is, given before any flow asks for it. */
  | { type: "identify"; slot: string; value: Json }
  /** A yes or a no to a summary. Only a button or the consent reader makes "agree". */
  | { type: "agree" | "decline" }
  /** A yes or a no that answers nothing. */
  | { type: "strayYes" | "strayNo" }
  | ({ type: "question" } & OpenQuestion)
  /** A skill has answered a side question. */
  | { type: "answered"; about?: Subject | undefined; results?: Results | undefined }
  /** None could, and these passages come nearest. */
  | { type: "noAnswer"; near?: Passage[] }
  /** The customer has chosen one of them. */
  | { type: "quote"; passage: Passage }
  /** Files that no flow has a slot for. */
  | { type: "files"; files: SentFile[] }
  /** Asks what a slot holds. */
  | { type: "recall"; slot: string }
  /** One of these was probably meant, so the customer is asked. */
  | { type: "unsure"; starts: Start[]; orCancel?: boolean }
  /** Takes back the request to be contacted, or asks whether to. */
  | { type: "withdrawFollowUp" | "maybeWithdrawFollowUp" }
  /** The same for the request for a person. */
  | { type: "withdrawPerson" | "maybeWithdrawPerson" }
  /** With the words of the request, if a model has read it. */
  | { type: "outOfScope"; quote?: string }
  | { type: "remark" | "refused" | "staleButton" | "unconfirmed" | "onlyNoted" };

/** Whether a command, or a proposal for one, is sure to do something. The rules' wishes are often just small talk. */
export function isSubstantial(made: { type: string; wish?: Wish }): boolean {
  return made.wish ? "text" in made.wish : made.type !== "leftOut" && made.type !== "greeting";
}

/** Whether a button starts a flow with something that the customer has said. */
export const isRequestWithValues = (command: Command): boolean =>
  command.type === "start" && command.commands.some(isSubstantial);
