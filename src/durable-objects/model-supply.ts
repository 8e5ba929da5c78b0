import type { Agent } from "../agent/agent.ts";
import type { Models } from "../agent/model-options.ts";
import { CircuitBreaker } from "../models/circuit-breaker.ts";
import type { ModelHealth } from "../models/health.ts";
import type { ModelMonitoring } from "../models/monitoring.ts";
import { sharedData } from "../storage/shared/shared-data.ts";
import { TokenTally } from "../storage/shared/token-tally.ts";
import { modelsFor, type ObjectEnvironment } from "./environment.ts";
import { logOf } from "./log.ts";
import { modelHealth } from "./model-health.ts";
import { limitOf, type Settings } from "./settings.ts";

/** What the conversations of one isolate know together of an agent's models. */
const known = new WeakMap<
  Agent,
  { tally: TokenTally; breaker: CircuitBreaker; health: ModelHealth; isCapped: boolean }
>();

/** Gives each turn of a conversation the agent's models, or none once the day's tokens are spent. */
export function modelSupply(agent: Agent, env: ObjectEnvironment, settings: Settings) {
  const models = modelsFor(agent, env);
  const hasModels = Object.values(models).some(Boolean);
  const cap = hasModels ? limitOf("tokensPerDay", settings, false) : Number.POSITIVE_INFINITY;
  const shared = known.get(agent) ?? {
    tally: new TokenTally(sharedData(env.DB).db, agent),
    breaker: new CircuitBreaker(),
    health: modelHealth(env, settings),
    isCapped: false,
  };
  known.set(agent, shared);
  const { tally, breaker, health } = shared;
  const monitoring: ModelMonitoring = {
    breaker,
    telemetry: settings.telemetry,
    onCall(call) {
      tally.add(call.inputTokens + call.outputTokens);
      void health.note(call);
    },
  };

  function current(): Models {
    if (!Number.isFinite(cap)) return models;
    void tally.refresh();
    const isCapped = tally.tokens >= cap;
    if (isCapped && !shared.isCapped) {
      logOf(settings, env)({ level: "warn", event: "token_cap_reached", agent: agent.name, cap });
    }
    shared.isCapped = isCapped;
    return isCapped ? {} : models;
  }

  // A new isolate thus learns the count while the first message is still on its way.
  current();
  return { current, monitoring, hasModels };
}
