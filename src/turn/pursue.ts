import { AgentError } from "../agent/errors.ts";
import { unknownWrites } from "../agent/state.ts";
import { lookUp } from "./act/look-up.ts";
import { reconcile } from "./act/settle.ts";
import { performWrite } from "./act/write.ts";
import { decide, fault, type Goal } from "./decide/decide.ts";
import type { Effects, Turn } from "./turn.ts";

/** The free plan allows 50 subrequests, and a flow that needs more in one turn is looping. */
const MAX_CALLS = 40;
const PROGRESS_AFTER_MS = 400;

/** Decides and acts by turns, until there is a goal to speak about. A takeover ends it without one. */
export async function pursue(turn: Turn): Promise<Goal | undefined> {
  // Only a slow call is announced, so a quick turn sends no extra frame.
  async function act(doing: "lookup" | "write", work: () => Promise<unknown>): Promise<void> {
    const { onProgress } = turn.host;
    const timer = onProgress && setTimeout(() => turn.takenOver || onProgress(doing), PROGRESS_AFTER_MS);
    await turn.timed("act", work).finally(() => timer && clearTimeout(timer));
  }

  for (let calls = 0; !turn.takenOver; calls++) {
    const decision = await turn.timed("decide", () => decide(turn.situation, turn.state, turn.ledger));
    const { state, next } = decision;
    turn.state = state;
    turn.absorb(decision);
    const [run] = state.runs;
    if (next.type !== "lookup" && next.type !== "write") return next;
    if (!run) continue;

    if (calls >= MAX_CALLS) {
      const effects: Effects = { parts: [], handoffs: [], faults: [] };
      const error = new AgentError("endless_flow", `"${run.flow}" needs more than ${MAX_CALLS} calls in one turn.`);
      fault({ state, situation: turn.situation, effects }, run, error);
      turn.absorb(effects);
    } else if (next.type === "lookup") await act("lookup", () => lookUp(turn, run, next));
    else {
      await act("write", async () => {
        await performWrite(turn, run, next);
        if (unknownWrites(state).some((unknown) => unknown.run === run)) await reconcile(turn);
      });
    }
  }
  return undefined;
}
