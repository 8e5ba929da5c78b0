import { isValid } from "../agent/consent.ts";
import { gistOf } from "../agent/options.ts";
import type { Part } from "../agent/part.ts";
import type { Ask, Question } from "../agent/question.ts";
import type { State } from "../agent/state.ts";
import type { Commit, TurnEvent } from "../agent/turn/host.ts";
import type { AppliedMessage, Goal } from "../agent/turn/needs.ts";
import type { Turn } from "../agent/turn/turn.ts";
import { isSame } from "../values/json.ts";
import { assemble } from "./assemble.ts";
import { planReply } from "./reply-plan.ts";
import { reword } from "./reword.ts";
import { surfaceOf } from "./show.ts";
import { type SpeechFor, translate } from "./translate/index.ts";

/** The synchronous end of a turn: what its last commit holds. */
export type Finish = () => Partial<Commit>;

/** Puts the planned reply into words. What is sent is settled only in the returned function, as a takeover may come first. */
export async function compose(
  turn: Turn,
  goal: Goal,
  applied: AppliedMessage | undefined,
  event: TurnEvent,
): Promise<Finish> {
  const { situation, state } = turn;
  const closing = applied ?? {
    closing: event.type === "close" ? "closed" : event.type === "post" ? "none" : undefined,
    queued: [],
    revised: [],
    noted: [],
  };
  const plan = planReply(turn, goal, closing);
  const worded = await Promise.all(plan.parts.map(async (part) => ({ ...part, ...(await reword(turn, part)) })));
  const rewordings = worded.flatMap(({ phrase }) => phrase ?? []);

  const isRefused = rewordings.some(({ wording }) => wording === null);
  if (isRefused && situation.agent.guards.onFailure === "handoff" && !turn.handoff) {
    turn.handoff = "guard";
    worded.unshift({ say: situation.words("personRequested"), role: "notice" });
  }

  const { parts, answers, ...translated } = await translate(turn, worded, plan.ask);
  const speechFor = withTypedPhones(translated.speechFor, state);
  // A refusal is kept for good, so it must not rest on what a fallback wrote while the model was failing.
  const isSound = turn.models.calls.every(({ outcome }) => outcome === "ok");
  const phrases = [...rewordings, ...translated.phrases].filter(({ wording }) => isSound || wording !== null);
  const review = isRefused || translated.isRefused;

  return () => {
    const post = event.type === "post" ? event.key : state.post;
    if (turn.takenOver && !(event.type === "post" && event.say && !plan.ask)) return { ...silence(turn), phrases };
    state.question = plan.ask && { ...questionOf(turn, plan.ask, plan.parts, applied), answers };
    for (const waiting of state.runs.slice(1)) waiting.interrupted = true;
    state.answeredAt = situation.now;
    const replyTo = event.type === "message" ? event.seq : undefined;
    const asksRating =
      (goal.type === "idle" && event.type !== "post" && (closing.closing === "none" || closing.closing === "closed")) ||
      undefined;
    const reply =
      parts.length > 0
        ? {
            ...assemble(parts, state.question, situation, speechFor, goal.type === "ask" ? goal.prices : []),
            ...surfaceOf(turn, parts, speechFor),
            replyTo,
            asksRating,
            ...post,
          }
        : undefined;
    if (reply && post?.id === state.post?.id) state.post = undefined;
    return { reply, phrases, review: review || applied?.review, handoff: turn.handoff };
  };
}

function withTypedPhones(speechFor: SpeechFor, { typedPhones }: State): SpeechFor {
  if (!typedPhones) return speechFor;
  const typed = new Map(typedPhones);
  return (fact) => {
    const speech = speechFor(fact);
    return { ...speech, nameOf: (text) => typed.get(text) ?? speech.nameOf?.(text) ?? text };
  };
}

function questionOf(
  { state, situation, host }: Turn,
  ask: Ask,
  parts: readonly Part[],
  applied: AppliedMessage | undefined,
): Question {
  const before = state.question;
  // A question that is only repeated keeps its place, so an answer to its first asking still counts.
  const isAskedAgain = before !== undefined && isValid(before, situation) && isSame(gistOf(before), gistOf(ask));
  const isRepeated = isAskedAgain && isSame(before.options, ask.options);
  const seq = isRepeated ? before.seq : host.nextSeq();
  const question = {
    ...ask,
    seq,
    takeovers: situation.takeovers,
    expiresAt: situation.now + situation.agent.consentMs,
  };
  if (ask.about !== "consent") return question;
  const isAside =
    (isAskedAgain && !applied?.commands.some(({ type }) => type === "repeat")) ||
    parts.some(({ role }) => role === "answer" || role === "outcome");
  return { ...question, isAside };
}

/** While a person has the conversation the agent says nothing, and so has asked nothing. */
export function silence(turn: Turn): Partial<Commit> {
  turn.state.question = undefined;
  turn.trace.goal = "silent";
  return {};
}
