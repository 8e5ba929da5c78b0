import type { Turn } from "../../agent/turn/turn.ts";
import { looksLikeIdentifier } from "./leaks.ts";

/** What no model's text may hold. */
export function secretsOf({ situation: { agent }, host }: Turn): string[] {
  const names = [...agent.tools.map(({ name }) => name), ...agent.flows.keys()].filter(looksLikeIdentifier);
  return [...names, host.conversation.id, ...(agent.guards.secrets ?? [])];
}
