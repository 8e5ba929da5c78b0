import type { Failure } from "./failure.ts";
import type { Prompt } from "./say.ts";
import type { Slots, Values } from "./slot.ts";
import type { Lookup } from "./tool.ts";

type Verdict = { customer: string } | Failure | null | undefined;

export interface Identification {
  slots: Slots;
  questions: Record<string, Prompt>;
  tool: Lookup<unknown, Verdict>;
  attempts: number;
}

/**
 * How an anonymous customer shows who they are. It works once in a conversation, and is weaker than a signed token.
 * A flow with a slot of the same name gets the value too.
 */
export function identification<S extends Slots>(definition: {
  slots: S;
  /** Asked in this order. */
  questions: Record<keyof NoInfer<S>, Prompt>;
  /** Returns the customer's id, or nothing if the details do not match. */
  tool: Lookup<NoInfer<Values<S>>, Verdict>;
  /** 3 by default. */
  attempts?: number;
}): Identification {
  return { ...definition, attempts: definition.attempts ?? 3 };
}
