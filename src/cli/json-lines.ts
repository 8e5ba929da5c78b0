import { once } from "node:events";
import { createInterface } from "node:readline";
import type * as z from "zod";
import { messageOf } from "../agent/errors.ts";
import { parseJson } from "../protocol/parse.ts";
import { isProblem } from "../protocol/problem.ts";

/** Prints one JSON line for each line of standard input. A bad line gets an error line in its place. */
export async function answerLines<Input extends object>(
  schema: z.ZodType<Input>,
  answer: (input: Input) => unknown,
): Promise<void> {
  let line = 0;
  const refuse = (code: string, detail: string) => {
    process.exitCode = 1;
    return { error: { code, detail, line } };
  };

  async function answerLine(text: string): Promise<unknown> {
    const input = parseJson(schema, text);
    if (isProblem(input)) return refuse(input.code, input.detail);
    try {
      return await answer(input);
    } catch (error) {
      return refuse("invalid_request", messageOf(error));
    }
  }

  for await (const text of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
    line += 1;
    if (text.trim() === "") continue;
    const drained = process.stdout.write(`${JSON.stringify(await answerLine(text.trim()))}\n`);
    if (!drained) await once(process.stdout, "drain");
  }
}
