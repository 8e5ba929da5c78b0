import type * as z from "zod";
import type { Json } from "../values/json.ts";

/** Gives the code some data. Undefined ends the run with "read_failed". */
export type Reader = (input: Json) => Promise<Json | undefined>;

/** Some code that nobody has checked, and all that it can reach. */
export interface Job<Result> {
  code: string;
  /** The code calls each by its name. */
  readers: Readonly<Record<string, Reader>>;
  constants: Readonly<Record<string, string>>;
  result: z.ZodType<Result>;
}

export const LIMITS = {
  codeLength: 4_000,
  reads: 8,
  /** Lengths are those of JSON text. This one is of the input of one read. */
  inputLength: 2_000,
  /** Of all that was read, together. */
  dataLength: 4_000_000,
  resultLength: 16_000,
};

const MESSAGES = {
  code_too_long: `The code is longer than ${LIMITS.codeLength} characters.`,
  syntax: "The code has a syntax error.",
  not_allowed: "The code uses something that is not allowed.",
  exception: "The code threw an exception.",
  out_of_fuel: "The code took too many steps.",
  out_of_memory: "The code needed too much memory.",
  stack_overflow: "The code nested too deeply.",
  never_settles: "The code waits for a promise that nothing will settle.",
  too_many_reads: `The code read more than ${LIMITS.reads} times.`,
  input_too_large: "The input of a read is too large.",
  read_failed: "A read failed or was refused. Its input may be wrong.",
  too_much_data: "The code read too much data.",
  no_result: "The code ended without a result.",
  second_result: "The code submitted a second result.",
  result_too_large: "The result is too large.",
  invalid_result: "The result does not have the required shape.",
};

export type SandboxErrorCode = keyof typeof MESSAGES;

/** `kind` is a name that the engine defines, such as "TypeError". `line` is one that the code has. */
export type ErrorLocation = { kind?: string | undefined; line?: number | undefined };

/** It holds nothing that was read, so a model may see it. An exception's own message is dropped: it can quote a row. */
export type SandboxError = { code: SandboxErrorCode; message: string };

export type Outcome<Result> = { result: Result } | { error: SandboxError };

/** Ends a run. It never leaves the sandbox's folder: `outcomeOf` makes it a value. */
export class Halt extends Error {
  readonly code: SandboxErrorCode;

  constructor(code: SandboxErrorCode, { kind, line }: ErrorLocation = {}) {
    const details = [kind, line && `line ${line}`].filter(Boolean).join(", ");
    super(details ? `${MESSAGES[code]} (${details})` : MESSAGES[code]);
    this.code = code;
  }
}

export async function outcomeOf<Result>({ code }: Job<Result>, run: () => Promise<Result>): Promise<Outcome<Result>> {
  try {
    if (code.length > LIMITS.codeLength) throw new Halt("code_too_long");
    return { result: await run() };
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    return { error: { code: error.code, message: error.message } };
  }
}
