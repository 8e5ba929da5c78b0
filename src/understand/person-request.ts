import type { Command } from "../agent/commands.ts";
import type { Turn } from "../agent/turn/turn.ts";
import { perLanguage } from "../languages/index.ts";
import { labelled, phraseFinder } from "../values/phrase-finder.ts";
import type { Context } from "./context.ts";
import type { Reading } from "./rules/reading.ts";

// A customer who has asked for a person may take that back. They are always asked first, as they lose their place.

const ASK: Command = { type: "maybeWithdrawPerson" };

/** Whether the customer's own request for a person is all that is left to give up. */
export function awaitsOnlyPerson({ host, state }: Turn): boolean {
  const { owner, cause } = host.control();
  return owner === "waiting" && cause === "customer" && state.runs.length === 0 && !state.followUp;
}

const finderOf = perLanguage(({ dialog }) => phraseFinder(labelled({ declined: dialog.personDeclined ?? [] })));

/** "I don't need a person any more." */
export function readPersonDeclined(blank: Reading): Command[] | undefined {
  const phrases = finderOf(blank.parsed.situation.language)(blank.parsed.plainWords);
  return phrases.length > 0 && blank.fork(phrases).rest().length <= 1 ? [ASK] : undefined;
}

export const isAskedToWithdraw = ({ question }: Context): boolean =>
  question?.options.some(({ commands }) => commands[0]?.type === "withdrawPerson") ?? false;

/** With nothing else open, "never mind" is about that request. In answer to the question, so is "cancel it". */
export function withPersonDeclined(commands: Command[], context: Context): Command[] {
  const declined: Command = isAskedToWithdraw(context) ? { type: "withdrawPerson" } : ASK;
  return commands.map((command) =>
    command.type === "cancel" ? declined : command.type === "maybeCancel" ? ASK : command,
  );
}
