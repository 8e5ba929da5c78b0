import * as z from "zod";
import { LIMITS } from "./limits.ts";
import { span } from "./messages.ts";
import { newConversation } from "./requests.ts";

export const CHECK_LIMITS = {
  /** Characters in a draft. */
  draftLength: 100_000,
  /** Entries in `ledger`, and in each other list. */
  entries: 200,
  /** Characters in an entry of `allow`. */
  allowLength: 500,
  /** Levels of arrays and objects, counted from the request. */
  depth: 64,
  /** Values in the whole request. */
  values: 100_000,
  /** Characters in all its strings and keys. */
  characters: 1_000_000,
} as const;

/** The limit that some JSON exceeds, if any. It works level by level, so no depth overflows the stack. */
function exceededLimit(request: unknown): "depth" | "values" | "characters" | undefined {
  const used = { depth: 0, values: 0, characters: 0 };
  for (let level = [request]; level.length > 0; used.depth++) {
    used.values += level.length;
    level = level.flatMap((value) => {
      if (typeof value === "string") used.characters += value.length;
      if (typeof value !== "object" || value === null) return [];
      if (!Array.isArray(value)) used.characters += Object.keys(value).join("").length;
      return Object.values(value);
    });
    const exceeded = (["depth", "values", "characters"] as const).find((limit) => used[limit] > CHECK_LIMITS[limit]);
    if (exceeded) return exceeded;
  }
  return undefined;
}

const list = <Item extends z.ZodType>(item: Item) => z.array(item).max(CHECK_LIMITS.entries).optional();

const call = z.object({
  action: z.string().min(1).max(LIMITS.idLength),
  writes: z.boolean(),
  ok: z.boolean(),
  result: z.unknown().optional(),
  input: z.unknown().optional(),
});

/** What `saydo check` and `POST /v1/check` take: a draft, its evidence, and the author's allow-list. */
export const checkRequest = z
  .object({
    draft: z.string().max(CHECK_LIMITS.draftLength),
    today: z.iso.date('Must be a day, such as "2027-01-08"').optional(),
    locale: z.string().min(1).max(LIMITS.idLength).optional(),
    timeZone: newConversation.shape.timeZone,
    state: z.unknown().optional(),
    ledger: list(call),
    followUps: list(z.unknown()),
    passages: list(z.string()),
    allow: list(z.string().max(CHECK_LIMITS.allowLength)),
  })
  .superRefine((request, context) => {
    const limit = exceededLimit(request);
    if (limit) context.addIssue(`The request exceeds its limit on ${limit}, which is ${CHECK_LIMITS[limit]}`);
  });

export const finding = z.object({ code: z.string(), span, message: z.string(), final: z.literal(true).optional() });

export const checkVerdict = z.object({
  ok: z.boolean(),
  violations: z.array(finding),
  receipts: z.array(z.object({ claim: z.string(), span, text: z.string(), source: z.string() })),
});
