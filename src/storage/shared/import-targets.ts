import * as z from "zod";
import type { Agent } from "../../agent/agent.ts";
import { type Catalog, catalogBehind } from "../../agent/catalog.ts";
import { plainSlotsOf } from "../../agent/slots/paths.ts";
import type { ImportKind, ImportTarget } from "../../protocol/import.ts";

type Target = Pick<ImportTarget, "kind" | "name" | "locale">;

/** The catalogs that an agent lists, and those that its slots and its tools' inputs name. */
function catalogsOf({ flows, tools, skills, catalogs = [] }: Agent): Catalog[] {
  const slots = [...flows.values()].flatMap(({ slots }) => Object.values(plainSlotsOf(slots)));
  const found = slots.map(({ catalog }) => catalog);
  for (const { input } of [...tools, ...skills.flatMap((skill) => skill.tools)]) {
    // Zod's way to visit every schema within one.
    z.toJSONSchema(input, {
      io: "input",
      unrepresentable: "any",
      override: ({ zodSchema }) => found.push(catalogBehind(zodSchema._zod.def.checks)),
    });
  }
  return [...found, ...catalogs].filter((catalog) => catalog !== undefined);
}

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
