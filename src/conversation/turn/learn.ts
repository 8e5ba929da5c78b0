import { slotsOf } from "../../agent/agent.ts";
import type { Command, Start, ValueCommand } from "../../agent/commands.ts";
import type { Ask } from "../../agent/question.ts";
import type { Run } from "../../agent/run.ts";
import { slotAt } from "../../agent/slots/paths.ts";
import type { Entity } from "../../agent/slots/slot.ts";
import type { Guess } from "../../agent/state.ts";
import type { Turn } from "../../agent/turn/turn.ts";
import { scopeOf } from "../../agent/turn/turn.ts";
import { controlBrokenBy, phraseOf } from "../../understand/memory/phrases.ts";
import { Reading } from "../../understand/rules/reading.ts";
import { findTriggers } from "../../understand/rules/triggers.ts";
import { isSame } from "../../values/json.ts";

/** A longer stretch will not be typed the same way again. */
const MAX_WORDS = 8;

function learn(turn: Turn, { phrase, meaning, label }: Guess, rank: "confirmed" | "inferred"): void {
  const { agent, now } = turn.situation;
  if (controlBrokenBy(turn.situation, phrase, meaning)) return;
  const author = rank === "confirmed" ? "customer" : "model";
  turn.learnt.push({
    id: crypto.randomUUID(),
    agent: agent.name,
    phrase,
    meaning,
    label,
    rank,
    scope: scopeOf(turn),
    author,
    conversation: turn.host.conversation.id,
    at: now,
  });
  turn.state.hasTaught = true;
}

function valueCommandsIn(command: Command): ValueCommand[] {
  if (command.type === "start" || command.type === "add") return command.commands.flatMap(valueCommandsIn);
  return command.type === "set" || command.type === "doubt" ? [command] : [];
}

/** The one item or flow that the commands put forward without being sure. Several candidates teach nothing. */
function guessIn(
  { situation: { agent } }: Turn,
  command: Command,
  open: Run | undefined,
): Omit<Guess, "phrase"> | undefined {
  const [only, other] = command.type === "unsure" && !command.orCancel ? command.starts : [];
  const start = (!other && only) || (command.type === "start" && command.guessed && command);
  // A phrase that held an item's name would hide that item from then on.
  const namesItem = (made: Start) =>
    valueCommandsIn(made).some(({ slot }) => slotAt(slotsOf(agent, made.flow), slot)?.catalog);
  if (start && namesItem(start)) return undefined;
  if (start)
    return { meaning: { kind: "flow", flow: start.flow }, label: agent.flows.get(start.flow)?.flow.description ?? "" };

  const flow = command.type === "start" ? command.flow : open?.flow;
  const doubt = valueCommandsIn(command).find((change) => change.type === "doubt");
  const catalog = doubt && slotAt(slotsOf(agent, flow), doubt.slot)?.catalog;
  if (!catalog || doubt?.values.length !== 1) return undefined;
  const { id, name } = doubt.values[0] as Entity;
  return { meaning: { kind: "item", catalog: catalog.name, id }, label: name };
}

/** The words of a message that are no request and no value, if they stand together. */
function phraseIn(turn: Turn, text: string): string | undefined {
  const reading = Reading.of(text, turn.situation);
  const known = [...reading.parsed.values, ...findTriggers(reading).filter(({ force }) => force !== "mention")];
  const words = reading.fork(known).rest();
  const [start = 0, end = 0] = [words[0]?.start, words.at(-1)?.end];
  const phrase = phraseOf(text.slice(start, end), [turn.situation.language]);
  const holdsValue = reading.parsed.values.some((value) => value.start >= start && value.end <= end);
  return phrase && !holdsValue && phrase.split(" ").length <= MAX_WORDS ? phrase : undefined;
}

function means({ meaning }: Guess, command: Command | undefined): boolean {
  if (meaning.kind === "flow") return command?.type === "start" && command.flow === meaning.flow;
  return (
    meaning.kind === "item" && command?.type === "set" && (command.value as Partial<Entity> | null)?.id === meaning.id
  );
}

/** A message that has been routed, with what had been asked and the run that was open before it. */
type Routed = { text: string; commands: readonly Command[]; asked: Ask | undefined; open: Run | undefined };

/** Learns from a yes to "Do you mean …?", and notes what this message leaves to be confirmed. */
export function learnFromMessage(turn: Turn, { text, commands, asked, open }: Routed): void {
  const { state } = turn;
  const [yes] = asked?.options.find(({ answer }) => answer === "yes")?.commands ?? [];
  if (state.guess && means(state.guess, yes) && commands.some((command) => isSame(command, yes))) {
    learn(turn, state.guess, "confirmed");
    state.guess = undefined;
  }

  const [guess] = commands.flatMap((command) => guessIn(turn, command, open) ?? []);
  const phrase = guess && phraseIn(turn, text);
  const isByModel = commands.some((command) => command.type === "start" && command.guessed);
  if (guess && phrase) state.guess = { ...guess, phrase, run: isByModel ? state.runs[0]?.id : undefined };
  else if (state.guess?.run === undefined) state.guess = undefined;
}

/** A model's choice of flow is inferred to be right once the customer has consented to that run's write. */
export function learnFromWrite(turn: Turn): void {
  const { state, ledger } = turn;
  const { guess } = state;
  if (guess?.run === undefined) return;
  const isConsented = (action: string) =>
    turn.situation.agent.tools.some(({ name, kind }) => name === action && kind === "action");
  const hasWritten = ledger.some(
    ({ run, action, status }) => run === guess.run && status === "ok" && isConsented(action),
  );
  if (hasWritten) learn(turn, guess, "inferred");
  if (hasWritten || !state.runs.some(({ id }) => id === guess.run)) state.guess = undefined;
}
