import { wording as english } from "../languages/en/wording.ts";
import type { EnglishWording, Wording } from "../languages/sections/wording.ts";
import { type FactsFor, fill, type Say } from "./say.ts";

/** Says one of the built-in sentences. */
export type SayBuiltIn = <Key extends keyof Wording>(key: Key, ...facts: FactsFor<EnglishWording[Key]>) => Say;

export function sayBuiltInFrom(wording: Wording): SayBuiltIn {
  return (key, ...[facts]) => fill(wording[key], facts ?? {});
}

/** For a built-in flow, which does not know its customer's language. The reply translates it. */
export const builtIn = sayBuiltInFrom(english);
