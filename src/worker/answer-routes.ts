import type { Context } from "hono";
import type * as z from "zod";
import type { Agent } from "../agent/agent.ts";
import { withTime } from "../agent/model-options.ts";
import type { MemoryStore } from "../agent/turn/host.ts";
import { isOwnLanguage, speechOf } from "../agent/turn/situation.ts";
import { rehearse } from "../conversation/rehearse.ts";
import { modelSupply } from "../durable-objects/model-supply.ts";
import { budgetFromEnvironment } from "../models/from-environment.ts";
import { ModelSession } from "../models/model-session.ts";
import { agentPageQuery, answerDraft, answerPage, preview, trial, writtenAnswer } from "../protocol/gaps.ts";
import { ANSWER_LIMITS, LIMITS } from "../protocol/limits.ts";
import type { MemoryEntry } from "../protocol/memory.ts";
import { sharedData } from "../storage/shared/shared-data.ts";
import type { Draft } from "../storage/shared/written-answers.ts";
import { checkedPhrase } from "./checked-phrase.ts";
import type { Bound } from "./environment.ts";
import { agentIn, refuse } from "./http.ts";
import { type Route, route } from "./route.ts";

const access = "operator";
const ONE = "/v1/operator/answers/:id";

type Tried = z.infer<typeof trial>;

/** Written answers join the first collection that the agent searches. */
const collectionOf = ({ skills }: Agent) => skills.find(({ collection }) => collection !== undefined)?.collection;

/** Pages are searched in the language of the pack that reads the customer. */
const languagesOf = (agent: Agent) => [
  ...new Set([agent.locale, ...Object.keys(agent.languages)].map((locale) => speechOf(agent, locale).language.code)),
];

function draftOf(agent: Agent, answer: NonNullable<Tried["answer"]>): Draft {
  const collection =
    collectionOf(agent) ?? refuse("invalid_request", `"${agent.name}" has no knowledge skill to give an answer.`);
  const languages = languagesOf(agent);
  if (!languages.includes(answer.language)) refuse("invalid_request", `Write it in one of: ${languages.join(", ")}.`);
  return { ...answer, collection, pack: speechOf(agent, answer.language).language };
}

function withLesson(memory: MemoryStore, agent: Agent, lesson: Tried["lesson"]): MemoryStore {
  if (!lesson) return memory;
  const made = { id: "", agent: agent.name, label: "", scope: null, author: "", at: Date.now() };
  const entry: MemoryEntry = { ...made, ...lesson, rank: "operator", phrase: checkedPhrase(agent, lesson) };
  return { entries: async (name, scope) => [...(await memory.entries(name, scope)), ...(scope ? [] : [entry])] };
}

function previewFor(c: Context<Bound>, agent: Agent, { text, language, answer, lesson }: Tried) {
  const { catalogs, pages, answers, memory, phrasebook } = sharedData(c.env.DB);
  const { current, monitoring } = modelSupply(agent, c.env, c.get("settings"));
  const stage = {
    agent,
    catalogs,
    phrasebook,
    env: c.env as unknown as Cloudflare.Env,
    knowledge: answers.beside(pages, answer && draftOf(agent, answer)),
    memory: withLesson(memory, agent, lesson),
    openModels: () => new ModelSession(current(), withTime(agent.budget, budgetFromEnvironment(c.env)), monitoring),
  };
  return rehearse(stage, isOwnLanguage(agent, language) ? agent.locale : language, text);
}

/** The answers that operators write, and a way to try one before it is saved. */
export const answerRoutes = (agents: ReadonlyMap<string, Agent>): Route[] => [
  route(
    {
      at: "GET /v1/operator/answers",
      name: "listAnswers",
      summary: "Read the answers that operators have written, the newest first",
      access,
      query: agentPageQuery,
      answer: answerPage,
      problems: ["unknown_agent"],
    },
    async (c, { query }) => {
      const agent = agentIn(agents, query.agent);
      const collection = collectionOf(agent);
      if (collection === undefined) return { answers: [], languages: [] };
      return { ...(await sharedData(c.env.DB).answers.page(collection, query.before)), languages: languagesOf(agent) };
    },
  ),
  route(
    {
      at: `PUT ${ONE}`,
      name: "saveAnswer",
      summary: "Add an answer under an id of your choice, or replace it",
      access,
      body: answerDraft,
      answer: writtenAnswer,
      problems: ["unknown_agent", "too_large"],
    },
    async (c, { body: { agent, ...answer } }) => {
      const id = c.req.param("id") ?? "";
      if (id.length > LIMITS.idLength) refuse("invalid_request", `An id has at most ${LIMITS.idLength} characters.`);
      const draft = { ...draftOf(agentIn(agents, agent), answer), id };
      const saved = await sharedData(c.env.DB).answers.save(draft, c.get("operator"));
      return (
        saved ?? refuse("too_large", `There are ${ANSWER_LIMITS.count} written answers. Move some into the pages.`)
      );
    },
  ),
  route(
    {
      at: `DELETE ${ONE}`,
      name: "deleteAnswer",
      summary: "Delete an answer",
      access,
      answer: writtenAnswer,
      problems: ["not_found"],
    },
    async (c) =>
      (await sharedData(c.env.DB).answers.remove(c.req.param("id") ?? "")) ??
      refuse("not_found", "No answer has this id."),
  ),
  route(
    {
      at: "POST /v1/operator/preview",
      name: "previewReply",
      summary: "See the reply to a first message, with an answer or a phrase that is not saved yet",
      access,
      body: trial,
      answer: preview,
      problems: ["unknown_agent", "breaks_control", "reserved_phrase"],
    },
    (c, { body }) => previewFor(c, agentIn(agents, body.agent), body),
  ),
];
