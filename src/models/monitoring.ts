import type { TelemetryOptions } from "ai";
import type { ModelCall } from "../agent/turn/models.ts";
import type { CircuitBreaker } from "./circuit-breaker.ts";

/** What watches over an agent's model calls, across turns and conversations. */
export interface ModelMonitoring {
  breaker?: CircuitBreaker;
  telemetry?: TelemetryOptions | undefined;
  /** Gets each call that was made, once it has ended. */
  onCall?(call: ModelCall): void;
}
