import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import type * as z from "zod";
import { parseJson, parseValue } from "../protocol/parse.ts";
import { isProblem, type Problem, problem } from "../protocol/problem.ts";

/** Ends a request with a problem. */
export class ProblemError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

export function problemResponse(problem: Problem): Response {
  const headers = new Headers({ "content-type": "application/problem+json" });
  if (problem.code === "unauthorized") headers.set("www-authenticate", "Bearer");
  return new Response(JSON.stringify(problem), { status: problem.status, headers });
}

/** The value, unless it is a problem. */
export function must<Value extends object | undefined>(value: Value | Problem): Value {
  if (value && isProblem(value)) throw new ProblemError(value);
  return value as Value;
}

export function limitBody(maxSize: number): MiddlewareHandler {
  const onError = () => problemResponse(problem("too_large", `This body holds at most ${maxSize} bytes.`));
  return bodyLimit({ maxSize, onError });
}

export async function bodyOf<Value extends object>(c: Context, schema: z.ZodType<Value>): Promise<Value> {
  return must(parseJson(schema, await c.req.text()));
}

export function queryOf<Value extends object>(c: Context, schema: z.ZodType<Value>): Value {
  return must(parseValue(schema, c.req.query()));
}
