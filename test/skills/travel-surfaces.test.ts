import { afterAll, expect, test } from "vitest";
import { travel } from "../../examples/travel/agent.ts";
import { components } from "../../examples/travel/boarding-pass.ts";
import overview from "../../examples/travel/scenarios/overview.scenarios.ts";
import reports from "../../examples/travel/scenarios/reports.scenarios.ts";
import trip from "../../examples/travel/scenarios/trip.scenarios.ts";
import { basicCatalog, saydoCatalog } from "../../src/agent/components.ts";
import { openTestData } from "../../src/cli/test-data.ts";
import { play } from "../../src/testing/play.ts";
import { expectValidSurface } from "../surfaces/schemas.ts";

const data = await openTestData();
afterAll(() => data.close());

async function surfacesOf(scenarios, catalogId) {
  const surfaces = [];
  for (const scenario of scenarios) {
    const options = { ...(await data.reset(scenario.suite)), agent: travel, catalogId, blindly: true };
    const { exchanges } = await play(scenario, options);
    surfaces.push(...exchanges.map(({ turn }) => turn?.reply?.ui).filter(Boolean));
  }
  return surfaces;
}

/** Between them they show every kind of block. */
const SOME = [overview[0], reports[0], trip[0]];

test.each([
  ["the example's catalog", components.id, components, [...overview, ...reports, ...trip]],
  ["the basic catalog", basicCatalog.id, basicCatalog, SOME],
  ["Saydo's, once a deploy has dropped the client's", "https://example.com/dropped.json", saydoCatalog, SOME],
])("the scenarios' surfaces fit A2UI's schemas in %s", async (_, id, catalog, scenarios) => {
  const surfaces = await surfacesOf(scenarios, id);
  expect(surfaces.length).toBeGreaterThanOrEqual(scenarios.length);
  for (const ui of surfaces) expectValidSurface(ui, catalog);
});
