import type { Say } from "./say.ts";
import type { Passage } from "./skill.ts";
import type { Block } from "./surface.ts";

export type Source = { source: "tool"; action: string; call: number } | { source: "customer" | "flow" };

/** A piece of a reply. */
export type Part = {
  say: Say;
  /** Where its figures came from, by their canonical JSON. */
  sources?: Record<string, Source>;
  /** Only plain wording may be reworded by a model. */
  role: "wording" | "notice" | "outcome" | "answer" | "summary" | "list" | "record";
  /** It gives the reason for the reply's question, and so stands right before that. */
  isLeadIn?: boolean;
  cites?: Passage;
  /** A model wrote its template for this customer, in the language of the situation's pack. It is never shared. */
  isGenerated?: boolean;
  /** It says what its surface shows, for clients that draw nothing. */
  isDrawn?: boolean;
  /** It is never stored: it leaves with this turn's reply or not at all. */
  surface?: { run: number; key: string; blocks: readonly Block[] } | undefined;
};
