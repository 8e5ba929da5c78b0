import { generateText, type JSONSchema7, jsonSchema, NoObjectGeneratedError, Output, type TelemetryOptions } from "ai";
import type { Model, ModelStage } from "../agent/model-options.ts";
import type { ModelRequest } from "../agent/model-request.ts";
import { renderPrompt } from "../agent/prompt.ts";

export interface Generation {
  /** Undefined when the model's text was no JSON. */
  answer: unknown;
  inputTokens: number | undefined;
  outputTokens: number | undefined;
}

/** In characters, and generous. An endpoint may ignore the limit on tokens, and a refused draft is stored. */
const LONGEST_TOKEN = 64;

export type JsonRequest = Omit<ModelRequest, "form"> & { schema: JSONSchema7 };

function telemetryFor(stage: ModelStage, wanted: TelemetryOptions | undefined): TelemetryOptions {
  // Even with no listener, the SDK's telemetry costs more than all the rest of a call.
  if (!wanted) return { isEnabled: false };
  // The SDK would record both. They hold what customers wrote.
  const { recordInputs = false, recordOutputs = false } = wanted;
  return { functionId: `saydo.${stage}`, ...wanted, recordInputs, recordOutputs };
}

export async function generate(
  model: Model,
  stage: ModelStage,
  { prompt, schema, maxOutputTokens }: JsonRequest,
  abortSignal: AbortSignal,
  telemetry: TelemetryOptions | undefined,
): Promise<Generation> {
  try {
    const result = await generateText({
      model,
      ...renderPrompt(prompt),
      output: Output.object({ schema: jsonSchema(schema) }),
      maxOutputTokens,
      temperature: 0,
      // The SDK's retries take 6 s whatever the error. The turn's budget owns them.
      maxRetries: 0,
      abortSignal,
      // For middleware and scripted models. A provider reads only the options under its own name.
      providerOptions: { saydoCall: { stage } },
      telemetry: telemetryFor(stage, telemetry),
    });
    const { inputTokens, outputTokens } = result.usage;
    // Reading `output` throws unless the model came to its own end.
    const isWhole = result.finishReason === "stop" && result.text.length <= maxOutputTokens * LONGEST_TOKEN;
    return { answer: isWhole ? result.output : undefined, inputTokens, outputTokens };
  } catch (error) {
    if (!NoObjectGeneratedError.isInstance(error)) throw error;
    return { answer: undefined, inputTokens: error.usage?.inputTokens, outputTokens: error.usage?.outputTokens };
  }
}
