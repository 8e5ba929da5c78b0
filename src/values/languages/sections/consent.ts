import type { Phrases } from "./values.ts";

/** What a question can propose. A command agrees only if it is of the same kind. */
export type ActionKind = "order" | "buy" | "rent" | "pay" | "collect" | "start" | "cancel" | "return" | "change";

/** Words of a reply that states something. */
export interface StatementWords {
  /** Says yes wherever it stands: "yes", "ok". */
  yes: Phrases;
  /** Says yes in a clause that is understood whole: "right", but not "the right one". */
  approval: Phrases;
  /** Tells the agent to go on, whatever was proposed: "go ahead", "confirm". */
  assent: Phrases;
  /** An `approval` or `assent` that settles the matter, even before a `contrast`: "correct", but not "nice". */
  firm: Phrases;
  /** Points at the deal, before a noun: "that is the". */
  pointer: Phrases;
  /** Names a part of any deal and chooses nothing, so it can be approved: "the destination is right". */
  part: Phrases;
  /** Speaks for keeping something, so it does not agree to cancel or return it: "I need it". */
  keeping: Phrases;
  /** Says yes as a clause of its own: "I do". */
  yesAlone: Phrases;
  no: Phrases;
  /** Refuses in a clause that is understood whole: "wrong". */
  disapproval: Phrases;
  /** Turns an approval or a command into a refusal. */
  negation: Phrases;
  courtesy: Phrases;
  /** Says nothing about the deal, in any order and combination. */
  filler: Phrases;
  /** A filler that turns an approval after it into a demand: "I need it to work". */
  wanting: Phrases;
  article: Phrases;
  /** Counts its noun as one. */
  singular: Phrases;
  /** Stands for the deal, after a verb: "it". */
  object: Phrases;
  conjunction: Phrases;
  /** A `hedge` that may also just lead from a firm yes to a question: "but". */
  contrast: Phrases;
  /** Changes, conditions, postpones or doubts, wherever it stands. */
  hedge: Phrases;
  /** A restated word must keep these: "to Rome" does not repeat "from Rome". */
  with: Phrases;
  without: Phrases;
  /** Like `without`, but after its noun. */
  off: Phrases;
  from: Phrases;
  to: Phrases;
}

/** Words of a side question. */
export interface QuestionWords {
  /** "what", "how long" */
  questionWord: Phrases;
  /** Asks for information outright: "tell me". */
  inquiry: Phrases;
  /** Asks for information only before a `topic`: "can I have", "what about". */
  request: Phrases;
  /** Information about a deal, and never a part of one: "address", but not "parking". */
  topic: Phrases;
  /** Topics that a customer can also choose: "the student rate" is a wish. */
  choosable: Phrases;
  /** After a `contrast`, a question about this holds the deal up: "but how much is it?" */
  cost: Phrases;
  /** The customer's own, so that "my address" is no request to be told one. */
  own: Phrases;
  /** May come before a question word: "from" where. */
  preposition: Phrases;
  /** Opens a question when it comes before its `subject`. */
  auxiliary: Phrases;
  /** Auxiliaries that also give orders: "have it delivered". */
  imperative: Phrases;
  /** Unless it is a `filler` too, no statement with it is understood: "I have" plans. */
  subject: Phrases;
  /** A `hedge` that only opens the question after an `inquiry`: tell me "if". */
  whether: Phrases;
  /** Makes a question a wish for another deal: "available". */
  wish: Phrases;
}

export interface ConsentWords {
  statements: StatementWords;
  questions: QuestionWords;
  actions: Record<ActionKind, Phrases>;
  /** A word of the question is still repeated with or without one of these. */
  endings: readonly string[];
  /** Words that could name a change, and lie one typo from a word of agreement: "supper" is not "super". */
  lookalikes: Phrases;
}
