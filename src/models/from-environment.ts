import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { Models } from "../agent/model-options.ts";
import { type AiBinding, workersAi } from "./workers-ai.ts";

export interface ModelEnvironment {
  /** An OpenAI-compatible endpoint, such as "http://127.0.0.1:8080/v1". It comes before Workers AI. */
  MODEL_BASE_URL?: string;
  MODEL_API_KEY?: string;
  MODEL_SMALL?: string;
  MODEL_STRONG?: string;
  /** Replaces every agent's time budget for a turn, for slow models. */
  MODEL_BUDGET_MS?: string | number;
  /** "workers-ai" or "none". The binding cannot tell: under `wrangler dev --local` it exists and throws. */
  MODEL_PROVIDER?: string;
  AI?: AiBinding;
}

const DEFAULT_WORKERS_AI_MODEL = "@cf/google/gemma-4-26b-a4b-it";

/** A timer that is set to more fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function budgetFromEnvironment(env: ModelEnvironment): number | undefined {
  const ms = Number(env.MODEL_BUDGET_MS);
  return ms >= 1 && ms <= LONGEST_TIMER_MS ? ms : undefined;
}

/** What is wrong with these variables, if anything. */
export function modelMisconfiguration(env: ModelEnvironment): string | undefined {
  const { MODEL_BASE_URL: url, MODEL_PROVIDER: provider = "none" } = env;
  if (env.MODEL_BUDGET_MS && !budgetFromEnvironment(env))
    return `MODEL_BUDGET_MS must be a number of milliseconds, from 1 to ${LONGEST_TIMER_MS}.`;
  if (url) {
    if (!/^https?:\/\//.test(url) || !URL.canParse(url)) return "MODEL_BASE_URL must be an http or https address.";
    return env.MODEL_SMALL || env.MODEL_STRONG ? undefined : "MODEL_BASE_URL needs MODEL_SMALL, the model's name.";
  }
  if (provider === "workers-ai") return env.AI ? undefined : 'MODEL_PROVIDER "workers-ai" needs an [ai] binding, AI.';
  return provider === "none" ? undefined : 'MODEL_PROVIDER must be "workers-ai" or "none".';
}

export function modelsFromEnvironment(env: ModelEnvironment): Models {
  const small = env.MODEL_SMALL || env.MODEL_STRONG || DEFAULT_WORKERS_AI_MODEL;
  const strong = env.MODEL_STRONG || small;

  if (env.MODEL_BASE_URL) {
    const provider = createOpenAICompatible({
      name: "endpoint",
      baseURL: env.MODEL_BASE_URL,
      apiKey: env.MODEL_API_KEY || undefined,
      // Without this the provider drops the schema.
      supportsStructuredOutputs: true,
    });
    return { small: provider(small), strong: provider(strong) };
  }
  if (env.MODEL_PROVIDER === "workers-ai" && env.AI) {
    return { small: workersAi(env.AI, small), strong: workersAi(env.AI, strong) };
  }
  return {};
}
