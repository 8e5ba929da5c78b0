import type { Agent } from "../agent/agent.ts";
import type { Incoming } from "../agent/turn/host.ts";
import { screenInput } from "../guards/index.ts";
import { english, languageOf } from "../values/languages/index.ts";

/** The first stage. A host calls it before it stores a message, so that a card number is never stored. */
export function screen(agent: Agent, locale: string, typed: string): Pick<Incoming, "text" | "refusal"> {
  const { refuse, redact } = agent.guards;
  const { text, refusal } = screenInput(typed.toWellFormed(), {
    language: languageOf(locale) ?? english,
    refuse,
    redact,
  });
  return { text, refusal: refusal?.code };
}
