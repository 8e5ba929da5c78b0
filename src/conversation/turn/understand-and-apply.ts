import { browseWith, consult, quote } from "../../act/consult.ts";
import { slotsOf } from "../../agent/agent.ts";
import { isSubstantial } from "../../agent/commands.ts";
import { locate, valueAt } from "../../agent/slots/paths.ts";
import type { Incoming } from "../../agent/turn/host.ts";
import type { AppliedMessage, Goal } from "../../agent/turn/needs.ts";
import type { Turn } from "../../agent/turn/turn.ts";
import { apply } from "../../dialog/apply/apply.ts";
import { adoptStoredFields } from "../../dialog/runs.ts";
import { withFiles } from "../../understand/files.ts";
import { understand } from "../../understand/understand.ts";
import { isSame } from "../../values/json.ts";
import { learnFromMessage } from "./learn.ts";
import { keepTypedPhones } from "./typed-phones.ts";

const LONG_ABSENCE_MS = 6 * 3_600_000;

/** What a model has worked out for the open run in this turn. The customer hears it now, and not only at the summary. */
function newlyInferred({ state, host, situation }: Turn): string[] {
  const [run] = state.runs;
  const slots = slotsOf(situation.agent, run?.flow);
  const before = host.state().runs.find(({ id }) => id === run?.id);
  return (
    (run?.inferred ?? [])
      .filter((path) => !isSame(valueAt(slots, run, path), valueAt(slots, before, path)))
      .map((path) => locate(slots, run, path)?.name ?? path)
      // A choice's label is written for a button, and reads badly in a sentence.
      .filter((name) => !slots[name]?.isVerbatim && !slots[name]?.options)
  );
}

export async function understandAndApply(turn: Turn, message: Incoming): Promise<AppliedMessage> {
  const { state } = turn;
  adoptStoredFields(state, turn.situation);
  const asked = state.question;
  const understood = await turn.timed("understand", () =>
    understand(
      turn,
      message,
      (question, subjects) => consult(turn, question, subjects),
      (skill, request) => browseWith(turn, skill, request),
    ),
  );
  const commands = withFiles(turn, understood, message.files ?? []);
  turn.trace.commands = commands;
  for (const command of commands) if (command.type === "quote") quote(turn, command.passage);
  // Only now, as the message may have changed the language.
  const { situation } = turn;

  const hasBeenAway = situation.now - (state.answeredAt ?? situation.now) > LONG_ABSENCE_MS;
  if (hasBeenAway && state.runs.length > 0) turn.parts.push({ say: situation.words("welcomeBack"), role: "wording" });
  const open = state.runs[0];
  const applied = apply(situation, state, commands, message.seen);
  learnFromMessage(turn, { text: message.text, commands, asked, open });
  keepTypedPhones(state, message.text, commands);
  turn.absorb(applied);
  state.applied = message.seq;
  // Someone who asks for a person is not asked the next question in the same breath.
  const isAskingForPerson =
    commands.filter(isSubstantial).every(({ type }) => type === "person") && turn.handoff === "customer";
  const slots = slotsOf(situation.agent, open?.flow);
  const isUnanswered =
    asked?.about === "slots" &&
    asked.slots.every((path) => valueAt(slots, open, path) === undefined && !open?.doubts[path]);
  const asking: Goal | undefined = applied.ask && { type: "ask", ask: applied.ask, sources: {} };
  return {
    commands,
    asked,
    goal: isAskingForPerson ? { type: "wait" } : asking,
    closing: applied.closing,
    queued: applied.queued,
    revised: applied.revised,
    noted: [...(isUnanswered ? applied.noted : []), ...newlyInferred(turn)],
    suggestions: applied.suggestions,
  };
}
