export type MistakeCode =
  | "invalid_definition"
  | "missing_fact"
  | "step_not_yielded"
  | "invalid_step"
  | "invalid_consent"
  | "incomplete_summary"
  | "endless_flow"
  | "write_not_reached";

/** A mistake in an agent's code. The message names the fix. */
export class AgentError extends Error {
  override readonly name = "AgentError";
  readonly code: MistakeCode;

  constructor(code: MistakeCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function invalidDefinition(message: string): never {
  throw new AgentError("invalid_definition", message);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
