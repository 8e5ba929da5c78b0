import type { Span } from "../../values/span.ts";

export type ClaimKind =
  | "price"
  | "number"
  | "date"
  | "time"
  | "duration"
  | "code"
  | "link"
  | "email"
  | "phone"
  | "action"
  | "appointment"
  | "promise"
  | "warranty"
  | "status"
  | "fact";

/** A claim that was looked up. Without a source, nothing backs it. */
export type Checked = {
  claim: ClaimKind;
  span: Span;
  source?: string /** The evidence has the value, but for something else. */;
  isMisplaced?: boolean;
};

/** A backed claim. */
export interface ClaimReceipt {
  claim: ClaimKind;
  span: Span;
  text: string;
  /** Where it stands in the evidence, such as "ledger[0].result.total", or "allow". */
  source: string;
}

const unknown = (what: string) =>
  `is not ${what} from the state or the tool results. Use one that is, or leave it out.`;

/** What follows the quoted claim in a violation's message. */
export const ADVICE: Record<ClaimKind, string> = {
  price: "is a price, discount or refund that no tool returned this turn. Use one that a tool gave, or leave it out.",
  number: unknown("a number"),
  date: unknown("a date"),
  time: unknown("a time"),
  duration: unknown("a duration"),
  code: unknown("a code"),
  link: unknown("a link"),
  email: unknown("an email address"),
  phone: unknown("a phone number"),
  action: "says that something was done, but no tool did that this turn. Offer it, or say that it has not happened.",
  appointment: "is not when anything was booked. Give the booking's own day and time, or say that there is none.",
  promise: "promises a follow-up that nobody has recorded. Leave it out, or offer to arrange one.",
  warranty: "gives an assurance that no product data or cited passage backs. Leave it out.",
  status: "is not the status that the records give. Give theirs.",
  fact: "is not what the records say of this item. Say what they do.",
};

export const MISPLACED = "belongs to another item or field than the sentence names. Give the value of that one.";
