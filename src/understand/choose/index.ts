import type { Run } from "../../agent/run.ts";
import type { ChoiceNeed } from "../../agent/turn/needs.ts";
import type { Turn } from "../../agent/turn/turn.ts";
import type { Choice } from "../../agent/wish.ts";
import { chooseByModel } from "./by-model.ts";
import { chooseByRules } from "./by-rules.ts";
import { mayBearOn } from "./topic.ts";

/** What a run's wishes make of a pick, before the customer is asked. Each wish is read by whoever made it, and the newest kind decides. */
export async function choose(turn: Turn, run: Run, need: ChoiceNeed): Promise<Choice> {
  const unconsulted = run.wishes.filter(({ id }) => need.unconsulted.includes(id));
  const byRules = chooseByRules(run, need, turn.situation);
  const isSettled = byRules.ids && unconsulted.slice(-1).every((wish) => "query" in wish);
  if (isSettled || !unconsulted.some((wish) => "text" in wish && mayBearOn(wish.text, need.topic))) return byRules;
  const byModel = await chooseByModel(turn, { ...run, wishes: byRules.wishes }, need);
  turn.trace.because.push(`wishes for "${need.key}": ${byModel?.ids?.join(", ") ?? "no choice"}`);
  return byModel && (byModel.ids || byModel.within || byModel.lacking) ? byModel : byRules;
}
