import type { Json } from "../values/json.ts";
import { Halt, type Job, LIMITS } from "./job.ts";

/** Parses text that the code had a hand in. */
export function parse(text: string): Json {
  try {
    return JSON.parse(text);
  } catch {
    throw new Halt("not_allowed");
  }
}

/** The ways in and out of one run, with their caps. Only JSON text passes, so no object is ever shared. */
export class SandboxIo<Result> {
  readonly #job: Job<Result>;
  #reads = 0;
  #dataLength = 0;
  #submitted: { result: Result } | undefined;

  constructor(job: Job<Result>) {
    this.#job = job;
  }

  async read(name: string, input: string): Promise<string> {
    const { readers } = this.#job;
    const reader = Object.hasOwn(readers, name) ? readers[name] : undefined;
    if (!reader) throw new Halt("not_allowed");
    if (++this.#reads > LIMITS.reads) throw new Halt("too_many_reads");
    if (input.length > LIMITS.inputLength) throw new Halt("input_too_large");
    const data = await reader(parse(input));
    if (data === undefined) throw new Halt("read_failed", { kind: name });
    const text = JSON.stringify(data);
    this.#dataLength += text.length;
    if (this.#dataLength > LIMITS.dataLength) throw new Halt("too_much_data");
    return text;
  }

  submit(text: string): void {
    if (this.#submitted) throw new Halt("second_result");
    if (text.length > LIMITS.resultLength) throw new Halt("result_too_large");
    // Zod's issues are dropped too: they quote keys and values.
    const parsed = this.#job.result.safeParse(parse(text));
    if (!parsed.success) throw new Halt("invalid_result");
    this.#submitted = { result: parsed.data };
  }

  get result(): Result {
    if (!this.#submitted) throw new Halt("no_result");
    return this.#submitted.result;
  }
}
