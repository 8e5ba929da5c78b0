import type { Agent } from "../agent/agent.ts";
import type { State } from "../agent/state.ts";
import { weakMemoize } from "../values/memoize.ts";

const KINDS = ["personName", "email", "phone"];

/** The slots that say who a customer is, the most telling first. One that is not remembered may be about someone else. */
const namingSlotsOf = weakMemoize((agent: Agent): string[] => {
  const all = [agent.identify, ...agent.flows.values()].flatMap((holder) => Object.entries(holder?.slots ?? {}));
  const names = KINDS.flatMap((wanted) =>
    all.flatMap(([name, slot]) => (slot.kind === wanted && slot.remember ? name : [])),
  );
  return [...new Set(names)];
});

/** The name, email address or phone number that a customer has given. Nothing has checked that it is theirs. */
export function customerNameOf(agent: Agent, { details, remembered, runs, followUp }: State): string | null {
  const given = { ...runs[0]?.slots, ...details, ...remembered };
  const values = namingSlotsOf(agent).map((name) => given[name]);
  return values.find((value) => typeof value === "string") ?? followUp?.contact ?? null;
}
