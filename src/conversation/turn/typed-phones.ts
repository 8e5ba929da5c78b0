import type { Command } from "../../agent/commands.ts";
import type { State } from "../../agent/state.ts";
import { leavesOf } from "../../values/json.ts";
import { findLiterals } from "../../values/read/literals.ts";

const MAX_KEPT = 4;

/** A slot holds a phone number's digits. The customer can check it only in the groups that they typed. */
export function keepTypedPhones(state: State, text: string, commands: readonly Command[]): void {
  const typed = findLiterals(text, "phone").flatMap(({ kind, readings: [digits], start, end }): [string, string][] =>
    kind === "phone" && leavesOf(commands).includes(digits) ? [[`${digits}`, text.slice(start, end)]] : [],
  );
  if (typed.length > 0) state.typedPhones = [...(state.typedPhones ?? []), ...typed].slice(-MAX_KEPT);
}
