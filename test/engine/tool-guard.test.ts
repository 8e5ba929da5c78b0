import { action, failed, say, schemas, tool } from "saydo";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { grantFor } from "../../src/guards/tool/guard-call.ts";
import { dollars, goods, placeOrder } from "../support/tools.ts";
import { faults, world } from "../support/world.ts";
import { begin } from "./chat.ts";

const basics = {
  name: "probe",
  description: "Records that it ran",
  input: z.object({}),
  run: (input, context) => world.write("probe", input, context),
};

const ways = {
  lookup: (definition, input) => {
    const probe = tool({ ...basics, ...definition });
    return {
      probe,
      steps: function* ({ lookup }) {
        yield* lookup(probe, input);
      },
    };
  },
  action: (definition, input) => {
    const probe = action({ ...basics, ...definition });
    const summary = say("Go ahead with {count}?", { count: input.count ?? "it" });
    return {
      probe,
      steps: function* ({ confirm, perform }) {
        yield* perform(yield* confirm(probe, input, summary));
      },
    };
  },
};

describe.each(Object.entries(ways))("the guard of a tool: %s", (kind, make) => {
  /** The ledger's entry for one call. */
  async function entryFor(definition, input = {}, { isListed = true, ...options } = {}) {
    const { probe, steps } = make(definition, input);
    const chat = await begin(steps, { extraTools: isListed ? [probe] : [], ...options });
    if (kind === "action") await chat.say("yes");
    expect(chat.reply.text).not.toMatch(/probe|goods/);
    return chat.inspect().ledger[0];
  }

  async function expectRefusal(failure: string, ...call) {
    expect(await entryFor(...call)).toMatchObject({ ok: false, status: "refused", result: { failure } });
    expect(world.calls).toEqual([]);
  }

  test("refuses a tool that the agent does not list", () => expectRefusal("not_allowed", {}, {}, { isListed: false }));

  test("refuses a tool that only has the name of a listed one", () =>
    expectRefusal("not_allowed", { name: "charge" }, {}, { isListed: false }));

  test.each([{ count: "two" }, { count: 11 }, { count: 1.5 }, {}])("refuses the input %j", (input) =>
    expectRefusal("invalid_input", { input: z.object({ count: z.int().max(10) }) }, input),
  );

  describe.each([
    ["a field", goods.id.describe("An item").optional(), (id) => id],
    ["an array", z.array(z.object({ id: goods.id })), (id) => [{ id: "lamp" }, { id }]],
    ["a tuple", z.tuple([z.string(), goods.id]), (id) => ["other", id]],
    ["a record's keys", z.record(goods.id, z.boolean()), (id) => ({ [id]: true })],
    ["a union", z.union([z.boolean(), z.lazy(() => goods.id)]), (id) => id],
    ["a pipe", z.string().trim().pipe(goods.id), (id) => ` ${id}`],
  ])("with a catalog's id in %s", (_, schema, holding) => {
    const input = z.object({ wanted: schema });

    test("refuses a stranger, and passes a member", async () => {
      await expectRefusal("not_in_catalog", { input }, { wanted: holding("sofa") });
      expect((await entryFor({ input }, { wanted: holding("desk") })).ok).toBe(true);
    });
  });

  test("refuses an anonymous customer where it needs an identified one", async () => {
    await expectRefusal("unauthorized", { identified: true });
    expect((await entryFor({ identified: true }, {}, { customer: "kim" })).ok).toBe(true);
  });

  test.each([false, undefined, "yes"])("refuses when authorize gives %j", (verdict) =>
    expectRefusal("unauthorized", { authorize: async () => verdict }),
  );

  test.each([faults.throwBefore, faults.hangBefore])("fails closed when authorize breaks: %#", async (authorize) => {
    expect(await entryFor({ authorize, timeoutMs: 20 })).toMatchObject({ status: "failed" });
    expect(world.calls).toEqual([]);
  });

  test("passes the tool only what its schema knows", async () => {
    await entryFor({}, { customer: "lee" }, { customer: "kim" });
    expect(world.calls).toEqual([expect.objectContaining({ input: {}, customer: "kim" })]);
  });

  if (kind === "action") {
    test.each([
      ["a default", z.object({ count: z.int(), fee: schemas.money.default(dollars(5)) })],
      ["a transform", z.object({ count: z.int().transform((count) => count * 10) })],
    ])("refuses a figure that %s slips in past the summary", (_, input) =>
      expectRefusal("invalid_input", { input }, { count: 2 }),
    );
  }
});

test("a flow can catch a refusal", async () => {
  const probe = tool({ ...basics, authorize: () => false });
  function* steps({ lookup }) {
    if (failed(yield* lookup(probe, {}, { catch: ["unauthorized"] }))) return say("That is not yours.");
  }
  expect((await begin(steps, { extraTools: [probe] })).reply.text).toContain("That is not yours.");
});

describe("the last check before a write finds a consent", () => {
  const input = { quantity: 30 };
  const deal = { step: "confirm", calls: [{ action: "placeOrder", input }], summary: say("Order?") };
  const grant = { deal, callsSpent: 0, expiresAt: 100, takeovers: 0 };
  const run = { grants: [grant], approval: { deal, verdict: "approved" } };
  const moment = { now: 99, takeovers: 0 };

  test("that is live, approved and for this call", () => {
    expect(grantFor({ tool: placeOrder, input }, run, moment)).toBe(grant);
  });

  test.each([
    ["for other values", { input: { quantity: 31 } }],
    ["for another action", { tool: { ...placeOrder, name: "other" } }],
    ["that is spent", { grants: [{ ...grant, callsSpent: 1 }] }],
    ["that has expired", { now: 100 }],
    ["from before a takeover", { takeovers: 1 }],
    ["whose approval is pending", { approval: { deal, verdict: "pending" } }],
    ["whose approval is for another deal", { approval: { deal: { ...deal, step: "other" }, verdict: "approved" } }],
  ])("but none %s", (_, change) => {
    const call = { tool: placeOrder, input, ...change };
    expect(grantFor(call, { ...run, ...change }, { ...moment, ...change })).toBeUndefined();
  });
});
