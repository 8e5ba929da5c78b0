import { type Say, say } from "saydo";
import type { Order } from "../types.ts";

/** Why an order's status rules something out, with what can be done in its place. */
export function refusalFor({ number, status }: Order, wanted: Say): Say {
  const reasons = {
    pending: say("it hasn't shipped yet. I can cancel the whole order, but not single items"),
    "pending (item modified)": say("its items have been changed already, which locks it"),
    processed: say("it is on its way. Once it has arrived, you can return or exchange its items"),
    delivered: say("it has been delivered. You can return or exchange its items"),
    cancelled: say("it is cancelled"),
    "exchange requested": say("an exchange has been requested for it already"),
    "return requested": say("a return has been requested for it already"),
  };
  return say("For order {number} I can't {wanted}, because {reason}.", { number, wanted, reason: reasons[status] });
}
