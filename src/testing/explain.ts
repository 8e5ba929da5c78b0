import type { Command } from "../agent/commands.ts";
import { isSubstantial } from "../agent/commands.ts";
import { show } from "./expectations.ts";
import type { Exchange, Fault, Played } from "./play.ts";
import type { LoggedTurn } from "./turn-log.ts";

/** The commands that stand for a message that was not understood. */
const PUZZLED = new Set(["unsure", "noAnswer", "outOfScope", "refused", "unconfirmed", "strayYes", "strayNo"]);

const LABEL_WIDTH = 12;
const LONGEST_COMMAND = 400;

const line = (label: string, text: string) =>
  label.padEnd(LABEL_WIDTH) + text.replaceAll("\n", `\n${" ".repeat(LABEL_WIDTH)}`);

function transcriptOf({ move, turn }: Exchange): string[] {
  const { reply } = turn ?? {};
  const buttons = reply?.list ? [] : (reply?.buttons ?? []).map(({ label }) => `[${label}]`);
  return [line(move.by, move.text), ...(reply ? [line("agent", [reply.text, ...buttons].join(" "))] : [])];
}

/** A flow that was started on part of a message may be the wrong one. */
const leavesWordsOver = (command: Command) =>
  command.type === "start" && command.commands.some((inner) => inner.type === "wish" && !isSubstantial(inner));

const isPuzzled = ({ trace }: LoggedTurn) =>
  trace.event === "message" && trace.commands.every(({ type }) => PUZZLED.has(type));

/** A fault ends its run, so the messages that were written for that run are then not understood. */
function turnToBlame(fault: Fault, exchanges: readonly Exchange[]): LoggedTurn | undefined {
  const { turn } = exchanges[fault.at] ?? {};
  if (!turn || fault.isCertain || !isPuzzled(turn)) return turn;
  return exchanges.slice(0, fault.at).find((earlier) => earlier.turn?.trace.faults.length)?.turn ?? turn;
}

/** The first stage that shows trouble. Without one, the stage that decides what the expectation looked at. */
function stageOf(fault: Fault, turn: LoggedTurn | undefined): Fault["stage"] {
  if (!turn || fault.isCertain) return fault.stage;
  const { trace, calls } = turn;
  if (isPuzzled(turn)) return "understand";
  if (calls.some(({ ok }) => !ok)) return "act";
  if (trace.faults.length > 0) return "decide";
  if (trace.commands.some(leavesWordsOver)) return "understand";
  return fault.stage === "act" && !calls.some(({ writes }) => writes) ? "decide" : fault.stage;
}

/** A command can carry a whole list of candidates. */
const clipped = (text: string) => (text.length > LONGEST_COMMAND ? `${text.slice(0, LONGEST_COMMAND)}…` : text);

const faultsOf = ({ trace }: LoggedTurn) =>
  trace.faults.map(({ code, message }) => line("fault", `${code}: ${message}`));

function traceOf({ trace, calls }: LoggedTurn): string[] {
  return [
    line("understand", trace.commands.map(show).map(clipped).join("\n") || "nothing"),
    ...trace.because.map((reason) => line("because", reason)),
    ...trace.calls.map(({ stage, outcome, error = "" }) => line("model", `${stage}: ${outcome} ${error}`.trim())),
    ...calls.map(({ action, input, status }) => line("act", `${action} ${show(input)}: ${status}`)),
    line("decide", trace.goal ?? "nothing"),
    ...trace.rejected.map(({ draft, violations }) => line("guard", `${violations[0]?.code}: ${draft}`)),
  ];
}

/** The transcript up to the first fault, what is wrong there, and the trace of the turn to blame. */
export function explain({ exchanges, faults }: Played): string {
  const [first, ...others] = faults.toSorted((a, b) => a.at - b.at);
  if (!first) return "";
  const turn = turnToBlame(first, exchanges);
  const isEarlier = turn !== exchanges[first.at]?.turn;
  const stage = stageOf(first, turn);
  return [
    ...exchanges.slice(0, first.at + 1).flatMap(transcriptOf),
    ...exchanges.slice(0, first.at).flatMap(({ turn }) => (turn ? faultsOf(turn) : [])),
    "",
    ...[first, ...others].map(({ message, at }) => (at === first.at ? message : `Later: ${message}`)),
    `${first.isCertain ? "Stage" : "Likely stage"}: ${stage}${isEarlier ? ", in the earlier turn with a fault" : ""}`,
    ...(turn ? ["", ...traceOf(turn), ...faultsOf(turn)] : []),
  ].join("\n");
}
