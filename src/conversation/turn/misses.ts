import { slotsOf } from "../../agent/agent.ts";
import type { Command } from "../../agent/commands.ts";
import { isRequestWithValues, isSubstantial } from "../../agent/commands.ts";
import { gistOf } from "../../agent/options.ts";
import { slotAt } from "../../agent/slots/paths.ts";
import type { AppliedMessage, Goal } from "../../agent/turn/needs.ts";
import type { Turn } from "../../agent/turn/turn.ts";
import { isSame } from "../../values/json.ts";

const MISSES_TO_OFFER_PERSON = 3;
const MISSES_TO_REQUEST_PERSON = 6;

/** Commands that are a failure when the same question stands after them. Asking for help, or to repeat, is none. */
const ATTEMPTS: readonly Command["type"][] = [
  "set",
  "doubt",
  "pick",
  "unsure",
  "outOfScope",
  "noAnswer",

  "refused",
  "strayYes",
  "strayNo",
  "skip",
  "unconfirmed",
];

/** Counts the messages in a row that got nowhere, says so, and in the end brings in a person. */
export function handleMiss(turn: Turn, applied: AppliedMessage, goal: Goal): Goal {
  const { state, situation, parts } = turn;
  const { commands, asked } = applied;
  const isUnread = !commands.some(isSubstantial) && !(commands.length === 1 && commands[0]?.type === "greeting");
  const isStuck = goal.type === "ask" ? isSame(gistOf(goal.ask), gistOf(asked)) : isUnread || turn.offerPerson;
  const isMiss =
    isStuck &&
    isSame(state.runs[0]?.slots, turn.host.state().runs[0]?.slots) &&
    commands.filter(isSubstantial).every(({ type }) => ATTEMPTS.includes(type)) &&
    parts.every(({ role }) => role === "notice");

  state.misses = isMiss ? state.misses + 1 : 0;
  if (state.misses >= MISSES_TO_OFFER_PERSON) turn.offerPerson = true;
  if (state.misses === MISSES_TO_REQUEST_PERSON) turn.handoff ??= "loop";
  if (!isMiss || !isUnread || parts.length > 0) return goal;

  const isAtSummary = goal.type === "ask" && goal.ask.about === "consent";
  const slots = slotsOf(situation.agent, state.runs[0]?.flow);
  const hint = asked?.about === "slots" ? slotAt(slots, asked.slots[0] ?? "")?.hint : undefined;
  parts.push({ say: situation.words(isAtSummary ? "unchanged" : (hint ?? "unclear")), role: "notice" });
  applied.closing = "menu";
  applied.isUnclear = true;
  // The buttons of "Which would you like to do?" hold the values given so far, so it is asked again.
  const holdsValues = asked?.options.some(({ commands }) => commands.some(isRequestWithValues));
  return goal.type === "idle" && asked?.about === "request" && holdsValues
    ? { type: "ask", ask: asked, sources: {} }
    : goal;
}
