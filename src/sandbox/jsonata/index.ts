import type jsonata from "jsonata";
import { distinctBy } from "../../values/distinct.ts";
import { canonical, isObject } from "../../values/json.ts";
import { SandboxIo } from "../io.ts";
import { Halt, type Job, type Outcome, outcomeOf } from "../job.ts";
import { compile, lineAt, type Node } from "./compile.ts";
import { MAX_SEQUENCE, Meter } from "./meter.ts";

export { FUNCTIONS } from "./compile.ts";

/** JSONata's errors are plain objects with a code such as "T2001". Their messages quote values. */
function haltFor(error: unknown, code: string): unknown {
  if (error instanceof Halt) return error;
  if (error instanceof RangeError) return new Halt("stack_overflow");
  const { code: id, position } = isObject(error) ? error : {};
  const kind = typeof id === "string" && /^[STD]\d{4}$/.test(id) ? id : undefined;
  if (kind === "D2014" || kind === "D2015") return new Halt("out_of_memory");
  return new Halt(kind?.startsWith("S") ? "syntax" : "exception", { kind, line: lineAt(code, position) });
}

/** The builtin `$distinct` compares every pair, and `$string` can indent without bound. */
function replaceBuiltins(expression: jsonata.Expression): void {
  const distinct = (items: unknown) => (Array.isArray(items) ? distinctBy(items, canonical) : items);
  const string = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));
  expression.registerFunction("distinct", distinct, "<x:x>");
  expression.registerFunction("string", string, "<x-:s>");
}

/**
 * Evaluates one JSONata expression, whose value is the result. It runs in the host, so only a subset of the language
 * is allowed, in which the work of every step can be charged for.
 * @example await runJsonata({ code: "$count($orders())", readers: { orders }, constants: {}, result: z.number() })
 */
export function runJsonata<Result>(job: Job<Result>): Promise<Outcome<Result>> {
  return outcomeOf(job, async () => {
    const io = new SandboxIo(job);
    const reads: Promise<string>[] = [];
    let meter: Meter | undefined;
    try {
      const names = Object.keys(job.readers);
      const { expression, nodes } = compile(job.code, names, { sequence: MAX_SEQUENCE });
      replaceBuiltins(expression);
      for (const name of names) {
        expression.registerFunction(name, async (input: unknown = {}) => {
          const read = io.read(name, JSON.stringify(input) ?? "null");
          reads.push(read);
          return JSON.parse(await read);
        });
      }

      meter = new Meter(nodes);
      // The hooks are bound by symbols, which the type of `assign` leaves out.
      const { bind }: Pick<jsonata.Environment, "bind"> = { bind: expression.assign };
      bind(Symbol.for("jsonata.__evaluate_entry"), (node: Node, input: unknown) => meter?.enter(node, input));
      bind(Symbol.for("jsonata.__evaluate_exit"), (node: Node, input: unknown, _: unknown, result: unknown) =>
        meter?.exit(node, input, result),
      );

      io.submit(JSON.stringify(await expression.evaluate(undefined, job.constants)) ?? "null");
      return io.result;
    } catch (error) {
      throw haltFor(error, job.code);
    } finally {
      meter?.stop();
      await Promise.allSettled(reads);
    }
  });
}
