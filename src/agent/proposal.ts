import type { Request } from "../languages/sections/dialog.ts";
import type { Json } from "../values/json.ts";
import type { LeftOut, StartOptions } from "./commands.ts";
import type { Shift } from "./slots/slot.ts";
import type { Wish } from "./wish.ts";

/** A value for a slot, before it is verified. */
export type Proposed =
  /** What rules read. Without evidence of its role, a value is doubtful. */
  | {
      readings: readonly Json[];
      isDoubtful?: boolean | undefined;
      /** The words name no kind of thing: "the white one". */
      isModifier?: boolean | undefined;
      otherwise?: Json[] | undefined;
    }
  /** What a model wrote, in the slot's format. */
  | { written: string }
  | { shift: Shift; isDoubtful?: boolean };

/** What a message may ask of one run. `slot` is a path, and `before` an entry's id or null for the end. */
export type RunProposal = { quote: string } & (
  | { type: "set"; slot: string; value: Proposed }
  | { type: "clear"; slot: string }
  | { type: "add"; slot: string; fields: Record<string, Proposed>; before?: string | null | undefined }
  | { type: "remove"; entry: string }
  | { type: "move"; entry: string; before: string | null }
  | { type: "wish"; wish: Wish }
  | LeftOut
);

export type StartProposal = { type: "start"; quote: string; flow: string; proposals: RunProposal[] } & StartOptions;

/**
 * What rules or a model make of a message, with the customer's words that it rests on. None gives consent.
 * The verifier turns each into commands.
 */
export type Proposal =
  | RunProposal
  | StartProposal
  | ({ quote: string } & (
      | { type: Exclude<Request, "cancel"> | "remark" }
      | { type: "outOfScope" }
      /** Asks to be contacted later. */
      | { type: "callback" }
      | { type: "veto" }
      /** Beside a yes, it takes that back unless it is an aside, whose answer could not change the customer's mind. */
      | { type: "question"; text: string; isAside: boolean }
      | { type: "cancel"; run?: number | undefined }
      /** Options of the open question, by their places. */
      | { type: "choose"; options: number[] }
      | { type: "recall"; slot: string }
      | { type: "unsure"; starts: StartProposal[]; orCancel?: boolean }
    ));

function valuesOf(proposal: Proposal): Proposed[] {
  if (proposal.type === "start") return proposal.proposals.flatMap(valuesOf);
  if (proposal.type === "set") return [proposal.value];
  return proposal.type === "add" ? Object.values(proposal.fields) : [];
}

/** Whether the rules put a value to the customer, and do not set it. */
export const isDoubt = (proposal: Proposal): boolean =>
  valuesOf(proposal).some((value) => "isDoubtful" in value && value.isDoubtful);

/** Whether the rules have told an item from a word such as "white" alone. */
export const restsOnModifier = (proposal: Proposal): boolean =>
  valuesOf(proposal).some((value) => "isModifier" in value && value.isModifier);
