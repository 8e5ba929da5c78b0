import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import type { RetailData } from "../../examples/retail/data/seed.ts";
import { dataFrom } from "./source-data.ts";

const task = z.object({
  /** The scenario, for the model that plays the customer. */
  customer: z.union([z.string(), z.record(z.string(), z.string().nullable())]),
  actions: z.array(z.object({ name: z.string(), arguments: z.record(z.string(), z.unknown()) })),
  mustSay: z.array(z.string()),
});

export type Task = z.infer<typeof task> & { line: number };

/** @example parseLines("1-3,7") // [1, 2, 3, 7] */
export function parseLines(list: string): number[] {
  const lines = list.split(",").flatMap((part) => {
    const [, first, last = first] = /^([1-9]\d{0,4})(?:-(\d{1,5}))?$/.exec(part.trim()) ?? [];
    const length = Number(last) - Number(first) + 1;
    if (!(length > 0)) throw new Error(`--lines takes line numbers from 1, such as 1-44 or 3,7,9, not "${part}".`);
    return Array.from({ length }, (_, index) => Number(first) + index);
  });
  return [...new Set(lines)].sort((a, b) => a - b);
}

/** Only the chosen lines are parsed, so that no error can show a task that is held out. */
export function loadTasks(folder: string, lines: number[]): { data: RetailData; guidelines: string; tasks: Task[] } {
  const read = (file: string) => readFileSync(join(folder, file), "utf8");
  const texts = read("tasks.jsonl").split("\n");
  const tasks = lines.map((line) => {
    const text = texts[line - 1];
    if (!text) throw new Error(`tasks.jsonl has no line ${line}.`);
    return { ...task.parse(JSON.parse(text)), line };
  });
  return { data: dataFrom(JSON.parse(read("db.json"))), guidelines: read("customer.md"), tasks };
}
