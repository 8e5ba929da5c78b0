import type { Agent } from "../agent/agent.ts";
import type { Models } from "../agent/model-options.ts";
import { type ModelEnvironment, modelsFromEnvironment } from "../models/from-environment.ts";
import { weakMemoize } from "../values/memoize.ts";
import type { FileEnvironment } from "./files.ts";
import type { FeedEnvironment } from "./inbox-feed.ts";
import type { SettingsEnvironment } from "./settings.ts";
import type { WebhookEnvironment } from "./webhook-target.ts";

export interface ObjectEnvironment
  extends ModelEnvironment,
    WebhookEnvironment,
    SettingsEnvironment,
    FeedEnvironment,
    FileEnvironment {
  DB: D1Database;
}

const modelsNamedBy = weakMemoize((env: ObjectEnvironment) => modelsFromEnvironment(env));

/** The agent's own models, over those that the environment names. */
export function modelsFor(agent: Agent, env: ObjectEnvironment): Models {
  const named = modelsNamedBy(env);
  const own = typeof agent.models === "function" ? agent.models(env as unknown as Cloudflare.Env) : agent.models;
  return { ...named, ...own };
}
