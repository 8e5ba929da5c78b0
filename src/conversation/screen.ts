import type { Agent } from "../agent/agent.ts";
import type { Run } from "../agent/run.ts";
import { plainSlotsOf } from "../agent/slots/paths.ts";
import type { Slot } from "../agent/slots/slot.ts";
import type { Incoming } from "../agent/turn/host.ts";
import { speechOf } from "../agent/turn/situation.ts";
import { screenInput } from "../guards/index.ts";
import { mentions } from "../guards/input/labels.ts";
import type { PersonalKind } from "../values/read/personal-numbers.ts";
import { spellingOf } from "../values/words.ts";

/** A slot asks for such a number by its type, by a pattern that fits it, or by being text or a code that is called so. */
function asksFor([name, slot]: [string, Slot], kind: PersonalKind, written: string): boolean {
  if (slot.kind === kind || slot.pattern?.test(written)) return true;
  const called = [name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " "), slot.description, ...(slot.names ?? [])];
  return (slot.kind === "text" || slot.kind === "code") && mentions(kind, called.join(", "));
}

/** The slots of the flows that are under way, and of those that the message names by one of their phrases. */
function slotsAtHand({ flows }: Agent, runs: readonly Run[], typed: string): [string, Slot][] {
  const words = ` ${spellingOf(typed)} `;
  const isNamed = (phrase: string) => words.includes(` ${spellingOf(phrase)} `);
  return [...flows]
    .filter(([name, { flow }]) => runs.some((run) => run.flow === name) || flow.match?.phrases?.some(isNamed))
    .flatMap(([, { slots }]) => Object.entries(plainSlotsOf(slots)));
}

/** The first stage. A host calls it before it stores a message, so that a card number is never stored. */
export function screen(
  agent: Agent,
  locale: string,
  typed: string,
  runs: readonly Run[] = [],
): Pick<Incoming, "text" | "refusal"> {
  const { refuse, redact } = agent.guards;
  let slots: [string, Slot][] | undefined;
  const { text, refusal } = screenInput(typed.toWellFormed(), {
    language: speechOf(agent, locale).language,
    refuse,
    redact,
    keep(kind, written) {
      slots ??= slotsAtHand(agent, runs, typed);
      return slots.some((slot) => asksFor(slot, kind, written));
    },
  });
  return { text, refusal: refusal?.code };
}
