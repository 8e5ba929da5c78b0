import type { Command } from "../../agent/commands.ts";
import type { Incoming } from "../../agent/turn/host.ts";
import type { AppliedMessage } from "../../agent/turn/needs.ts";
import type { Turn } from "../../agent/turn/turn.ts";
import type { GapKind } from "../../protocol/gaps.ts";
import { questionsIn } from "../../understand/questions.ts";
import { Reading } from "../../understand/rules/reading.ts";
import { isSame } from "../../values/json.ts";

const MAX_GAP_LENGTH = 300;

const withInner = (command: Command): Command[] =>
  command.type === "start" ? [command, ...command.commands] : [command];

/** A no to "Do you mean …?" shows that the message before it was not understood. */
function isGuessDenied({ asked, commands }: AppliedMessage): boolean {
  const commandsOf = (answer: string) => asked?.options.find((option) => option.answer === answer)?.commands;
  return asked?.about === "request" && commandsOf("yes")?.[0]?.type === "start" && isSame(commands, commandsOf("no"));
}

function gapIn(turn: Turn, applied: AppliedMessage, { text, seq, button }: Incoming): [GapKind, string] | undefined {
  if (isGuessDenied(applied)) {
    const earlier = turn.host.before(seq, 2).find(({ message }) => message.role === "customer");
    return earlier && ["not_understood", earlier.message.text];
  }
  if (button !== undefined) return undefined;
  if (applied.unanswered) return ["unanswered", applied.unanswered];
  const commands = applied.commands.flatMap(withInner);
  if (commands.some(({ type }) => type === "noAnswer")) {
    // Beside a request that was understood, only the question is missing.
    const isBeside = commands.some(({ type }) => type === "start" || type === "set" || type === "add");
    const questions = isBeside ? questionsIn(Reading.of(text, turn.situation)) : [];
    return ["unanswered", text.slice(questions[0]?.start, questions.at(-1)?.end)];
  }
  if (applied.isUnclear || commands.some(({ type }) => type === "outOfScope")) return ["not_understood", text];
  const [unlisted] = commands.flatMap((one) => (one.type === "leftOut" && one.reason === "notOnList" ? one.quote : []));
  return unlisted === undefined ? undefined : ["not_understood", unlisted];
}

/** Puts what the agent could not handle of a message in the trace. */
export function noteGap(turn: Turn, applied: AppliedMessage, message: Incoming): void {
  const [kind, words = ""] = gapIn(turn, applied, message) ?? [];
  const text = words.replace(/\s+/g, " ").trim().slice(0, MAX_GAP_LENGTH).toWellFormed();
  if (kind && text) turn.trace.gap = { kind, text, language: turn.situation.language.code };
}
