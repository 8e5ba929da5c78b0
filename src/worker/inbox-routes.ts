import { feedRequest, inboxFeedOf } from "../durable-objects/inbox-feed.ts";
import { ADMIN, excerpts, excerptsQuery, inboxCounts, inboxPage, inboxQuery } from "../protocol/operator.ts";
import { colleagues } from "../protocol/operator-tools.ts";
import { isProblem } from "../protocol/problem.ts";
import { countInbox, readInbox } from "../storage/shared/inbox.ts";
import { sharedData } from "../storage/shared/shared-data.ts";
import { openSocket, SOCKET } from "./open-socket.ts";
import { route } from "./route.ts";

const access = "operator";

export const inboxRoutes = [
  route(
    {
      at: "GET /v1/operator/conversations",
      name: "readInbox",
      summary: "List 50 conversations, by default the one with the latest message first. Filters combine.",
      access,
      query: inboxQuery,
      answer: inboxPage,
    },
    (c, { query }) => readInbox(sharedData(c.env.DB).db, query),
  ),
  route(
    {
      at: "GET /v1/operator/counts",
      name: "countInbox",
      summary: "Count the conversations that need a person, up to 1,000 of each kind",
      access,
      answer: inboxCounts,
    },
    (c) => countInbox(sharedData(c.env.DB).db, c.get("operator")),
  ),
  route(
    {
      at: "GET /v1/operator/excerpts",
      name: "readExcerpts",
      summary: "Show where the words of a search stand in the conversations that it found",
      access,
      query: excerptsQuery,
      answer: excerpts,
    },
    // D1 has a conversation's words, and only its object has the text.
    async (c, { query: { ids, search } }) => {
      const found = await Promise.all(ids.map((id) => c.env.CONVERSATIONS.getByName(id).call("excerpt", search)));
      const entries = found.flatMap((excerpt, index) =>
        excerpt && !isProblem(excerpt) ? [[ids[index], excerpt]] : [],
      );
      return { excerpts: Object.fromEntries(entries) };
    },
  ),
  route(
    {
      at: "GET /v1/operator/colleagues",
      name: "listColleagues",
      summary: "List those to whom a conversation can be assigned",
      access,
      answer: colleagues,
    },
    async (c) => {
      const [{ operators }, online] = await Promise.all([
        sharedData(c.env.DB).operators.list(),
        inboxFeedOf(c.env).online(),
      ]);
      const names = [...operators.map(({ name }) => name), ADMIN];
      return { colleagues: names.map((name) => ({ name, online: online.includes(name) })) };
    },
  ),
  route(
    {
      at: "GET /v1/operator/socket",
      name: "watchInbox",
      summary: "Hear of each change to the inbox",
      access,
      ...SOCKET,
    },
    (c) => openSocket(c, inboxFeedOf(c.env), feedRequest(c.get("operator"))),
  ),
];
