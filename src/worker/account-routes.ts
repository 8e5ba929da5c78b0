import { Hono } from "hono";
import * as z from "zod";
import { ADMIN, newPassword, operatorName } from "../protocol/operator.ts";
import { parseValue } from "../protocol/parse.ts";
import { problem } from "../protocol/problem.ts";
import { sharedData } from "../storage/shared/shared-data.ts";
import type { Bound } from "./environment.ts";
import { bodyOf, must, problemResponse } from "./http.ts";
import { hashPassword } from "./passwords.ts";

const account = z.object({ name: operatorName });
const nameIn = (name: string) => must(parseValue(account, { name: name.normalize() })).name;

/** The named operators, as the admin manages them. */
export const accountRoutes = new Hono<Bound>()
  .use(async (c, next) =>
    c.get("operator") === ADMIN ? next() : problemResponse(problem("forbidden", `Only "${ADMIN}" manages operators.`)),
  )
  .get("/", async (c) => c.json(await sharedData(c.env.DB).operators.list()))
  .put("/:name", async (c) => {
    const name = nameIn(c.req.param("name"));
    const { password } = await bodyOf(c, newPassword);
    await sharedData(c.env.DB).operators.save(name, await hashPassword(password));
    return c.json({ name });
  })
  .delete("/:name", async (c) => {
    const name = nameIn(c.req.param("name"));
    const wasThere = await sharedData(c.env.DB).operators.remove(name);
    return wasThere ? c.json({ name }) : problemResponse(problem("not_found", "No operator has this name."));
  });
