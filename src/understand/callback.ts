import { slotsOf } from "../agent/agent.ts";
import { type Command, isSubstantial, type RunCommand } from "../agent/commands.ts";
import { FOLLOW_UP_FLOW } from "../agent/follow-up.ts";
import { plainSlotsOf } from "../agent/slots/paths.ts";
import type { State } from "../agent/state.ts";
import { perLanguage } from "../languages/index.ts";
import { labelled, phraseFinder } from "../values/phrase-finder.ts";
import type { Context } from "./context.ts";
import type { Reading } from "./rules/reading.ts";
import { findRequests } from "./rules/requests.ts";

// A customer who waits for a person may leave a number or an address at any time, and may take that back.

export interface Callback {
  commands: Command[];
  /** The message says nothing else. */
  isWhole: boolean;
  /** What its other words ask of any agent. */
  requests: readonly string[];
  contact?: string;
  /** When they would like it. Nothing can promise that. */
  times?: string[];
}

const finderOf = perLanguage(({ dialog }) => phraseFinder(labelled(dialog.callback ?? {})));

type Given = Record<string, string | boolean | null>;

const setting = (values: Given) =>
  Object.entries(values).map(([slot, value]): RunCommand => ({ type: "set", slot, value }));
const start = (values: Given): Command => ({ type: "start", flow: FOLLOW_UP_FLOW, commands: setting(values) });

/** A model can ask for no write, so on its word a callback is only offered. */
export const offerOfCallback = ({ followUp }: State): Command[] =>
  followUp ? [{ type: "remark" }] : [{ type: "person" }, start({})];

export function readCallback(blank: Reading, context: Context, isWaiting: boolean): Callback | undefined {
  const { situation, state, open } = context;
  const { plainWords, values } = blank.parsed;
  const found = values.findLast(({ kind }) => kind === "phone" || kind === "email");
  const isOffered = open?.flow === FOLLOW_UP_FLOW;
  if (isOffered ? !found : !(found || state.followUp || isWaiting)) return undefined;
  const phrases = finderOf(situation.language)(plainWords);
  const withdrawn = phrases.filter(({ meanings }) => meanings.includes("withdrawn"));
  const asked = phrases.filter((phrase) => !withdrawn.includes(phrase) && !blank.before("negation", phrase, 2));
  const others = findRequests(blank.fork(phrases), context);
  const requests = others.map(({ request }) => request);
  const courtesies = others.filter(({ request }) => ["greeting", "thanks", "goodbye"].includes(request));

  if (!found && !state.followUp) {
    // With no number beside them, the words might be a flow's.
    if (open || phrases.length === 0 || !blank.fork([...phrases, ...courtesies]).isExplained()) return undefined;
    const commands: Command[] = [asked.length > 0 ? start({ wanted: true }) : { type: "withdrawFollowUp" }];
    return { commands, isWhole: true, requests };
  }
  if (!found || (withdrawn.length > 0 && asked.length === 0)) {
    const isWhole =
      blank.fork([...withdrawn, ...courtesies]).isExplained() && !found && !blank.has(["condition", "question"]);
    const type = isWhole ? "withdrawFollowUp" : "maybeWithdrawFollowUp";
    return state.followUp && withdrawn.length > 0 ? { commands: [{ type }], isWhole, requests } : undefined;
  }

  const isAsked = asked.length > 0 && !blank.before("negation", found, 2);
  const hasSlot = Object.values(plainSlotsOf(slotsOf(situation.agent, open?.flow))).some(
    ({ kind }) => kind === found.kind,
  );
  const isWhole = isAsked && !hasSlot && blank.fork([found, ...phrases, ...courtesies]).isExplained();
  if (!isAsked && (!isWaiting || hasSlot)) return undefined;
  const contact = String(found.readings[0]);
  // Null keeps a number that was given earlier from being used in place of this address.
  const given = { phone: null, [found.kind]: contact, ...(isAsked && { wanted: true }) };
  // The follow-up reads a number by itself, but not that "call me" accepts its offer.
  if (isOffered) return isAsked ? { commands: setting(given), isWhole: false, requests } : undefined;
  const person: Command[] = isWaiting || state.followUp ? [] : [{ type: "person" }];
  return {
    commands: [...person, start(given)],
    isWhole,
    requests,
    contact,
    times: values.filter(({ kind }) => kind === "time" || kind === "date").map((span) => blank.quote(span)),
  };
}

/** What the words about a callback come to when they are read as anything else. */
const MISREADINGS: readonly Command["type"][] = [
  "person",
  "cancel",
  "unsure",
  "remark",
  "outOfScope",
  "noAnswer",
  "strayNo",
];

/** Adds a callback to what the rest of the message asks for, unless that has a use for the number or the address. */
export function withCallback(
  commands: Command[],
  { commands: own, requests, contact, times = [] }: Callback,
): Command[] {
  const holdsContact = (command: Command): boolean =>
    command.type === "start"
      ? command.commands.some(holdsContact)
      : (command.type === "set" || command.type === "identify") && command.value === contact;
  if (commands.some((command) => command.type === "refused" || holdsContact(command))) return commands;
  // A flow may take the "cancel" of "cancel the callback" for its own.
  const isMisread = (command: Command) =>
    command.type === "start"
      ? !contact && !requests.includes("cancel") && !command.commands.some(isSubstantial)
      : MISREADINGS.includes(command.type) && !requests.includes(command.type);
  const others = commands.filter((command) => !isMisread(command));
  const leftOut = others.length > 0 ? [] : times.map((quote): Command => ({ type: "leftOut", quote }));
  return [...others, ...leftOut, ...own];
}
