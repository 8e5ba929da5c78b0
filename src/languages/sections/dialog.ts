import type { QuestionWords } from "./questions.ts";

/** What a customer can ask of any agent, whatever its flows. */
export type Request =
  | "person"
  | "cancel"
  | "maybeCancel"
  | "restart"
  | "otherCustomer"
  | "repeat"
  | "help"
  | "skip"
  | "options"
  | "more"
  | "earlier"
  | "greeting"
  | "thanks"
  | "goodbye"
  | "fine"
  | "undecided"
  | "automated";

/** Small words that say how to take the words around them. They need no explaining themselves. */
export type Cue =
  /** "actually", "make it": a value replaces an earlier one. */
  | "correction"
  | "instead"
  /** "also", "add": a second item or request. */
  | "another"
  /** "after that": the request waits. */
  | "afterwards"
  /** "not", "instead of": what follows is not wanted. */
  | "negation"
  /** "I am", "I had": what follows is about the customer, or about the past. */
  | "statement"
  /** Those statements that are about the present. */
  | "present"
  /** "we are": a number that follows may count the customers. */
  | "party"
  /** "if": its words are those of the consent reader. */
  | "condition"
  /** "my", "the": a flow's keyword that follows names a thing and asks for nothing. */
  | "determiner"
  /** "a", "an": one of what follows. */
  | "article"
  /** "with" and "without": the yes or no of a slot that is named next. */
  | "with"
  | "without"
  /** "after", "at least": what follows is a limit, and not the value itself. */
  | "bound"
  /** "my", "our": what follows is the customer's already. */
  | "possessive"
  /** The "for" of "this for that". */
  | "replacement"
  /** Leads from a slot's name to its value: "to", "should be". */
  | "link"
  | "preposition"
  /** "number": the number that follows names something, and counts nothing. */
  | "identifier"
  /** "in", "at": what follows is a place or a time. */
  | "at"
  | "from"
  | "to"
  /** "it", "those": means something said earlier. */
  | "pronoun"
  /** "this", "these": may point at what is on screen. */
  | "demonstrative"
  /** "both", "all of them" */
  | "all"
  /** "some of", "part of" */
  | "part"
  /** "can I": asks whether something is allowed. */
  | "permission"
  /** "one of": a count of what follows. */
  | "oneOf"
  /** "any", "anywhere": a "but" that follows makes an exception. */
  | "any"
  | "only"
  /** "and", "but": starts a new clause. */
  | "joiner"
  | "contrast"
  /** "or" */
  | "alternative"
  /** "how", "what": opens a question. */
  | "question";

/** Words that ask for something to be done to a value or a list. Unless rules have a use for one, it is unexplained. */
export type Operator =
  | ("increase" | "decrease" | "oneMore" | "oneFewer" | "double" | "halve" | "later" | "sooner")
  | ("lowest" | "highest" | "below" | "above" | "otherwise" | "each")
  | ("cheaper" | "dearer" | "earliest" | "latest" | "other" | "dayBefore" | "sameTime" | "existing")
  | ("roundTrip" | "oneWay" | "direct" | "until" | "visit" | "everyStop")
  | ("remove" | "away" | "keep" | "replace" | "swap" | "move")
  | ("origin" | "via" | "onward" | "back" | "before" | "after" | "first" | "last");

export type Period = "soonest" | "thisWeek" | "weekend" | "nextWeek";

export interface DialogWords {
  requests: Record<Request, readonly string[]>;
  cues: Record<Exclude<Cue, "condition">, readonly string[]>;
  operators: Record<Operator, readonly string[]>;
  /** Words that carry no request and no value, so they need no explaining. */
  filler: readonly string[];
  /** Chat spellings, and the words that they stand for: "u" for "you". */
  shorthand: ReadonlyMap<string, string>;
  /** What customers call a slot of each kind: "change the date". */
  slotNames: Record<
    "number" | "date" | "time" | "money" | "email" | "phone" | "personName" | "address",
    readonly string[]
  >;
  /** The times of day, from and before, that a word stands for. */
  dayParts: Record<string, readonly [from: string, before: string]>;
  periods: Record<Period, readonly string[]>;
  /**
   * How a question offers something, and how that is taken or turned down with no yes or no. `owned` stands before a
   * thing that they have already, and `dismissed` after one that is not wanted.
   */
  offers: Record<"questions" | "taken" | "declined" | "owned" | "dismissed", readonly string[]>;
  /** How customers count themselves: "2 adults", "my wife and I", "a family of four", "just me". Whoever follows one of `hosts` is not counted. */
  party: Record<"people" | "companions" | "self" | "group" | "alone" | "joining" | "hosts", readonly string[]>;
  /** Words that lead from an answer to the next question: "and from Vienna?", "what about Rome?" */
  followUps: readonly string[];
  /** How a customer asks to be contacted, beside a number or an address, and how they take that back. */
  callback?: Record<"asked" | "withdrawn", readonly string[]>;
  /** How a customer takes back their request for a person. */
  personDeclined?: readonly string[];
  arithmetic: Record<"sum" | "difference", readonly string[]>;
  questions: QuestionWords;
  /** Words that only ask to see something. */
  viewing: readonly string[];
  /** Templates with a good rewording of each, to show the composer. */
  rewordings: readonly (readonly [template: string, wording: string])[];
  /** A folded word without its plural ending. */
  singular(word: string): string;
}
