import type * as z from "zod";
import { type Problem, problem } from "./problem.ts";

export function describeIssues({ issues }: z.ZodError): string {
  return issues.map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message)).join("; ");
}

export function parseValue<Value>(schema: z.ZodType<Value>, value: unknown): Value | Problem {
  const parsed = schema.safeParse(value);
  return parsed.success ? parsed.data : problem("invalid_request", describeIssues(parsed.error));
}

export function parseJson<Value>(schema: z.ZodType<Value>, text: string): Value | Problem {
  try {
    return parseValue(schema, JSON.parse(text));
  } catch {
    return problem("invalid_json", "Send one JSON object.");
  }
}
