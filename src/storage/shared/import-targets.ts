import type { Agent } from "../../agent/agent.ts";
import { catalogsOf } from "../../agent/catalogs-of.ts";
import type { ImportKind, ImportTarget } from "../../protocol/import.ts";

type Target = Pick<ImportTarget, "kind" | "name" | "locale">;

/** What these agents read from D1. A catalog that is listed in code is not among it. */
export function importTargetsOf(agents: Iterable<Agent>): Target[] {
  const targets = new Map<string, Target>();
  for (const agent of agents) {
    const add = (kind: ImportKind, name: string) => {
      if (!targets.has(`${kind} ${name}`)) targets.set(`${kind} ${name}`, { kind, name, locale: agent.locale });
    };
    for (const { name, items } of catalogsOf(agent)) if (!items) add("catalog", name);
    for (const { collection } of agent.skills) if (collection !== undefined) add("knowledge", collection);
  }
  return [...targets.values()];
}
