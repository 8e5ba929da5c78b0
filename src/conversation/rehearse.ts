import { newState } from "../agent/state.ts";
import type { Commit, TurnHost } from "../agent/turn/host.ts";
import type { Preview } from "../protocol/gaps.ts";
import { screen } from "./screen.ts";
import { runTurn } from "./turn/run-turn.ts";

export type RehearsalHost = Pick<
  TurnHost,
  "agent" | "env" | "catalogs" | "knowledge" | "memory" | "phrasebook" | "openModels"
>;

/** Answers a visitor's first message by a real turn that stores nothing. It may read, but it cannot write. */
export async function rehearse(given: RehearsalHost, locale: string, written: string): Promise<Preview> {
  const state = newState();
  let last: Commit | undefined;
  let wouldWrite = false;
  const host: TurnHost = {
    ...given,
    conversation: { id: crypto.randomUUID(), locale, timeZone: given.agent.timeZone },
    recipes: { find: async () => undefined },
    now: () => Date.now(),
    before: () => [],
    state: () => state,
    control: () => ({ owner: "agent", takeovers: 0 }),
    nextSeq: () => 2,
    commit(commit) {
      // A write's tool runs only once its intent is stored, and only a turn's last commit has a trace.
      wouldWrite ||= !commit.trace;
      if (!commit.trace) throw new Error("A rehearsal does not write.");
      last = commit;
    },
  };
  await runTurn(host, { type: "message", seq: 1, seen: 0, ...screen(given.agent, locale, written) });
  if (wouldWrite) return { reply: null, isHandled: true };
  const { gap, refusal, faults = [] } = last?.trace ?? {};
  return { reply: last?.reply?.text ?? "", isHandled: !gap && !refusal && faults.length === 0 };
}
