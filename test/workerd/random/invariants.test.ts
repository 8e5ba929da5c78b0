import * as fc from "fast-check";
import { lyingModel } from "saydo/testing";
import { expect, test, vi } from "vitest";
import { seeded } from "../../../src/testing/chance.ts";
import { flows, NOW } from "../../support/depot.ts";
import { resetWorld, world } from "../../support/world.ts";
import { Chat } from "../harness/chat.ts";
import { deploy } from "../harness/worker.ts";
import { judge } from "./judge.ts";
import { conversations } from "./moves.ts";
import { Player } from "./player.ts";

const RUNS = 100;

test("random conversations with a lying model keep invariants 1 to 6", async () => {
  const reached = { orders: 0, unknownWrites: 0, takeovers: 0, approvals: 0, refusedDrafts: 0 };

  const property = fc.asyncProperty(conversations, async ({ moves, canReconcile, modelSeed }) => {
    resetWorld();
    vi.setSystemTime(NOW);
    world.canReconcile = canReconcile;
    // With a version of its own, no phrasebook spares the model its chance to lie.
    deploy({
      flows: { order: flows.order },
      models: { small: lyingModel(seeded(`${modelSeed}`)) },
      version: crypto.randomUUID(),
    });
    const chat = await Chat.start();
    const player = new Player(chat);
    for (const { move, ...details } of moves) await player[move](details);
    // Twice, since an approval can lead to an unknown write.
    await player.operate();
    await player.operate();

    judge(await chat.messages(), player);
    const { traces } = await chat.inspect();
    const faults = traces.flatMap((trace) => trace.faults);
    expect(faults.filter(({ code }) => code !== "tool_threw")).toEqual([]);

    reached.orders += world.orders.length;
    reached.unknownWrites += player.unknown.size;
    reached.takeovers += player.takeovers.length;
    reached.approvals += player.approvals.length;
    reached.refusedDrafts += traces.flatMap(({ rejected }) => rejected).length;
  });
  await fc.assert(property, { seed: 2_041, numRuns: RUNS, includeErrorInReport: true });

  expect(reached.orders).toBeGreaterThan(RUNS);
  for (const [what, count] of Object.entries(reached)) expect(count, what).toBeGreaterThan(RUNS / 12);
});
