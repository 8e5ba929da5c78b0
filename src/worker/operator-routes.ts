import { type Context, Hono } from "hono";
import type { Agent } from "../agent/agent.ts";
import { login, type Me, phrasesQuery, statsQuery } from "../protocol/operator.ts";
import { sharedData } from "../storage/shared/shared-data.ts";
import { readStats } from "../storage/shared/stats.ts";
import { todayIn } from "../values/calendar.ts";
import { accountRoutes } from "./account-routes.ts";
import { asOperator } from "./auth.ts";
import type { Bound } from "./environment.ts";
import { agentIn, bodyOf, must, queryOf } from "./http.ts";
import { inboxRoutes } from "./inbox-routes.ts";
import { memoryRoutes } from "./memory-routes.ts";
import { logIn } from "./sessions.ts";

function phraseRoutes(agents: ReadonlyMap<string, Agent>) {
  const reviewOf = (c: Context<Bound>) => sharedData(c.env.DB).phraseReview;
  return new Hono<Bound>()
    .get("/", async (c) => {
      const query = queryOf(c, phrasesQuery);
      agentIn(agents, query.agent);
      return c.json(await reviewOf(c).list(query));
    })
    .post("/:id{[0-9]+}/:action{(?:pin|ban)}", async (c) => {
      const verdict = c.req.param("action") === "pin" ? "pinned" : "banned";
      return c.json(must(await reviewOf(c).judge(Number(c.req.param("id")), verdict, c.get("operator"))));
    })
    .post("/:id{[0-9]+}/undo", async (c) => c.json(must(await reviewOf(c).undo(Number(c.req.param("id"))))));
}

export function operatorRoutes(agents: ReadonlyMap<string, Agent>) {
  return new Hono<Bound>()
    .post("/login", async (c) => c.json(must(await logIn(c.env, await bodyOf(c, login)))))
    .use(asOperator)
    .get("/me", (c) => c.json({ name: c.get("operator"), agents: [...agents.keys()] } satisfies Me))
    .get("/stats", async (c) => {
      const { agent, days } = queryOf(c, statsQuery);
      const today = todayIn(agentIn(agents, agent).timeZone, Date.now());
      return c.json(await readStats(sharedData(c.env.DB).db, agent, today, days));
    })
    .route("/operators", accountRoutes)
    .route("/conversations", inboxRoutes)
    .route("/phrases", phraseRoutes(agents))
    .route("/memory", memoryRoutes(agents));
}
