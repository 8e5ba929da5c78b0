import { SandboxIo } from "../io.ts";
import { Halt, type Job, type Outcome, outcomeOf } from "../job.ts";
import { admitGuest, FILE_NAME } from "./guest.ts";
import { startMachine } from "./machine.ts";
import type { Note } from "./world.ts";

const KINDS = ["Error", "TypeError", "ReferenceError", "RangeError", "SyntaxError"];

/** The code can set an error's name and stack to anything, so only a known name and a line that exists are kept. */
function haltFor({ type, name, message, stack }: Extract<Note, { stack: string }>, code: string): Halt {
  if (message === "stack overflow") return new Halt("stack_overflow");
  if (message === "out of memory" || message === "string too long") return new Halt("out_of_memory");
  const line = Number.parseInt(stack.split(`${FILE_NAME}:`)[1] ?? "", 10);
  return new Halt(type, {
    kind: KINDS.find((kind) => kind === name),
    line: line > 0 && line <= code.split("\n").length ? line : undefined,
  });
}

/**
 * Runs JavaScript as the body of an async function, in a fresh instance of the metered QuickJS module.
 * @example
 * await runJavaScript(quickjs, {
 *   code: "submitResult((await orders()).length)",
 *   readers: { orders: async () => [{ id: 1 }] },
 *   constants: {},
 *   result: z.number(),
 * }); // { result: 1 }
 */
export function runJavaScript<Result>(module: WebAssembly.Module, job: Job<Result>): Promise<Outcome<Result>> {
  return outcomeOf(job, async () => {
    const io = new SandboxIo(job);
    const guest = admitGuest(await startMachine(module), job);
    const notes = guest.start();
    let hasEnded = false;

    for (let note = notes.shift(); note; note = notes.shift()) {
      if (note.type === "read") notes.push(...guest.answer(note.id, await io.read(note.name, note.input)));
      else if (note.type === "result") io.submit(note.text);
      else if (note.type === "end") hasEnded = true;
      else throw haltFor(note, job.code);
    }
    // No job and no read is pending, so nothing can wake the code again.
    if (!hasEnded) throw new Halt("never_settles");
    return io.result;
  });
}
