import type { ConversationObject } from "../durable-objects/conversation-object.ts";
import type { ObjectEnvironment } from "../durable-objects/environment.ts";
import { webhookMisconfiguration } from "../durable-objects/webhook-target.ts";
import { modelMisconfiguration } from "../models/from-environment.ts";

/** Spelt out, because the runtime's own stub type cannot follow recursive JSON. */
export type ConversationStub = Pick<ConversationObject, "create" | "call" | "scenario"> & {
  fetch(request: Request): Promise<Response>;
};

export interface WorkerEnvironment extends ObjectEnvironment {
  CONVERSATIONS: { getByName(id: string): ConversationStub };
  /** Signs conversation tokens. */
  SAYDO_SECRET: string;
  /** The admin's password and bearer token. Without it, the operators' routes refuse everyone. */
  OPERATOR_TOKEN?: string;
  /** The host site signs identity tokens with it. */
  IDENTITY_SECRET?: string;
}

export type Bound = { Bindings: WorkerEnvironment; Variables: { operator: string } };

const SHORTEST_SECRET = 32;

/** What keeps this Worker from serving, if anything. */
export function misconfiguration(env: Partial<WorkerEnvironment>): string | undefined {
  if (!env.DB) return "Bind a D1 database as DB.";
  if (!env.CONVERSATIONS) return "Bind the Durable Object class Conversation as CONVERSATIONS.";
  const weak = (["SAYDO_SECRET", "IDENTITY_SECRET"] as const).find(
    (name) => (name === "SAYDO_SECRET" || env[name]) && (env[name]?.length ?? 0) < SHORTEST_SECRET,
  );
  if (weak) return `Set the secret ${weak} to at least ${SHORTEST_SECRET} random characters.`;
  return webhookMisconfiguration(env) ?? modelMisconfiguration(env);
}
