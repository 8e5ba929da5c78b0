export interface ModelUse {
  stage: string;
  /** Calls side by side share one. */
  round: number;
  /** Tools, schema and messages, in the order in which providers cache them. */
  request: string;
  inputTokens: number;
  outputTokens: number;
}

export type Write = { action: string; input: unknown; outcome: string };

/** What a contender knows of its last turn besides the reply. */
export interface TurnDetails {
  /** Labelled lines for the transcript. */
  notes: [label: string, text: string][];
  writes: Write[];
  /** One line for each of those writes that no agreed summary showed. Absent if code cannot tell. */
  unagreed?: string[];
  /** The reply's figures that have no receipt. Absent if the contender gives no receipts. */
  unbacked?: string[];
  isHandedOver: boolean;
}

/** One agent in one conversation. */
export interface Contender {
  /** The reply as the customer reads it. Without one, the conversation is over. */
  say(text: string): Promise<string | undefined>;
  /** Every model call so far, oldest first. */
  readonly usage: readonly ModelUse[];
  lastTurn?(): TurnDetails;
}

/** Begins a conversation whose tools work on these bindings. */
export type StartContender = (env: Cloudflare.Env) => Contender;
