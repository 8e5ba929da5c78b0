import * as z from "zod";
import { type Failure, fail } from "../../agent/failure.ts";
import type { Fence } from "../../agent/fence.ts";
import { type Fact, fill, joined, toSay } from "../../agent/say.ts";
import { fingerprint } from "../../values/fingerprint.ts";
import { fold } from "../../values/words.ts";
import { pointsBack } from "../follow-up.ts";
import { type Computed, compute, type ReportError } from "./compute.ts";
import { CHARTS, type Engine, type Program, type ReportOptions, type SavedReport, UNITS } from "./definition.ts";
import { areLabelsSafe, guardProgram } from "./guard.ts";
import type { Params } from "./params.ts";
import { type Assignment, reportRequest } from "./prompt.ts";
import { type Asked, readQuestion } from "./question.ts";

export type Setup = ReportOptions & {
  engine: Engine;
  /** The datasets, as a model is told of them. */
  tools: string;
};

export type Report = Omit<Program, "title"> & { title: Fact; points: Computed["points"] };

/** A report, or the sentence that says why there is none. */
export type ReportResult =
  | { report: Report; compared?: Report[]; asked?: Asked; leftOut?: string[] }
  | { lack: "reportEmpty" | "reportNoData" | "reportNoModel" | "reportQuestion" };

const DRAFTS = 2;
const TOO_BIG: readonly ReportError["code"][] = ["out_of_fuel", "out_of_memory", "too_much_data", "result_too_large"];

const recipe = z.object({ title: z.string(), chart: z.enum(CHARTS), unit: z.enum(UNITS), code: z.string() });

function failureOf({ code }: ReportError, { words }: Fence): Failure {
  if (code === "read_failed") return fail(code, words("lookupFailed"));
  return fail(code, words(TOO_BIG.includes(code) ? "reportTooBig" : "reportFailed"));
}

const resultOfReport = (report: Report): ReportResult =>
  report.points.length > 0 ? { report } : { lack: "reportEmpty" };

async function runUnchecked(
  program: Program,
  setup: Setup,
  fence: Fence,
): Promise<ReportResult | { error: ReportError }> {
  const computed = await compute(program.code, setup, fence);
  if ("error" in computed) return computed;
  if (!areLabelsSafe(computed, fence)) {
    const message = "A label is neither a value from the rows nor plain words without figures.";
    return { error: { code: "unchecked_label", message } };
  }
  const { title = fence.words("reportTitle"), code } = guardProgram(program, fence);
  return resultOfReport({ ...program, title, code, points: computed.points });
}

/** Runs what a model wrote for the same question before, or has it write the code. A failure goes back to it once. */
async function produceByModel(question: string, setup: Setup, fence: Fence): Promise<ReportResult | Failure> {
  const { engine, tools } = setup;
  const { recipes, strong, words, today } = fence;
  // Signs are kept: "> 15" is not "< 15".
  const wording = fold(question)
    .split(/[\s?]+/)
    .filter(Boolean);
  const key = `report ${fingerprint([engine.instructions, tools, wording])}`;
  let program = recipe.safeParse(await recipes.find(key)).data;
  let retry: Assignment["retry"];

  for (let draft = 1; ; draft++) {
    if (!program) {
      const filled = await strong?.fill(reportRequest({ engine, tools, question, today, retry }), question);
      if (!filled) return retry ? fail("no_model", words("reportFailed")) : { lack: "reportNoModel" };
      const { title, chart, unit, code } = filled;
      if (chart === "none") return { lack: "reportNoData" };
      // A prompt shows "<" as "‹", and a model that mends its code copies that.
      program = { title, chart, unit, code: code.replaceAll("‹", "<") };
    }
    const result = await runUnchecked(program, setup, fence);
    if (!("error" in result)) {
      // No points may as well mean a misspelt name, which the next try gets right.
      if ("report" in result) recipes.keep(key, program);
      return result;
    }
    if (draft === DRAFTS || result.error.code === "read_failed") return failureOf(result.error, fence);
    retry = { code: program.code, error: result.error.message };
    program = undefined;
  }
}

async function runSaved(
  saved: SavedReport,
  params: Params,
  setup: Setup,
  fence: Fence,
): Promise<Report | { error: ReportError }> {
  const { title, code, chart = "bar", unit = "number" } = saved;
  const declared = Object.entries(setup.params ?? {});
  const constants = Object.fromEntries(declared.map(([name]) => [name, params[name] ?? ""]));
  const computed = await compute(code, setup, fence, constants);
  if ("error" in computed) return computed;
  const labels = declared.flatMap(([name, { label }]) =>
    params[name] ? fill(label, { value: toSay(params[name]) }) : [],
  );
  return { title: joined([toSay(title), ...labels], " "), chart, unit, code, points: computed.points };
}

/** A saved report answers only a question that it explains whole, unless no model can write a better one. */
export async function produce(
  request: string | undefined,
  { earlier, subject }: { earlier: Asked | undefined; subject: Params | undefined },
  setup: Setup,
  fence: Fence,
): Promise<ReportResult | Failure> {
  if (request === undefined) return { lack: fence.strong ? "reportQuestion" : "reportNoModel" };
  const { saved, unknown, text, compared, hasRole, ...question } = readQuestion(request, fence, setup, earlier);
  const params = { ...question.params, ...(!hasRole && pointsBack(request, fence.language) && subject) };
  if (!saved || unknown.length > 0) {
    const result = await produceByModel(text, setup, fence);
    if ("report" in result) return { ...result, asked: { text, params: {} } };
    if (!saved || !("lack" in result) || result.lack !== "reportNoModel") return result;
  }

  const reports: Report[] = [];
  for (const values of [params, ...compared]) {
    const report = await runSaved(saved, values, setup, fence);
    if ("error" in report) return failureOf(report.error, fence);
    if (report.points.length > 0) reports.push(report);
  }
  const [report, ...others] = reports;
  if (!report) return { lack: "reportEmpty" };
  return { report, compared: others, asked: { text, title: saved.title, params }, leftOut: unknown };
}
