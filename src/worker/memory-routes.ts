import type { Context } from "hono";
import type { Agent } from "../agent/agent.ts";
import { withListedCatalogs } from "../agent/listed-catalogs.ts";
import { speechOf } from "../agent/turn/situation.ts";
import {
  type Lesson,
  lesson,
  type Meaning,
  type Meanings,
  meanings,
  meaningsQuery,
  memoryEntry,
  memoryPage,
  memoryQuery,
  type ReviewedEntry,
} from "../protocol/memory.ts";
import type { ProblemCode } from "../protocol/problem.ts";
import { sharedData } from "../storage/shared/shared-data.ts";
import { catalogSlotsOf } from "../understand/rules/nearby.ts";
import { singularsOf } from "../values/singulars.ts";
import { fold } from "../values/words.ts";
import { checkedPhrase } from "./checked-phrase.ts";
import type { Bound } from "./environment.ts";
import { agentIn, must, refuse } from "./http.ts";
import { type Route, route } from "./route.ts";

const MAX_SEARCH_WORDS = 8;
const MAX_ITEMS = 12;

const found = (entry: ReviewedEntry | undefined) => entry ?? refuse("not_found", "Memory has no such entry.");

const catalogsOf = (agent: Agent) => [...new Set(catalogSlotsOf(agent).map(({ catalog }) => catalog))];

/** What operators teach the agents, and what they make of what customers have taught. */
export function memoryRoutes(agents: ReadonlyMap<string, Agent>): Route[] {
  const stores = (c: Context<Bound>) => sharedData(c.env.DB);
  const entryOf = async (c: Context<Bound>) => found(await stores(c).memory.find(c.req.param("id") ?? ""));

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

  async function teach(c: Context<Bound>, { meaning, scope, conversation, ...given }: Lesson) {
    const agent = agentIn(agents, given.agent);
    const phrase = checkedPhrase(agent, { phrase: given.phrase, meaning });
    // A dialog may have stayed open while its conversation was erased.
    if (conversation) must(await c.env.CONVERSATIONS.getByName(conversation).call("standing"));
    const entry = { id: crypto.randomUUID(), agent: agent.name, phrase, meaning, scope: scope ?? null, at: Date.now() };
    const label = await labelOf(c, agent, meaning);
    return found(
      await stores(c).memory.add({ ...entry, conversation, label, rank: "operator", author: c.get("operator") }),
    );
  }

  async function meaningsFor(c: Context<Bound>, agent: Agent, search: string): Promise<Meanings> {
    const words = singularsOf(search, speechOf(agent, agent.locale).language).slice(0, MAX_SEARCH_WORDS);
    const flows = [...agent.flows]
      .filter(
        ([name, { flow }]) => flow.match && words.every((word) => fold(`${name} ${flow.description}`).includes(word)),
      )
      .map(([flow, entry]) => ({ meaning: { kind: "flow" as const, flow }, label: entry.flow.description }));
    const items = await Promise.all(
      catalogsOf(agent).map(async (catalog) => {
        const matches = await withListedCatalogs(stores(c).catalogs).search(catalog, words);
        return matches
          .slice(0, MAX_ITEMS)
          .map(({ id, name }) => ({ meaning: { kind: "item" as const, catalog: catalog.name, id }, label: name }));
      }),
    );
    return { meanings: [...flows, ...items.flat()] };
  }

  const access = "operator";
  const problems: ProblemCode[] = [
    "unknown_agent",
    "unknown_conversation",
    "invalid_request",
    "breaks_control",
    "reserved_phrase",
  ];
  const teaching = { access, status: 201, answer: memoryEntry, problems } as const;
  const reteaching = { ...teaching, problems: problems.concat("not_found") };

  return [
    route(
      {
        at: "GET /v1/operator/memory",
        name: "listMemory",
        summary: "Read what an agent has learnt",
        access,
        query: memoryQuery,
        answer: memoryPage,
      },
      (c, { query }) => stores(c).memory.page(query),
    ),
    route(
      {
        at: "GET /v1/operator/memory/meanings",
        name: "findMeanings",
        summary: "Find the flows and catalog items that a phrase could mean",
        access,
        query: meaningsQuery,
        answer: meanings,
        problems: ["unknown_agent"],
      },
      (c, { query }) => meaningsFor(c, agentIn(agents, query.agent), query.search),
    ),
    route(
      {
        at: "POST /v1/operator/memory",
        name: "teach",
        summary: "Teach what a phrase means",
        body: lesson,
        ...teaching,
      },
      (c, { body }) => teach(c, body),
    ),
    route(
      {
        at: "POST /v1/operator/memory/:id/pin",
        name: "pinMemory",
        summary: "Make an entry hold for everyone",
        ...reteaching,
      },
      async (c) => teach(c, { ...(await entryOf(c)), scope: undefined }),
    ),
    route(
      {
        at: "POST /v1/operator/memory/:id/ban",
        name: "banMemory",
        summary: "Make an entry's phrase mean nothing",
        ...reteaching,
      },
      async (c) => teach(c, { ...(await entryOf(c)), scope: undefined, meaning: { kind: "nothing" } }),
    ),
    route(
      {
        at: "POST /v1/operator/memory/:id/undo",
        name: "undoMemory",
        summary: "Take an entry back",
        access,
        answer: memoryEntry,
        problems: ["not_found"],
      },
      async (c) => found(await stores(c).memory.undo((await entryOf(c)).id, c.get("operator"))),
    ),
    route(
      {
        at: "DELETE /v1/operator/memory/:id",
        name: "deleteMemory",
        summary: "Delete an entry for good",
        access,
        answer: memoryEntry,
        problems: ["not_found"],
      },
      async (c) => {
        const entry = await entryOf(c);
        await stores(c).memory.remove(entry.id);
        return { ...entry, active: false };
      },
    ),
  ];
}
