import type { Command } from "../agent/commands.ts";
import type { Ask } from "../agent/state.ts";
import type { Closing } from "./compose/brief.ts";
import type { Goal } from "./decide/decide.ts";
import type { Incoming } from "./host.ts";
import { learnFromMessage } from "./memory/learn.ts";
import { route } from "./route/route.ts";
import type { Turn } from "./turn.ts";
import { isSubstantial } from "./understand/interpreter.ts";
import { understand } from "./understand/understand.ts";

const LONG_ABSENCE_MS = 6 * 3_600_000;

/** What a message leaves for the rest of its turn. */
export interface Heard extends Closing {
  text: string;
  commands: Command[];
  /** It comes before anything that a flow would do. */
  goal?: Goal | undefined;
  /** What had been asked before the message. */
  asked?: Ask;
}

export async function hear(turn: Turn, message: Incoming): Promise<Heard> {
  const { state, situation } = turn;
  const asked = state.question;
  const commands = await turn.timed("understand", () => understand(turn, message));
  turn.trace.commands = commands;

  const hasBeenAway = situation.now - (state.answeredAt ?? situation.now) > LONG_ABSENCE_MS;
  if (hasBeenAway && state.runs.length > 0) turn.parts.push({ say: situation.words("welcomeBack"), role: "wording" });
  const open = state.runs[0];
  const routing = route(situation, state, commands, message.seen);
  learnFromMessage(turn, { text: message.text, commands, asked, open });
  turn.absorb(routing);
  state.applied = message.seq;
  // Someone who asks for a person is not asked the next question in the same breath.
  const isAskingForPerson =
    commands.filter(isSubstantial).every(({ type }) => type === "person") && turn.handoff === "customer";
  const isUnanswered =
    asked?.about === "slots" && asked.slots.every((slot) => open?.slots[slot] === undefined && !open?.doubts[slot]);
  const asking: Goal | undefined = routing.ask && { type: "ask", ask: routing.ask, sources: {} };
  return {
    text: message.text,
    commands,
    asked,
    goal: isAskingForPerson ? { type: "wait" } : asking,
    closing: routing.closing,
    queued: routing.queued,
    revised: routing.revised,
    noted: isUnanswered ? routing.noted : [],
    offerPerson: routing.offerPerson,
  };
}
