import * as z from "zod";
import { weakMemoize } from "../values/memoize.ts";
import type { Agent } from "./agent.ts";
import { type Catalog, catalogBehind } from "./catalog.ts";
import { plainSlotsOf } from "./slots/paths.ts";

/** The catalogs that an agent lists, and those that its slots and its tools' inputs name. */
export const catalogsOf = weakMemoize(({ flows, tools, skills, catalogs = [] }: Agent): readonly Catalog[] => {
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
  return [...new Set([...found, ...catalogs])].filter((catalog) => catalog !== undefined);
});
