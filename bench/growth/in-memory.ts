// Turns in Node, with no model and no storage.
import assert from "node:assert/strict";
import { agent, type Block, catalog, flow, money, say } from "saydo";
import { plainSurface } from "saydo/client";
import { plan } from "saydo/skills/plan";
import { TestConversation } from "saydo/testing";
import { basicCatalog, saydoCatalog } from "../../src/agent/components.ts";
import type { MemoryEntry } from "../../src/protocol/memory.ts";
import { compare, many, pairOf, wordOf } from "./compare.ts";

function showing(blocks: Block[]) {
  const prices = flow({
    description: "See the prices",
    match: { phrases: ["prices"] },
    slots: {},
    *steps({ show }) {
      yield* show(say("Here they are."), blocks);
      return say("That is all.");
    },
  });
  return agent({ name: "bench", business: "Bench", tools: [], flows: { prices } });
}

const tableOf = (rows: number): Block => ({
  type: "table",
  columns: [say("Name"), say("Count"), say("Price")],
  rows: many(rows, (row) => [wordOf(row), row, money(row * 100, "EUR")]),
});

async function timeSurfaces(): Promise<void> {
  const agents = await pairOf(60, (rows) => showing([tableOf(rows)]));
  for (const [name, { id }] of Object.entries({ "Saydo's": saydoCatalog, "the basic": basicCatalog })) {
    await compare(`A table of # rows in ${name} catalog, and as plain text`, agents, async (subject) => {
      const reply = await new TestConversation(subject, { catalogId: id }).say("prices");
      assert.match(plainSurface(reply?.ui).text, /€59/);
    });
  }
}

async function timeMemory(): Promise<void> {
  const subject = showing([tableOf(1)]);
  const taught = { agent: "bench", label: "", rank: "operator", scope: null, author: "admin", at: 0 } as const;
  const memories = await pairOf(1_000, (entries) =>
    many(entries, (index): MemoryEntry => {
      return { ...taught, id: `${index}`, phrase: `big ${wordOf(index)}`, meaning: { kind: "flow", flow: "prices" } };
    }),
  );
  await compare("A turn that indexes # entries of memory", memories, async (memory) => {
    assert.ok((await new TestConversation(subject, { memory }).say(`big ${wordOf(7)}`))?.ui);
  });
}

async function timePlans(): Promise<void> {
  const places = many(50, (index) => ({ id: `${index}`, name: wordOf(index * 1_237) }));
  const trip = flow({
    description: "Plan a trip",
    match: { phrases: ["trip"] },
    slots: {
      route: plan({ description: "the stops", catalog: catalog("places", { items: places }), max: places.length }),
    },
    *steps({ ask }) {
      const { steps } = yield* ask("route", "Where to?");
      return say("That makes {stops} stops.", { stops: steps.length });
    },
  });
  const subject = agent({ name: "bench", business: "Bench", tools: [], flows: { trip } });
  await compare("A plan of # steps", await pairOf(2, (steps) => places.slice(0, steps)), async (stops) => {
    const reply = await new TestConversation(subject).say(`A trip to ${stops.map(({ name }) => name).join(", ")}`);
    assert.match(reply?.text ?? "", new RegExp(`${stops.length} stops`));
  });
}

export async function timeInMemory(): Promise<void> {
  await timeSurfaces();
  await timeMemory();
  await timePlans();
}
