import { slotsOf } from "../agent/agent.ts";
import type { Command } from "../agent/commands.ts";
import type { Proposal, RunProposal } from "../agent/proposal.ts";
import { revisedSlotOf } from "../agent/revision.ts";
import type { Run } from "../agent/run.ts";
import type { Turn } from "../agent/turn/turn.ts";
import type { Context } from "./context.ts";
import { canReadByModel, readByModel } from "./model/index.ts";
import { readAsRequest } from "./rules/interpret.ts";
import { isFinal } from "./rules/last-word.ts";
import { Reading } from "./rules/reading.ts";
import { findTriggers } from "./rules/triggers.ts";
import { searchesOf } from "./searches.ts";
import { withQuotesChecked } from "./verify/coverage.ts";
import { groundingOf } from "./verify/grounding.ts";
import { isForRun, verifyForRun } from "./verify/run.ts";

/**
 * Reads a message again for the open run, now that its slots hold the record to be changed. Only then do "3, not 2"
 * and "drop the lamp" mean anything. Whatever else the message asked for has been dealt with.
 */
export async function reread(turn: Turn, run: Run, said: string): Promise<Command[]> {
  const { situation, state } = turn;
  const context: Context = {
    situation,
    state,
    open: run,
    question: undefined,
    isSeen: false,
    catalogs: searchesOf(turn),
    invitesChange: true,
  };
  const blank = Reading.of(said, situation);
  const triggers = findTriggers(blank);
  const reading = blank.fork(triggers);
  const { starts } = await readAsRequest(reading, reading.whole, run.flow, context, triggers);
  const isRuled = isFinal({ proposals: starts, reading, because: [] }) || !canReadByModel(turn);
  const read = isRuled ? undefined : await readByModel(turn, blank, [], context);
  const proposals = read && "proposals" in read ? withQuotesChecked(read.proposals, blank).proposals : starts;

  const ofRun = (proposal: Proposal): RunProposal[] =>
    proposal.type === "start" && proposal.flow === run.flow ? proposal.proposals : isForRun(proposal) ? [proposal] : [];
  const target = { slots: slotsOf(situation.agent, run.flow), run };
  const revisions = proposals
    .flatMap(ofRun)
    .filter((one) => !("slot" in one) || revisedSlotOf(situation.agent, run.flow, one.slot));
  const grounding = groundingOf(said, [], context);
  return (await Promise.all(revisions.map((proposal) => verifyForRun(proposal, target, grounding, said)))).flat();
}
