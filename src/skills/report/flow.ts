import { flow } from "../../agent/define-flow.ts";
import { type Flow, goTo } from "../../agent/flow.ts";
import { toSay } from "../../agent/say.ts";
import { request } from "../../agent/slots/request.ts";
import type { Slot } from "../../agent/slots/slot.ts";
import type { Block } from "../../agent/surface.ts";
import { builtIn } from "../../agent/wording.ts";
import { isObject, type Json } from "../../values/json.ts";
import { isElliptic, opensFollowUp } from "../follow-up.ts";
import { checkOptions, type Engine, type ReportOptions } from "./definition.ts";
import { produce, type Report, type ReportResult, type Setup } from "./produce.ts";
import { describe } from "./prompt.ts";
import { type Asked, readQuestion } from "./question.ts";
import { isVague, namesOf } from "./saved.ts";

const MAX_QUOTE = 100;
/** Phrases that a follow-up may hold beside what it asks for. */
const MAX_UNKNOWN = 1;

export type ReportFlow = Flow<{ request: Slot<string>; lastReport: Slot<Asked> }>;

/** As `request()`, but a message that does not say which report leaves it empty. */
function clearRequest(options: ReportOptions): Slot<string> {
  return {
    ...request(),
    takes: (message) => !isVague(message.text, message, options),
    followsUp(message) {
      const { text, language } = message;
      const { namesSomething, hasRole, unknown } = readQuestion(text, message, options);
      if (!namesSomething) return false;
      // Places alone may as well ask for a journey, where "split that by month" cannot.
      const isSure = opensFollowUp(text, language) && !hasRole;
      if (hasRole || (!isSure && message.values("date").length > 0))
        return unknown.length === 0 && isElliptic(text, language);
      return unknown.length <= MAX_UNKNOWN;
    },
  };
}

/** Only the flow sets it. */
const lastReport: Slot<Asked> = { kind: "report", remember: true, isInternal: true, holds: isObject };

/** Only a request that refers to another gets its value. */
const inherited: Slot<Json> = { kind: "subject", isInternal: true, holds: isObject };

/** Reports that are compared share their code. */
function blocksOf(report: Report, compared: readonly Report[] = []): Block[] {
  const { code } = report;
  return [
    ...[report, ...compared].map(
      ({ title, chart, unit, points }): Block => ({ type: "chart", kind: chart, title, points, unit }),
    ),
    { type: "caption", text: builtIn("reportComputed") },
    { type: "code", title: builtIn("reportCode"), code },
  ];
}

export function reportFlow(engine: Engine, options: ReportOptions): ReportFlow {
  checkOptions(options, engine);
  const { description, match, datasets, saved = [], progress, identified, subject } = options;
  const setup: Setup = { ...options, engine, tools: describe(datasets, engine) };

  const reports: ReportFlow = flow({
    description,
    guidance: "Also for any question that those figures answer, and for a follow-up to a report.",
    identified,
    match: match && { ...match, phrases: [...(match.phrases ?? []), ...saved.flatMap(namesOf)] },
    uses: datasets.map(({ tool }) => tool),
    slots: { request: clearRequest(options), lastReport, ...(subject && { [subject.slot]: inherited }) },
    *steps({ known, ask, use, show, tell, remember }) {
      const asked = yield* known("request");
      const earlier = yield* known("lastReport");
      const about = subject && (yield* known(subject.slot as "lastReport"));
      const params = about ? subject.paramsOf(about) : undefined;
      const result = yield* use({
        name: "report",
        input: { request: asked, earlier, params },
        computed: true,
        progress: asked && progress ? toSay(progress) : undefined,
        run: (fence) => produce(asked, { earlier, subject: params }, setup, fence),
        resultOf: (stored: ReportResult) => stored,
      });
      if ("report" in result) {
        if (result.leftOut?.length)
          yield* tell(builtIn("leftOut", { quote: result.leftOut.join(", ").slice(0, MAX_QUOTE).toWellFormed() }));
        if (result.asked) yield* remember({ lastReport: result.asked });
        return yield* show(builtIn("reportReady"), blocksOf(result.report, result.compared));
      }

      const isQuestion = result.lack === "reportQuestion";
      if (!isQuestion) yield* tell(builtIn(result.lack));
      const buttons = saved.map(
        ({ title }): Block => ({ type: "button", label: toSay(title), press: goTo(reports, { request: title }) }),
      );
      if (buttons.length > 0) yield* show(builtIn("reportsSaved"), buttons);
      // The answer replays the flow, which then has its request.
      if (isQuestion) yield* ask("request", builtIn(result.lack));
    },
  });
  return reports;
}
