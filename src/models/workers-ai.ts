import { createWorkersAI } from "workers-ai-provider";
import type { Model } from "../agent/model-options.ts";
import { isObject } from "../values/json.ts";

/** The part of a Worker's AI binding that is used. */
export interface AiBinding {
  run(model: string, inputs: Record<string, unknown>, options?: unknown): Promise<unknown>;
}

/** The provider sends a bare JSON schema, where current models declare `{ name, schema }`. */
function withNamedSchema(inputs: Record<string, unknown>): Record<string, unknown> {
  const format = inputs.response_format;
  if (!isObject(format)) return inputs;
  return { ...inputs, response_format: { ...format, json_schema: { name: "answer", schema: format.json_schema } } };
}

export function workersAi(ai: AiBinding, id: string): Model {
  const binding: AiBinding = { run: (model, inputs, options) => ai.run(model, withNamedSchema(inputs), options) };
  const provider = createWorkersAI({ binding } as Parameters<typeof createWorkersAI>[0]);
  // Left alone, the model reasons first and spends the output budget on that.
  return provider(id, { chat_template_kwargs: { enable_thinking: false } });
}
