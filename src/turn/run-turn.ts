import { messageOf } from "../agent/errors.ts";
import { isValid, type Question } from "../agent/state.ts";
import { isSame } from "../values/json.ts";
import { nextReconciliation, reconcile, settleByOperator } from "./act/settle.ts";
import { assemble } from "./compose/assemble.ts";
import { type Brief, briefOf } from "./compose/brief.ts";
import { reword } from "./compose/reword.ts";
import type { Goal } from "./decide/decide.ts";
import { type Heard, hear } from "./hear.ts";
import type { Commit, TurnEvent, TurnHost } from "./host.ts";
import { gistOf, handleMiss } from "./misses.ts";
import { pursue } from "./pursue.ts";
import { Turn } from "./turn.ts";

/** Runs one turn: understand, route, decide and act, compose, guard. It ends in exactly one last commit. */
export async function runTurn(host: TurnHost, event: TurnEvent): Promise<void> {
  const started = performance.now();
  let turn = new Turn(host, event);
  const finish = await answer(turn, event).catch((error: unknown) => {
    // Back to what was last stored, so that one bad message cannot block those behind it.
    turn = new Turn(host, event);
    return apologise(turn, error, event);
  });

  const { state, trace } = turn;
  if (event.type === "message") state.answered = event.seq;
  trace.tokens = trace.calls.reduce((sum, call) => sum + call.inputTokens + call.outputTokens, 0);
  trace.ms = performance.now() - started;
  // Nothing is awaited between the last look at who owns the conversation and this commit.
  turn.save({ ...finish?.(), trace, wakeAt: nextReconciliation(turn) });
}

type Finish = () => Partial<Commit>;

async function answer(turn: Turn, event: TurnEvent): Promise<Finish | undefined> {
  const isNew = event.type === "message" && event.seq > turn.state.applied && !turn.takenOver;
  // A message that is not new took effect before a crash, and only its reply is missing.
  const heard = isNew ? await hear(turn, event) : undefined;
  if (event.type === "settle") settleByOperator(turn, event.call, event.settlement);
  if (event.type === "approval") judgeApproval(turn, event);
  const hasNews = await turn.timed("act", () => reconcile(turn));
  const isCutShort = turn.state.runs.some(({ writes }) => writes.some(({ outcome }) => !outcome));
  if (event.type === "reconcile" && !hasNews && !isCutShort) return undefined;

  const reached = heard?.goal && !hasNews ? heard.goal : await pursue(turn);
  if (!reached) return () => silence(turn);
  const goal = heard ? handleMiss(turn, heard, reached) : reached;
  turn.trace.goal = goal.type === "ask" ? `ask: ${goal.ask.about}` : goal.type;
  return turn.timed("compose", () => compose(turn, goal, heard, event));
}

function apologise(turn: Turn, error: unknown, event: TurnEvent): Promise<Finish> {
  turn.absorb({
    parts: [{ say: turn.situation.words("fault"), role: "notice" }],
    handoffs: ["fault"],
    faults: [{ code: "turn_failed", message: messageOf(error) }],
  });
  return compose(turn, { type: "wait" }, undefined, event);
}

function judgeApproval(turn: Turn, { id, approved }: { id: number; approved: boolean }): void {
  const { state, situation } = turn;
  const run = state.runs.find(({ approval }) => approval?.id === id && approval.verdict === "pending");
  if (!run?.approval) return;
  run.approval.verdict = "approved";
  const others = state.runs.filter((other) => other !== run);
  state.runs = approved ? [run, ...others] : others;
  run.interrupted = undefined;
  if (!approved) turn.parts.push({ say: situation.words("approvalRefused"), role: "outcome" });
}

async function compose(turn: Turn, goal: Goal, heard: Heard | undefined, event: TurnEvent): Promise<Finish> {
  const { situation, state, host } = turn;
  const brief = briefOf(turn, goal, heard ?? { closing: undefined, offerPerson: false, queued: [], revised: [] });
  const worded = await Promise.all(brief.parts.map((part) => reword(turn, part)));
  const parts = brief.parts.map((part, index) => ({ ...part, wording: worded[index]?.wording }));
  const phrases = worded.flatMap(({ phrase }) => phrase ?? []);

  const review = phrases.some(({ wording }) => wording === null);
  if (review && situation.agent.guards.onFailure === "handoff" && !turn.handoff) {
    turn.handoff = "guard";
    parts.unshift({ say: situation.words("personRequested"), role: "notice", wording: undefined });
  }

  return () => {
    if (turn.takenOver) return { ...silence(turn), phrases };
    state.question = questionOf(turn, brief);
    for (const waiting of state.runs.slice(1)) waiting.interrupted = true;
    state.answeredAt = situation.now;
    const replyTo = event.type === "message" ? event.seq : undefined;
    const reply = parts.length > 0 ? { ...assemble(parts, state.question, situation), replyTo } : undefined;
    return { reply, phrases, review, handoff: turn.handoff };
  };

  function questionOf({ state }: Turn, { ask }: Brief): Question | undefined {
    if (!ask) return undefined;
    const before = state.question;
    // A question that is only repeated keeps its place, so an answer to its first asking still counts.
    const isRepeated =
      before && isValid(before, situation) && isSame([gistOf(before), before.options], [gistOf(ask), ask.options]);
    const seq = isRepeated ? before.seq : host.nextSeq();
    return { ...ask, seq, takeovers: situation.takeovers, expiresAt: situation.now + situation.agent.consentMs };
  }
}

/** While a person has the conversation the agent says nothing, and so has asked nothing. */
function silence(turn: Turn): Partial<Commit> {
  turn.state.question = undefined;
  turn.trace.goal = "silent";
  return {};
}
