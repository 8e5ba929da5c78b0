import { examine } from "../../src/testing/examine.ts";

/** All that `saydo test` would print about a scenario that needs no database. */
export async function failuresOf(scenario) {
  const { failures } = await examine(scenario, { reset: async () => ({}), repeat: 1 });
  return failures.join("\n");
}
