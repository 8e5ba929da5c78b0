import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type RetailData, seedRetail } from "../../examples/retail/data/seed.ts";
import { customers, orders, paymentMethods } from "../../examples/retail/schema.ts";
import { database } from "../../examples/shared/write-once.ts";
import { memoryD1 } from "./memory-d1.ts";

const SCHEMA = globSync(join(import.meta.dirname, "../../examples/migrations/*.sql"))
  .sort()
  .map((file) => readFileSync(file, "utf8"))
  .join("\n");

/** Bindings with a copy of the data that nothing else sees. */
export async function freshCopy(data: RetailData): Promise<Cloudflare.Env> {
  const env = { EXAMPLES: memoryD1(SCHEMA) } as Cloudflare.Env;
  await seedRetail(env, data);
  return env;
}

/** Every row that a tool can change, by its id. */
async function readRecords(env: Cloudflare.Env): Promise<Map<string, Record<string, unknown>>> {
  const db = database({ env });
  const rows = await db.batch([
    db.select().from(customers),
    db.select().from(paymentMethods),
    db.select().from(orders),
  ]);
  return new Map(rows.flat().map((row) => ["id" in row ? row.id : row.number, row]));
}

const isNested = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

const show = (value: unknown) => JSON.stringify(value ?? undefined) ?? "nothing";

function differencesAt(path: string, actual: unknown, expected: unknown): string[] {
  if (isDeepStrictEqual(actual, expected)) return [];
  if (!isNested(actual) || !isNested(expected)) return [`${path} is ${show(actual)}, expected ${show(expected)}`];
  return Object.keys({ ...actual, ...expected }).flatMap((key) =>
    differencesAt(`${path}.${key}`, actual[key], expected[key]),
  );
}

/** A line for each field in which two copies differ. */
export async function compareCopies(actual: Cloudflare.Env, expected: Cloudflare.Env): Promise<string[]> {
  const [found, wanted] = await Promise.all([readRecords(actual), readRecords(expected)]);
  const ids = new Set([...found.keys(), ...wanted.keys()]);
  return [...ids].flatMap((id) => differencesAt(id, found.get(id), wanted.get(id)));
}
