import { useSkill } from "../../act/fence.ts";
import { lookUp } from "../../act/look-up.ts";
import { reconcile } from "../../act/settle.ts";
import { performWrite } from "../../act/write.ts";
import { AgentError } from "../../agent/errors.ts";
import { render } from "../../agent/render.ts";
import type { Say } from "../../agent/say.ts";
import { unknownWrites } from "../../agent/state.ts";
import type { Goal } from "../../agent/turn/needs.ts";
import type { Effects, Turn } from "../../agent/turn/turn.ts";
import { apply } from "../../dialog/apply/apply.ts";
import { decide, fault } from "../../dialog/replay/decide.ts";
import { applyChoice } from "../../dialog/replay/picking.ts";
import { choose } from "../../understand/choose/index.ts";
import { reread } from "../../understand/reread.ts";

/** The free plan allows 50 subrequests, and a flow that needs more in one turn is looping. */
const MAX_CALLS = 40;
const PROGRESS_AFTER_MS = 400;

/** Decides and acts by turns, until there is a goal to speak about. A takeover ends it without one. */
export async function replayAndAct(turn: Turn): Promise<Goal | undefined> {
  // Of the calls that the flow does not name only a slow one is announced, so a quick turn sends no extra frame.
  async function act(doing: "lookup" | "write", step: Say | undefined, work: () => Promise<unknown>): Promise<void> {
    const { onProgress } = turn.host;
    if (step) onProgress?.({ doing: "step", text: render(step, turn.situation).text });
    const timer = onProgress && !step && setTimeout(() => turn.takenOver || onProgress({ doing }), PROGRESS_AFTER_MS);
    await turn.timed("act", work).finally(() => timer && clearTimeout(timer));
  }

  // A yes holds only for today's prices.
  if (turn.state.runs.some(({ grants, approval }) => grants.length > 0 || approval)) turn.host.catalogs.revalidate?.();

  for (let calls = 0; !turn.takenOver; calls++) {
    const decision = await turn.timed("decide", () => decide(turn.situation, turn.state, turn.ledger));
    const { state, next } = decision;
    turn.state = state;
    turn.absorb(decision);
    const [run] = state.runs;
    if (next.type === "ask" || next.type === "wait" || next.type === "idle") return next;
    if (!run) continue;
    // A pick consults each wish once, so choices cannot loop.
    if (next.type === "choice") calls--;

    if (calls >= MAX_CALLS) {
      const effects: Effects = { parts: [], handoffs: [], faults: [] };
      const error = new AgentError("endless_flow", `"${run.flow}" needs more than ${MAX_CALLS} calls in one turn.`);
      fault({ state, situation: turn.situation, effects }, run, error);
      turn.absorb(effects);
    } else if (next.type === "choice") {
      const choice = await turn.timed("understand", () => choose(turn, run, next));
      turn.parts.push(...applyChoice(run, next, choice, turn.situation.words));
    } else if (next.type === "reread") {
      run.revision?.unread?.shift();
      const commands = await turn.timed("understand", () => reread(turn, run, next.said));
      turn.absorb(apply(turn.situation, state, commands, 0));
    } else if (next.type === "lookup") await act("lookup", next.progress, () => lookUp(turn, run, next));
    else if (next.type === "skill") await act("lookup", next.call.progress, () => useSkill(turn, run, next));
    else {
      await act("write", undefined, async () => {
        await performWrite(turn, run, next);
        if (unknownWrites(state).some((unknown) => unknown.run === run)) await reconcile(turn);
      });
    }
  }
  return undefined;
}
