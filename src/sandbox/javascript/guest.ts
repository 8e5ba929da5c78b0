import type { QuickJSHandle } from "quickjs-emscripten-core";
import { parse } from "../io.ts";
import { Halt, type Job } from "../job.ts";
import type { Machine } from "./machine.ts";
import { MAX_NOTES_LENGTH, type Note, notes, WORLD } from "./world.ts";

/** As stack traces name the code. */
export const FILE_NAME = "code.js";

/** The code in its world. Each step runs it until it can go no further, and returns the notes that it left. */
export interface Guest {
  start(): Note[];
  answer(id: number, data: string): Note[];
}

export function admitGuest({ context, enter }: Machine, { code, readers, constants }: Job<unknown>): Guest {
  const world = enter(() => {
    const setUp = context.evalCode(WORLD, "world.js", { type: "global", strict: true }).unwrap();
    const setup = context.newString(JSON.stringify({ readers: Object.keys(readers), constants }));
    return context.callFunction(setUp, context.undefined, setup).unwrap();
  });

  // `unwrap` would copy the exception to the host, whatever its size.
  function call(method: string, ...args: QuickJSHandle[]): QuickJSHandle {
    const called = context.callMethod(world, method, args);
    if (called.error) throw new Halt("exception");
    return called.value;
  }

  function collect(): Note[] {
    if (context.runtime.executePendingJobs().error) throw new Halt("exception");
    const text = call("collect");
    const length = context.typeof(text) === "string" ? context.getNumber(context.getProp(text, "length")) : Infinity;
    const parsed = notes.safeParse(length <= MAX_NOTES_LENGTH && parse(context.getString(text)));
    if (!parsed.success) throw new Halt("not_allowed");
    return parsed.data;
  }

  return {
    start: () =>
      enter(() => {
        const main = context.evalCode(`(async () => {${code}\n})`, FILE_NAME, { type: "global" });
        if (main.error) call("reject", main.error);
        else call("start", main.value);
        return collect();
      }),
    answer: (id, data) =>
      enter(() => {
        call("answer", context.newNumber(id), context.newString(data));
        return collect();
      }),
  };
}
