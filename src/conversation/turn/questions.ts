import { readerOf } from "../../act/reader.ts";
import { IDENTIFY_FLOW } from "../../agent/identify-first.ts";
import { describeHistory, historyBefore } from "../../agent/turn/history.ts";
import type { AppliedMessage, Goal } from "../../agent/turn/needs.ts";
import type { Turn } from "../../agent/turn/turn.ts";
import { openRun } from "../../dialog/runs.ts";
import { answer } from "../../reply/answer/index.ts";
import { replayAndAct } from "./replay-and-act.ts";

/** Whether one of these runs will ask who the customer is. */
const awaitsIdentity = ({ state, situation }: Turn, runs = state.runs) =>
  !state.customer && runs.some(({ flow }) => situation.agent.flows.get(flow)?.flow.identified);

/**
 * Answers the customer's questions once the flows have moved on, so that an answer can speak of what they did.
 * One about the customer's own records waits until they are identified. Returns the turn's goal.
 */
export async function answerQuestions(
  turn: Turn,
  applied: AppliedMessage,
  goal: Goal,
  seq: number,
): Promise<Goal | undefined> {
  const questions = turn.state.unanswered ?? [];
  const isNew = applied.commands.some(({ type }) => type === "question");
  if (!isNew && awaitsIdentity(turn)) return goal;
  turn.state.unanswered = undefined;
  if (questions.length === 0 || (!isNew && !turn.state.customer)) return goal;

  const history = describeHistory(historyBefore(turn, seq));
  const { parts, outcome, results } = await turn.timed("compose", () =>
    answer(turn, questions, goal, history, readerOf(turn)),
  );
  const { state, situation } = turn;
  turn.parts.push(...parts);
  if (results) [state.results, state.recent] = [{ ...results, seq }, undefined];
  if (outcome === "identify") {
    state.unanswered = questions;
    if (awaitsIdentity(turn, state.runs.slice(0, 1))) return goal;
    state.runs.unshift(openRun(state, IDENTIFY_FLOW));
    const next = await replayAndAct(turn);
    // The message may have held the customer's details too.
    return next && turn.state.customer ? answerQuestions(turn, applied, next, seq) : next;
  }
  if (outcome !== "answered") {
    turn.offerPerson = true;
    applied.unanswered = questions.map(({ quote }) => quote).join(" ");
  }
  if (outcome === "refused") {
    applied.review = true;
    if (situation.agent.guards.onFailure === "handoff") turn.handoff ??= "guard";
  }
  return goal;
}
