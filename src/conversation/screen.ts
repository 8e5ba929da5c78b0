import type { Agent } from "../agent/agent.ts";
import type { Incoming } from "../agent/turn/host.ts";
import { speechOf } from "../agent/turn/situation.ts";
import { screenInput } from "../guards/index.ts";

/** The first stage. A host calls it before it stores a message, so that a card number is never stored. */
export function screen(agent: Agent, locale: string, typed: string): Pick<Incoming, "text" | "refusal"> {
  const { refuse, redact } = agent.guards;
  const { text, refusal } = screenInput(typed.toWellFormed(), {
    language: speechOf(agent, locale).language,
    refuse,
    redact,
  });
  return { text, refusal: refusal?.code };
}
