import { env } from "cloudflare:workers";
import { type ActionContext, money } from "saydo";
import { expect } from "vitest";
import { seedRetail } from "../../../examples/retail/data/seed.ts";
import { orders } from "../../../examples/retail/schema.ts";
import { getAccount } from "../../../examples/retail/tools/index.ts";
import { database } from "../../../examples/shared/write-once.ts";

const TABLES = ["customers", "payment_methods", "products", "variants", "orders"];

export const PENDING = "#W1000001";
export const PENDING_BY_GIFT_CARD = "#W1000002";
export const DELIVERED = "#W1000003";
export const PROCESSED = "#W1000004";
export const CANCELLED = "#W1000005";
export const THEOS_PENDING = "#W1000006";
export const THEOS_DELIVERED = "#W1000007";

export const usd = (cents: number) => money(cents, "USD");

export const rows = async (query: string) => (await env.EXAMPLES.prepare(query).all()).results;

export async function reseed() {
  for (const table of TABLES) await rows(`delete from retail_${table}`);
  await seedRetail(env);
}

export const contextOf = (id = "nora") =>
  ({ env, customer: { id, proof: "token" }, idempotencyKey: crypto.randomUUID() }) as ActionContext;

export const run = async (tool, input, context = contextOf()) => tool.run(tool.input.parse(input), context);

export const everything = () => Promise.all(TABLES.map((table) => rows(`select * from retail_${table}`)));

export const stored = async (number: string) =>
  (await database({ env }).select().from(orders)).find((order) => order.number === number);

export const balance = async () =>
  (await run(getAccount, {})).paymentMethods.find(({ id }) => id === "gift_card_1").balance.minor;

/** It must give a reason, and change nothing. */
export async function expectRefusal(tool, input, failure: string, context = contextOf()) {
  const before = await everything();
  expect(await run(tool, input, context)).toEqual({ failure, reason: expect.anything() });
  expect(await everything()).toEqual(before);
}
