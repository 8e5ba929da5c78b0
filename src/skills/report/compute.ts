import * as z from "zod";
import type { Fence } from "../../agent/fence.ts";
import { describeIssues } from "../../protocol/parse.ts";
import type { Reader, SandboxErrorCode } from "../../sandbox/job.ts";
import type { Json, JsonObject } from "../../values/json.ts";
import type { Dataset, Engine } from "./definition.ts";

export const MAX_POINTS = 50;

const label = z.union([z.string().min(1).max(80), z.number()]).transform(String);
/** NaN, a share of nothing, arrives as null. */
const point = z.object({ label, value: z.number().nullable() });

/** JSONata makes a list of one its item, a list of none nothing, and a grouping an object. */
const points = z
  .union([
    z.array(z.unknown()),
    z.null().transform(() => []),
    point.transform((only) => [only]),
    z
      .record(z.string(), z.unknown())
      .transform((all) => Object.entries(all).map(([label, value]) => ({ label, value }))),
  ])
  .pipe(z.array(point).max(MAX_POINTS))
  .transform((all) => all.flatMap(({ label, value }) => (value === null ? [] : [{ label, value }])));

/** Why some code gave no report. The message holds nothing that was read, so it may go to a model. */
export type ReportError = {
  code: SandboxErrorCode | "invalid_input" | "nothing_read" | "unchecked_label";
  message: string;
};

export type Computed = { points: z.output<typeof points>; rows: readonly JsonObject[] };

/** Runs the code over the datasets, as the customer. */
export async function compute(
  code: string,
  { engine, datasets }: { engine: Engine; datasets: readonly Dataset[] },
  fence: Fence,
  params: Record<string, string> = {},
): Promise<Computed | { error: ReportError }> {
  const reads: JsonObject[][] = [];
  let misuse: ReportError | undefined;

  function readerOf({ tool, row }: Dataset): Reader {
    return async (input) => {
      if (!tool.input.safeParse(input).success) {
        misuse = { code: "invalid_input", message: `The input of ${tool.name} does not fit its type.` };
        return undefined;
      }
      const result = await fence.read(tool, input);
      if (result === undefined) return undefined;
      const parsed = z.array(row).safeParse(result);
      if (!parsed.success) {
        const issues = describeIssues(new z.ZodError(parsed.error.issues.slice(0, 3)));
        throw new TypeError(`"${tool.name}" returned rows that do not fit its dataset: ${issues}`);
      }
      reads.push(parsed.data as JsonObject[]);
      return parsed.data as Json;
    };
  }

  const readers = Object.fromEntries(datasets.map((dataset) => [dataset.tool.name, readerOf(dataset)]));
  const outcome = await engine.run({ code, readers, constants: { ...params, today: fence.today }, result: points });
  if ("error" in outcome) return { error: misuse ?? outcome.error };
  if (reads.length === 0) return { error: { code: "nothing_read", message: "The code called no tool." } };
  return { points: outcome.result, rows: reads.flat() };
}
