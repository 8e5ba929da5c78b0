import type { JSONSchema7 } from "ai";
import type { Model, ModelStage } from "../agent/model-options.ts";

export interface ModelQuery {
  stage: ModelStage;
  /** The fields to fill: each with the values that it allows, or the name of its type. */
  fields: Record<string, readonly string[] | "string" | "boolean" | "number" | "array" | "object">;
  /** The JSON schema of the answer. */
  schema: JSONSchema7;
  /** The tagged sections of the last message, such as `message` or `line`. */
  sections: Record<string, string | undefined>;
  /** All that the model was sent. */
  prompt: string;
}

/** An object is sent as JSON, and a string as it is. To act out an outage, throw. */
export type Script = (query: ModelQuery) => unknown;

function textsOf(content: string | readonly { type: string }[]): string {
  return typeof content === "string" ? content : content.map((part) => ("text" in part ? part.text : "")).join("");
}

/**
 * An AI SDK model that answers as it is told to.
 * @example scriptedModel(({ stage }) => (stage === "compose" ? { text: "It's free!" } : { verdict: "ok" }))
 */
export function scriptedModel(script: Script, modelId = "scripted"): Model & { queries: ModelQuery[] } {
  const queries: ModelQuery[] = [];
  return {
    specificationVersion: "v4",
    provider: "saydo",
    modelId,
    supportedUrls: {},
    queries,
    async doGenerate({ prompt, responseFormat, providerOptions }) {
      const schema = (responseFormat?.type === "json" && responseFormat.schema) || {};
      const described = Object.entries((schema.properties ?? {}) as Record<string, JSONSchema7>);
      const fields = Object.fromEntries(
        described.map(([name, field]) => [name, field.enum ?? field.type]),
      ) as ModelQuery["fields"];
      const texts = prompt.map(({ content }) => textsOf(content));
      const tagged = (texts.at(-1) ?? "").matchAll(/<(\w+)>([^<]*)<\/\1>/g);
      const sections = Object.fromEntries(Array.from(tagged, ([, tag, text]) => [tag, text]));
      const stage = providerOptions?.saydoCall?.stage as ModelStage;
      const query = { stage, fields, schema, sections, prompt: texts.join("\n") };
      queries.push(query);

      const answer = await script(query);
      const unknown = { total: undefined, noCache: undefined, cacheRead: undefined, cacheWrite: undefined };
      const text = typeof answer === "string" ? answer : (JSON.stringify(answer) ?? "");
      return {
        content: [{ type: "text", text }],
        finishReason: { unified: "stop", raw: undefined },
        usage: {
          inputTokens: unknown,
          outputTokens: { total: Math.ceil(text.length / 4), text: undefined, reasoning: undefined },
        },
        warnings: [],
      };
    },
    doStream() {
      throw new Error("A scripted model does not stream.");
    },
  };
}
