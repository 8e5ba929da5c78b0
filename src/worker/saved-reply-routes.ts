import type { Context } from "hono";
import * as z from "zod";
import { savedReplies, savedReply, savedText, shortcut } from "../protocol/operator-tools.ts";
import { parseValue } from "../protocol/parse.ts";
import { listReplies, removeReply, saveReply } from "../storage/shared/saved-replies.ts";
import { sharedData } from "../storage/shared/shared-data.ts";
import { must } from "./http.ts";
import { route } from "./route.ts";

const access = "operator";
const key = z.object({ shortcut });
const shortcutIn = (c: Context) =>
  must(parseValue(key, { shortcut: c.req.param("shortcut")?.normalize().toLowerCase() })).shortcut;

export const savedReplyRoutes = [
  route(
    {
      at: "GET /v1/operator/replies",
      name: "listSavedReplies",
      summary: "List the team's saved replies",
      access,
      answer: savedReplies,
    },
    async (c) => ({ replies: await listReplies(sharedData(c.env.DB).db) }),
  ),
  route(
    {
      at: "PUT /v1/operator/replies/:shortcut",
      name: "saveReply",
      summary: "Save a reply under a shortcut, in place of any that has it",
      access,
      body: savedText,
      answer: savedReply,
      problems: ["conflict"],
    },
    (c, { body }) => saveReply(sharedData(c.env.DB).db, { shortcut: shortcutIn(c), text: body.text.toWellFormed() }),
  ),
  route(
    {
      at: "DELETE /v1/operator/replies/:shortcut",
      name: "removeSavedReply",
      summary: "Remove a saved reply",
      access,
      answer: savedReply,
      problems: ["invalid_request", "not_found"],
    },
    (c) => removeReply(sharedData(c.env.DB).db, shortcutIn(c)),
  ),
];
