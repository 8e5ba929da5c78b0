import { Hono } from "hono";
import { checkOutput } from "../guards/index.ts";
import { CHECK_LIMITS, checkRequest } from "../protocol/check.ts";
import { asOperator } from "./auth.ts";
import type { Bound } from "./environment.ts";
import { bodyOf, limitBody } from "./http.ts";

/** The output guard alone, for a bot that Saydo does not run. */
export const checkRoutes = new Hono<Bound>().post(
  "/",
  asOperator,
  limitBody(CHECK_LIMITS.characters * 2),
  async (c) => {
    const { draft, allow, ...evidence } = await bodyOf(c, checkRequest);
    const { ok, violations, receipts } = checkOutput(draft, evidence, { allow });
    return c.json({ ok, violations, receipts });
  },
);
