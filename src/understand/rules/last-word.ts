import { isDoubt, restsOnModifier } from "../../agent/proposal.ts";
import type { Interpretation } from "./interpret.ts";

/** These can turn a message round in ways that only a model follows. */
const TWISTS = ["negation", "condition", "bound", "alternative", "statement"] as const;

function leavesOpen({ proposals, reading }: Interpretation): boolean {
  const all = proposals.flatMap((proposal) => (proposal.type === "start" ? proposal.proposals : [proposal]));
  // "A pair of" is 1 or 2, which a model can tell.
  const isTorn = reading.parsed.values.some(({ kind, readings }) => kind === "number" && readings.length > 1);
  return isTorn || all.some((proposal) => isDoubt(proposal) || ["unsure", "leftOut"].includes(proposal.type));
}

/** "The white one" and "which day?" are plain on their own. Among other things, what they refer to is a guess. */
function guesses({ proposals, reading }: Interpretation): boolean {
  const has = (wanted: string) => proposals.some(({ type }) => type === wanted);
  if (has("recall") && proposals.length > 1) return true;
  return proposals.some(restsOnModifier) && (reading.parsed.clauses.length > 1 || has("start"));
}

/** Whether the rules explain every word, and doubt nothing. */
export function isFinal(interpretation: Interpretation): boolean {
  const { proposals, reading, isTentative } = interpretation;
  const isTwisted = reading.cuesOf(TWISTS).some((span) => reading.isFree(span));
  const isSure = !isTentative && !isTwisted && !leavesOpen(interpretation) && !guesses(interpretation);
  return proposals.length > 0 && reading.isExplained() && isSure;
}
