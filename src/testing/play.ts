import type { Agent } from "../agent/agent.ts";
import { messageOf } from "../agent/errors.ts";
import type { Stage } from "../agent/turn/trace.ts";
import { isLike, type Observed, show } from "./expectations.ts";
import type { Move } from "./moves.ts";
import type { Beat, Scenario } from "./scenario.ts";
import { TestConversation, type TestOptions } from "./test-conversation.ts";
import type { LoggedTurn } from "./turn-log.ts";

/** A move that was made, and the turn that it led to. */
export type Exchange = { move: Move; turn: LoggedTurn | undefined };

/** What went wrong, and at which exchange. */
export interface Fault {
  message: string;
  at: number;
  stage: Stage | "guard";
  /** Otherwise an earlier stage may be the cause. */
  isCertain?: boolean;
}

export interface Played {
  agent: Agent;
  locale: string;
  timeZone: string;
  exchanges: Exchange[];
  faults: Fault[];
}

export interface PlayOptions extends TestOptions {
  agent: Agent;
  /** Makes every move that can be made, and checks nothing. */
  blindly?: boolean;
}

type Complaint = Omit<Fault, "at">;

async function complaintOf(stage: Stage, attempt: () => unknown): Promise<Complaint[]> {
  try {
    const message = await attempt();
    return typeof message === "string" ? [{ stage, message }] : [];
  } catch (error) {
    return [{ stage, message: messageOf(error) }];
  }
}

/** Each expected call accounts for one write, so that a write made twice is noticed. */
function unexpectedWrites({ checks }: Beat, { calls }: Observed): Complaint[] {
  const writes = calls.filter(({ writes, ok }) => writes && ok);
  for (const { write } of checks) {
    const index = writes.findIndex((call) => isLike(call, write));
    if (index >= 0) writes.splice(index, 1);
  }
  return writes.map(({ action, input }) => ({ stage: "act", message: `Unexpected write: ${action} ${show(input)}.` }));
}

async function judge(beat: Beat, observed: Observed): Promise<Complaint[]> {
  const checked = beat.checks.map(({ stage, expectation }) => complaintOf(stage, () => expectation(observed)));
  return [...(await Promise.all(checked)).flat(), ...unexpectedWrites(beat, observed)];
}

/** Plays a scenario up to its first fault. */
export async function play(scenario: Scenario, { agent, blindly, ...given }: PlayOptions): Promise<Played> {
  const { suite, options, beats } = scenario;
  const env = { ...given.env, ...suite.env, ...options.env } as Cloudflare.Env;
  const chat = new TestConversation(agent, { ...given, ...suite, ...options, env });
  const { locale, timeZone } = chat.inspect();
  const played: Played = { agent, locale, timeZone, exchanges: [], faults: [] };

  const restorers = [...(suite.tools ?? []), ...(options.tools ?? [])].map((install) => install());
  try {
    for (const [at, beat] of beats.entries()) {
      const before = chat.turns.length;
      const obstacles = await complaintOf("decide", async () => void (await beat.move.make(chat, env)));
      const turn = chat.turns[before];
      played.exchanges.push({ move: beat.move, turn });
      if (blindly) continue;

      const observed = { ...chat.inspect(), reply: turn?.reply, calls: turn?.calls ?? [], env };
      const complaints = obstacles.length > 0 ? obstacles : await judge(beat, observed);
      played.faults = complaints.map((complaint) => ({ ...complaint, at }));
      if (complaints.length > 0) break;
    }
  } finally {
    for (const restore of restorers.reverse()) restore();
  }
  return played;
}
