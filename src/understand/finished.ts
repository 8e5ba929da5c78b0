import type { Slot } from "../agent/slots/slot.ts";
import type { Json } from "../values/json.ts";
import type { Context } from "./context.ts";

/** What a model writes for "the same as before". */
export const SAME = "SAME";

/** These reach a model only during the flow that asks for them. */
const PERSONAL = ["iban", "ssn"];

export type FinishedValue = { flow: string; name: string; slot: Slot; value: Json };

/** The values of finished requests that a customer may ask for again, the latest first. None that only identifies them. */
export function finishedValues({ state, situation }: Context): FinishedValue[] {
  return (state.finished ?? []).flatMap(({ flow, slots }) =>
    Object.entries(situation.agent.flows.get(flow)?.flow.slots ?? {}).flatMap(([name, slot]) => {
      const value = slots[name];
      const isOffered = (slot.format || slot.list) && !PERSONAL.includes(slot.kind);
      return isOffered && value !== undefined && (value === null || slot.holds(value))
        ? { flow, name, slot, value }
        : [];
    }),
  );
}
