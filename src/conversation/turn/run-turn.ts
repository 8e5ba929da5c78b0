import { withPrices } from "../../act/prices.ts";
import { nextReconciliation, reconcile } from "../../act/settle.ts";
import { messageOf } from "../../agent/errors.ts";
import { unknownWrites } from "../../agent/state.ts";
import type { TurnEvent, TurnHost } from "../../agent/turn/host.ts";
import type { AppliedMessage, Goal } from "../../agent/turn/needs.ts";
import type { Turn } from "../../agent/turn/turn.ts";
import { compose, type Finish, silence } from "../../reply/compose.ts";
import { droppedRuns } from "./abandoned.ts";
import { suggestAlternative } from "./alternatives.ts";
import { noteGap } from "./gap.ts";
import { learnFromWrite } from "./learn.ts";
import { handleMiss } from "./misses.ts";
import { applyOperatorEvent } from "./operator-events.ts";
import { coverForAbsence, ringTimers, startWaiting, timersOf, withdrawFollowUpOffer } from "./people.ts";
import { applyPost } from "./post.ts";
import { answerQuestions } from "./questions.ts";
import { replayAndAct } from "./replay-and-act.ts";
import { understandAndApply } from "./understand-and-apply.ts";
import { WorkingTurn } from "./working-turn.ts";

/** Runs one turn: understand, route, decide and act, compose, guard. It ends in exactly one last commit. */
export async function runTurn(host: TurnHost, event: TurnEvent): Promise<void> {
  const started = performance.now();
  try {
    const turn = new WorkingTurn(host, event);
    end(turn, event, await answer(turn, event), started);
  } catch (error) {
    const isStored = event.type === "message" && host.state().answered >= event.seq;
    // An apology would carry the post's key, and so pass for its delivery.
    if (isStored || event.type === "post") throw error;
    // Back to what was last stored, so that one bad message cannot block those behind it.
    const turn = new WorkingTurn(host, event);
    end(turn, event, await apologise(turn, error, event), started);
  }
}

/** Stores a turn that says nothing to the customer. */
export const endAside = (turn: WorkingTurn, event: TurnEvent, started: number): void =>
  end(turn, event, () => ({}), started);

function end(turn: WorkingTurn, event: TurnEvent, finish: Finish, started: number): void {
  // Nothing is awaited between the last look at who owns the conversation and this commit.
  const commit = finish();
  const { state, trace } = turn;
  learnFromWrite(turn);
  startWaiting(turn, commit.handoff);
  if (event.type === "message") state.answered = event.seq;
  trace.handoff = commit.handoff;
  if (commit.handoff && (commit.handoff === "overdue" || turn.host.control().owner !== "agent"))
    trace.wasWaiting = true;
  for (const run of droppedRuns(turn, turn.before)) trace.unfinished = [...(trace.unfinished ?? []), run];
  trace.tokens = trace.calls.reduce((sum, call) => sum + call.inputTokens + call.outputTokens, 0);
  trace.ms = performance.now() - started;
  const [wakeAt] = [nextReconciliation(turn), ...timersOf(turn)]
    .filter((time) => time !== undefined)
    .sort((a, b) => a - b);
  turn.save({ ...commit, trace, learnt: turn.learnt, recipes: turn.recipes, wakeAt });
}

async function answer(turn: Turn, event: TurnEvent): Promise<Finish> {
  const isNew = event.type === "message" && event.seq > turn.state.applied && !turn.takenOver;
  // A message that is not new took effect before a crash, and only its reply is missing.
  const applied = isNew ? await understandAndApply(turn, event) : undefined;
  applyOperatorEvent(turn, event);
  if (event.type === "post") applyPost(turn, event);
  // The business's news is no word of the agent's, so it is sent while a person has the conversation.
  if (event.type === "post" && event.say && turn.takenOver) return compose(turn, { type: "wait" }, undefined, event);
  const isSettled = await turn.timed("act", () => reconcile(turn));
  if (turn.host.control().cause === "unknown_write" && unknownWrites(turn.state).length === 0)
    withdrawFollowUpOffer(turn.state);
  const isDue = event.type === "reconcile" && ringTimers(turn);
  const isCutShort = turn.state.runs.some(({ writes }) => writes.some(({ outcome }) => !outcome));
  const isQuiet = (event.type === "reconcile" || event.type === "followUpDone") && !isSettled && !isDue && !isCutShort;
  if (isQuiet) return () => ({ handoff: turn.handoff });

  const reached = await reachGoal(turn, applied, isSettled);
  const goal =
    reached && applied && event.type === "message" ? await answerQuestions(turn, applied, reached, event.seq) : reached;
  if (!goal) return () => silence(turn);
  if (applied && event.type === "message") {
    await suggestAlternative(turn, applied, goal, event.seq);
    noteGap(turn, applied, event);
  }
  turn.trace.goal = goal.type === "ask" ? `ask: ${goal.ask.about}` : goal.type;
  const priced = await turn.timed("act", () => withPrices(turn, goal));
  return turn.timed("compose", () => compose(turn, priced, applied, event));
}

async function reachGoal(
  turn: Turn,
  applied: AppliedMessage | undefined,
  isSettled: boolean,
): Promise<Goal | undefined> {
  const reached = applied?.goal && !isSettled ? applied.goal : await replayAndAct(turn);
  const goal = reached && applied ? handleMiss(turn, applied, reached) : reached;
  // Out of hours, the offer of a follow-up comes before whatever was about to be asked.
  return goal && coverForAbsence(turn) ? replayAndAct(turn) : goal;
}

function apologise(turn: Turn, error: unknown, event: TurnEvent): Promise<Finish> {
  turn.absorb({
    parts: [{ say: turn.situation.words("fault"), role: "notice" }],
    handoffs: ["fault"],
    faults: [{ code: "turn_failed", message: messageOf(error) }],
  });
  return compose(turn, { type: "wait" }, undefined, event);
}
