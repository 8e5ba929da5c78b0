import type { RunCommand } from "../../agent/commands.ts";
import type { Fact } from "../../agent/say.ts";
import { objectionTo } from "../../agent/slots/objection.ts";
import { fieldOf, slotAt } from "../../agent/slots/paths.ts";
import { labelOf, type Slots } from "../../agent/slots/slot.ts";
import type { Situation } from "../../agent/turn/situation.ts";
import type { Turn } from "../../agent/turn/turn.ts";
import { apply } from "../../dialog/apply/apply.ts";
import { adoptStoredFields } from "../../dialog/runs.ts";
import type { ValueEdits } from "../../protocol/operator-tools.ts";
import { type Problem, problem } from "../../protocol/problem.ts";
import { searchesOf } from "../../understand/searches.ts";
import { verifyEdit } from "../../understand/verify/edit.ts";
import { textForOperator } from "../operator-text.ts";
import { withdrawFollowUpOffer } from "./people.ts";

const show = (fact: Fact, { agent }: Situation) => textForOperator(fact, agent);

/** Why a command cannot stand, if it cannot. Where the customer would be asked back, the operator is told. */
function faultOf(command: RunCommand, slots: Slots, situation: Situation): string | undefined {
  if (command.type === "leftOut") {
    if (command.reason === "notOnList") return `The catalog has no “${command.quote}”.`;
    return command.quote ? `“${command.quote}” could not be read as such a value.` : "The request has no such value.";
  }
  if (command.type === "add") return command.commands.map((field) => faultOf(field, slots, situation)).find(Boolean);
  const slot = "slot" in command ? slotAt(slots, command.slot) : undefined;
  if (slot && command.type === "doubt") {
    const candidates = command.values.slice(0, 8).map((value) => show(labelOf(slot, value), situation));
    return `${fieldOf(command.slot)}: write which one you mean: ${candidates.join("; ")}.`;
  }
  const objection = slot && command.type === "set" && objectionTo(command.value, slot, situation);
  return objection ? `${fieldOf(command.slot)}: ${show(objection, situation)}` : undefined;
}

/** Changes the open run's values for an operator. The commands can only be a run's, and none of those gives consent. */
export async function editValues(turn: Turn, { run, edits }: ValueEdits): Promise<Problem | undefined> {
  const { state, situation, trace } = turn;
  withdrawFollowUpOffer(state);
  adoptStoredFields(state, situation);
  const [open] = state.runs;
  if (open?.id !== run) return problem("conflict", "This request is no longer the open one.");
  // Without those that identify the customer, who alone may give them.
  const slots = situation.agent.flows.get(open.flow)?.flow.slots ?? {};
  const context = { situation, state, open, question: undefined, isSeen: false, catalogs: searchesOf(turn) };
  const commands = (await Promise.all(edits.map((edit) => verifyEdit(edit, { slots, run: open }, context)))).flat();
  if (turn.handoff) return problem("internal", "The catalog could not be searched. Try again.");

  const fault = commands.map((command) => faultOf(command, slots, situation)).find(Boolean);
  if (fault) return problem("invalid_value", fault);
  trace.commands = commands;
  const [objection] = apply(situation, state, commands, 0).parts;
  return objection && problem("invalid_value", show(objection.say, situation));
}
