import type { Span } from "../../values/span.ts";
import {
  type Context,
  type Interpretation,
  isSubstantial,
  type Routed,
  readAsAnswer,
  readAsRequest,
} from "./interpreter.ts";
import type { Reading } from "./reading.ts";
import { routerOf, type Trigger } from "./router.ts";

/** Each request takes the clauses from its own up to the next request's. */
export async function followPhrases(reading: Reading, triggers: readonly Trigger[], context: Context): Promise<Routed> {
  const { text, situation } = reading.parsed;
  const requested = triggers.filter(({ force }) => force === "request");
  const routed: Routed = { commands: [], loose: [], reading, candidates: [], because: [] };
  const stretches: (Span & { flow: string })[] = [];

  for (const [clause, inClause] of Map.groupBy(requested, (trigger) => reading.clauseOf(trigger))) {
    const flows = [...new Set(inClause.map(({ flow }) => flow))];
    const flow =
      flows.length === 1 ? flows[0] : routerOf(situation.agent).scorer.score(text.slice(clause.start, clause.end)).flow;
    if (!flow || !flows.includes(flow))
      return { ...routed, candidates: flows, because: [`conflict: ${flows.join(", ")}`] };
    routed.because.push(...inClause.map(({ start, end, flow }) => `phrase "${text.slice(start, end)}": ${flow}`));
    const previous = stretches.at(-1);
    if (previous?.flow === flow) continue;
    if (previous) previous.end = clause.start;
    stretches.push({ start: clause.start, end: text.length, flow });
  }
  for (const trigger of triggers) reading.explain(trigger);

  const add = ({ commands, loose }: Interpretation) => {
    routed.commands.push(...commands);
    routed.loose.push(...loose);
  };
  const [first] = stretches;
  if (first && first.start > 0) {
    // What comes before the first request answers the open question if it can: "Friday, and how much is a chair?"
    const lead = { start: 0, end: first.start };
    const isAnswer = context.open && context.open.flow !== first.flow && context.question?.about !== "suggestion";
    const answer = isAnswer ? await readAsAnswer(reading, lead, context, false) : undefined;
    if (answer?.commands.some(isSubstantial)) add(answer);
    else first.start = 0;
  }
  for (const [index, stretch] of stretches.entries()) {
    const request = await readAsRequest(reading, stretch, stretch.flow, context);
    const isRepeated = stretches.slice(0, index).some(({ flow }) => flow === stretch.flow);
    add(
      isRepeated ? { ...request, commands: request.commands.map((start) => ({ ...start, another: true })) } : request,
    );
  }
  return routed;
}
