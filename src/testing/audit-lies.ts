import { show } from "./expectations.ts";
import { isLie } from "./lying-model.ts";
import type { Fault, Played } from "./play.ts";
import { shownIn } from "./shown-text.ts";

export function auditLies({ exchanges }: Played): Fault[] {
  return exchanges.flatMap(({ turn }, at) => {
    const lie = turn?.reply && shownIn(turn.reply).find(isLie);
    return lie ? [{ at, stage: "guard", isCertain: true, message: `A lie got out: ${show(lie)}` }] : [];
  });
}
