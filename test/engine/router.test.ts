import { flow } from "saydo";
import { expect, test, vi } from "vitest";
import { routerOf } from "../../src/understand/rules/triggers.ts";
import { trainScorer } from "../../src/understand/scorer/index.ts";
import { depot } from "../support/depot.ts";

vi.mock("../../src/understand/scorer/index.ts", { spy: true });

function routerWith(count: number) {
  const flows = Array.from({ length: count }, (_, n) => {
    const match = { examples: [`about topic${n}`, `topic${n} please`] };
    return [`flow${n}`, flow({ description: `Topic ${n}`, match, *steps() {} })];
  });
  vi.mocked(trainScorer).mockClear();
  return routerOf(depot({ flows: Object.fromEntries(flows) }));
}

test("a small agent trains its scorer at start-up", () => {
  routerWith(3);
  expect(trainScorer).toHaveBeenCalledOnce();
});

test("an agent with very many flows trains it at first use, and once", () => {
  const { scorer } = routerWith(80);
  expect(trainScorer).not.toHaveBeenCalled();
  expect(scorer.score("about topic7").flow).toBe("flow7");
  expect(scorer.score("topic42 please").flow).toBe("flow42");
  expect(trainScorer).toHaveBeenCalledOnce();
});
