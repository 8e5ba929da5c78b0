import { type Context, Hono } from "hono";
import type { Agent } from "../agent/agent.ts";
import { type Lesson, lesson, type Meaning, type Meanings, meaningsQuery, memoryQuery } from "../protocol/memory.ts";
import { type ProblemCode, problem } from "../protocol/problem.ts";
import { sharedData } from "../storage/shared/shared-data.ts";
import { withListedCatalogs } from "../turn/listed-catalogs.ts";
import { controlBrokenBy, phraseOf } from "../turn/memory/phrases.ts";
import { speechOf } from "../turn/situation.ts";
import { catalogSlotsOf } from "../turn/understand/nearby.ts";
import { fold, wordsOf } from "../values/words.ts";
import type { Bound } from "./environment.ts";
import { agentIn, bodyOf, ProblemError, queryOf } from "./http.ts";

const MAX_SEARCH_WORDS = 8;
const MAX_ITEMS = 12;

function refuse(code: ProblemCode, detail: string): never {
  throw new ProblemError(problem(code, detail));
}

const catalogsOf = (agent: Agent) => [...new Set(catalogSlotsOf(agent).map(({ catalog }) => catalog))];

/** What operators teach the agents, and what they make of what customers have taught. */
export function memoryRoutes(agents: ReadonlyMap<string, Agent>) {
  const stores = (c: Context<Bound>) => sharedData(c.env.DB);
  const entryOf = async (c: Context<Bound>) =>
    (await stores(c).memory.find(c.req.param("id") ?? "")) ?? refuse("not_found", "Memory has no such entry.");

  async function labelOf(c: Context<Bound>, agent: Agent, meaning: Meaning): Promise<string> {
    if (meaning.kind === "nothing") return "";
    if (meaning.kind === "flow") {
      const { flow } = agent.flows.get(meaning.flow) ?? {};
      return flow?.match
        ? flow.description
        : refuse("invalid_request", `Customers can ask for no flow "${meaning.flow}".`);
    }
    const catalog = catalogsOf(agent).find(({ name }) => name === meaning.catalog);
    const [item] = catalog ? await withListedCatalogs(stores(c).catalogs).get(catalog, [meaning.id]) : [];
    return item?.name ?? refuse("invalid_request", `"${meaning.id}" is not in the catalog "${meaning.catalog}".`);
  }

  async function teach(c: Context<Bound>, { meaning, scope, ...given }: Lesson): Promise<Response> {
    const agent = agentIn(agents, given.agent);
    const phrase =
      phraseOf(given.phrase, [speechOf(agent, agent.locale).language]) ||
      refuse("invalid_request", "The phrase holds only small words, which most messages have.");
    const control = controlBrokenBy(agent, phrase, meaning);
    if (control) refuse("breaks_control", `It would send "${control}" to this flow, which its author has ruled out.`);
    const entry = { id: crypto.randomUUID(), agent: agent.name, phrase, meaning, scope: scope ?? null, at: Date.now() };
    const label = await labelOf(c, agent, meaning);
    return c.json(await stores(c).memory.add({ ...entry, label, rank: "operator", author: c.get("operator") }), 201);
  }

  async function meaningsFor(c: Context<Bound>, agent: Agent, search: string): Promise<Meanings> {
    const { singular } = speechOf(agent, agent.locale).language.dialog;
    const words = wordsOf(search)
      .slice(0, MAX_SEARCH_WORDS)
      .map(({ text }) => singular(text));
    const flows = [...agent.flows]
      .filter(
        ([name, { flow }]) => flow.match && words.every((word) => fold(`${name} ${flow.description}`).includes(word)),
      )
      .map(([flow, entry]) => ({ meaning: { kind: "flow" as const, flow }, label: entry.flow.description }));
    const items = await Promise.all(
      catalogsOf(agent).map(async (catalog) => {
        const found = await withListedCatalogs(stores(c).catalogs).search(catalog, words);
        return found
          .slice(0, MAX_ITEMS)
          .map(({ id, name }) => ({ meaning: { kind: "item" as const, catalog: catalog.name, id }, label: name }));
      }),
    );
    return { meanings: [...flows, ...items.flat()] };
  }

  return new Hono<Bound>()
    .get("/", async (c) => c.json(await stores(c).memory.page(queryOf(c, memoryQuery))))
    .get("/meanings", async (c) => {
      const { agent, search } = queryOf(c, meaningsQuery);
      return c.json(await meaningsFor(c, agentIn(agents, agent), search));
    })
    .post("/", async (c) => teach(c, await bodyOf(c, lesson)))
    .post("/:id/pin", async (c) => teach(c, { ...(await entryOf(c)), scope: undefined }))
    .post("/:id/ban", async (c) => teach(c, { ...(await entryOf(c)), scope: undefined, meaning: { kind: "nothing" } }))
    .post("/:id/undo", async (c) => c.json(await stores(c).memory.undo((await entryOf(c)).id, c.get("operator"))));
}
