import type { Json } from "../../values/json.ts";
import { type Say, toSay } from "../say.ts";
import type { Situation } from "../turn/situation.ts";
import type { Slot } from "./slot.ts";

/** Why a slot's limits or its `check` refuse a value, if they do. */
export function objectionTo(value: Json, slot: Slot, situation: Situation): Say | undefined {
  const objection = slot.limit?.(value, situation) ?? slot.check?.(value, situation);
  return objection === undefined ? undefined : toSay(objection);
}
