import { slotsOf } from "../../agent/agent.ts";
import { isSubstantial } from "../../agent/commands.ts";
import { FOLLOW_UP_FLOW } from "../../agent/follow-up.ts";
import { isDoubt, type Proposal } from "../../agent/proposal.ts";
import { listsIn, plainSlotsOf } from "../../agent/slots/paths.ts";
import { holdsSubject } from "../../agent/slots/slot.ts";
import { isSame } from "../../values/json.ts";
import { type Span, spansWithin } from "../../values/span.ts";
import type { Context } from "../context.ts";
import type { Score } from "../scorer/index.ts";
import { asksForChange } from "./corrections.ts";
import { type Interpretation, readAsAnswer, readAsRequest } from "./interpret.ts";
import { isPlanning, plannerOf } from "./journey-flows.ts";
import type { Reading } from "./reading.ts";
import { flowsForRecord } from "./records.ts";
import { withReferencesNamed } from "./references.ts";
import { findSlotNames } from "./slot-names.ts";
import { routerOf, type Trigger } from "./triggers.ts";
import { addsOn, criteriaIn, matchOptions } from "./wishes.ts";

const MAX_CANDIDATES = 3;
const MAX_TRIED = 8;
/** In values, such as places, days and nights. */
const [LEG, ITINERARY] = [3, 4];
/** A phrase with one of these is about something that exists already. */
const OF_BOOKED = ["possessive", "correction", "move", "remove"] as const;

type Trial = Awaited<ReturnType<typeof tryAs>>;

/** The message read as a request for one flow. */
async function tryAs(flow: string, given: Reading, context: Context, triggers: Span[]) {
  const reading = given.fork(triggers);
  return { ...(await readAsRequest(reading, reading.whole, flow, context, triggers)), flow, reading };
}

function unsure(reading: Reading, trials: readonly Trial[]): Proposal[] {
  const starts = trials.slice(0, MAX_CANDIDATES).flatMap(({ starts }) => starts.slice(0, 1));
  return starts.length > 0 ? [{ type: "unsure", quote: reading.parsed.text, starts }] : [];
}

/** A whole itinerary is a journey, if that has a use for every phrase in it: "Graz to Rome on Friday, with hotels in both". */
export async function readAsJourney(blank: Reading, triggers: Trigger[], context: Context) {
  const flow = plannerOf(context);
  const foreign = triggers.filter((trigger) => trigger.force === "request" && trigger.flow !== flow);
  // The bag of "Graz to Rome with a bag" is part of that journey.
  const areExtras = foreign.every((trigger) => blank.before("with", trigger, 1) && !blank.clauseOf(trigger).isQuestion);
  const isDated = blank.parsed.values.some(({ kind }) => kind === "date");
  if (!flow || foreign.length === 0 || !(isDated || areExtras)) return undefined;
  const own = triggers.filter((trigger) => trigger.flow === flow);
  const { starts, reading, values } = await tryAs(flow, blank, context, own);
  const isUsed = (trigger: Trigger) => blank.rest(trigger).length > 0 && reading.isExplained(trigger);
  const isFull = isDated && values >= ITINERARY && foreign.every(isUsed);
  const isItinerary = (isFull || (areExtras && values >= LEG)) && !foreign.some((one) => blank.has(OF_BOOKED, one));
  return isItinerary ? { proposals: starts, reading, because: [`an itinerary: ${flow}`] } : undefined;
}

/** After a plain request, a question word asks only with a question mark: "an overview of my seats, and when I fly". */
function asksQuestion(reading: Reading, stretch: Span, requested: readonly Span[]): boolean {
  const [phrase = stretch] = spansWithin(requested, stretch);
  const until = reading.parsed.text.includes("?", stretch.start) ? stretch.end : reading.clauseOf(phrase).end;
  return reading
    .cuesOf("question", { ...stretch, end: until })
    .some((cue) => cue.start === reading.clauseOf(cue).start);
}

/** Each request takes the clauses from its own up to the next request's. */
export async function followPhrases(reading: Reading, triggers: Trigger[], context: Context): Promise<Interpretation> {
  const { text, situation } = reading.parsed;
  const requested = triggers.filter(({ force }) => force === "request");
  const because = requested.map((trigger) => `phrase "${reading.quote(trigger)}": ${trigger.flow}`);
  const stretches: (Span & { flow: string })[] = [];

  for (const [clause, inClause] of Map.groupBy(requested, (trigger) => reading.clauseOf(trigger))) {
    // The "trip" of "cancel my Rome trip" is what the other phrase is about.
    const isObject = (one: Trigger) =>
      one !== inClause[0] && !reading.quote(one).includes(" ") && reading.before("determiner", one, 2);
    const flows = [...new Set(inClause.filter((one) => !isObject(one)).map(({ flow }) => flow))];
    const flow = flows.length === 1 ? flows[0] : routerOf(situation.agent).scorer.score(reading.quote(clause)).flow;
    if (!flow || !flows.includes(flow)) {
      const trials = await Promise.all(flows.map((flow) => tryAs(flow, reading, context, triggers)));
      return { proposals: unsure(reading, trials), reading, because: [`conflict: ${flows.join(", ")}`] };
    }
    const previous = stretches.at(-1);
    if (previous?.flow === flow) continue;
    if (previous) previous.end = clause.start;
    stretches.push({ start: clause.start, end: text.length, flow });
  }

  reading.explain(triggers);
  const proposals: Proposal[] = [];
  const [first] = stretches;
  if (first && first.start > 0) {
    // What comes before the first request answers the open question if it can: "Friday, and how much is a chair?"
    const lead = { start: 0, end: first.start };
    const isAnswer = context.open && context.open.flow !== first.flow && context.question?.about !== "suggestion";
    if (isAnswer && (await readAsAnswer(reading.fork(), lead, context)).some(isSubstantial))
      proposals.push(...(await readAsAnswer(reading, lead, context)));
    else first.start = 0;
  }
  for (const [index, stretch] of stretches.entries()) {
    const { starts } = await readAsRequest(reading, stretch, stretch.flow, context, triggers);
    const hasList = listsIn(slotsOf(situation.agent, stretch.flow)).length > 0;
    const isRepeated = !hasList && stretches.slice(0, index).some(({ flow }) => flow === stretch.flow);
    proposals.push(...starts.map((start) => ({ ...start, another: start.another || isRepeated })));
  }
  // A flow that takes the whole message has not explained it, and a model may have a sentence for a question.
  const takesAll = ({ flow }: { flow: string }) =>
    Object.values(slotsOf(situation.agent, flow)).some(({ kind }) => kind === "request");
  const isTentative = stretches.some((stretch) => takesAll(stretch) && asksQuestion(reading, stretch, requested));
  return { proposals, reading, because, isTentative };
}

/** Dates and addresses are like no example, so where the scorer abstains it is asked again without them. */
function scoreOf(reading: Reading): Score {
  const { text, plainWords, values, situation } = reading.parsed;
  const { scorer } = routerOf(situation.agent);
  const score = scorer.score(text);
  if (score.flow || values.length === 0) return score;
  const bare = scorer.score(
    withReferencesNamed(reading, plainWords)
      .map((word) => word.text)
      .join(" "),
  );
  return bare.flow ? bare : score;
}

/** The flows that the conversation has put forward: on its buttons, or a follow-up whose address may need mending. */
function flowsOnOffer({ question, state, open }: Context): string[] {
  const { about, options = [] } = question ?? {};
  const isOffer = about === "suggestion" || (about === "request" && options.length <= MAX_CANDIDATES + 1);
  const offered = isOffer ? options.flatMap(({ commands }) => commands) : [];
  const followUp = !open && state.recent?.flow === FOLLOW_UP_FLOW ? [FOLLOW_UP_FLOW] : [];
  return [...offered.flatMap((command) => (command.type === "start" ? command.flow : [])), ...followUp];
}

/** A message about a record is for the flow whose examples it is like, or else for the one that changes or shows the record. */
async function routeToRecord(blank: Reading, triggers: Trigger[], context: Context) {
  const flows = await flowsForRecord(blank, context);
  const { agent } = context.situation;
  const score = scoreOf(blank);
  const plausible = score.candidates.map(({ flow }) => flow).filter((flow) => flows.includes(flow));
  const amender = asksForChange(blank) ? flows.find((flow) => agent.flows.get(flow)?.flow.amends) : undefined;
  const isBare = blank.fork(blank.parsed.values).isExplained();
  // The record is evidence too, so a likeness that would not do by itself is enough.
  const likest = isBare ? flows[0] : flows.find((flow) => flow === score.candidates[0]?.flow);
  const flow = flows.find((flow) => flow === score.flow) ?? amender ?? likest;
  const likeliest = flow ? [flow] : [...new Set([...plausible, ...flows])].slice(0, MAX_CANDIDATES);
  const trials = await Promise.all(likeliest.map((flow) => tryAs(flow, blank, context, triggers)));
  const [first] = trials;
  if (flow && first) return { proposals: first.starts, reading: first.reading, because: [`about a record: ${flow}`] };
  return first && { proposals: unsure(blank, trials), reading: blank, because: ["about a record"] };
}

/** With no phrase to go by: the flow that the scorer and the values point at, or else `answer`, or else a question. */
export async function routeByEvidence(blank: Reading, triggers: Trigger[], answer: Interpretation, context: Context) {
  const { open, question } = context;
  const { agent } = context.situation;
  // While a journey is planned, "can the return be in the evening?" is about that one.
  if (isPlanning(context) && criteriaIn(blank, blank.whole).length > 0) return answer;
  if (question?.about === "pick" && matchOptions(blank, blank.whole, question).best.length > 0) return answer;
  const toRecord = open ? undefined : await routeToRecord(blank, triggers, context);
  if (toRecord) return toRecord;
  const flowsOf = (force: Trigger["force"]) => triggers.filter((one) => one.force === force).map(({ flow }) => flow);
  const isAnswered = open && answer.proposals.some((proposal) => isSubstantial(proposal) && !isDoubt(proposal));
  const score = scoreOf(blank);
  // A likeness in small words alone, or in words that the open run has taken, is no request.
  const names = findSlotNames(blank, blank.whole, slotsOf(agent, open?.flow));
  const untaken = open ? answer.reading.fork([...names, ...blank.parsed.values]) : blank;
  const hasEvidence = untaken.rest().some((word) => score.because.includes(word.text));
  const plausible = hasEvidence ? score.candidates.map(({ flow }) => flow) : [];
  const scored = hasEvidence ? score.flow : undefined;
  const implied = [...flowsOf("vague"), ...flowsOnOffer(context)];
  // Values alone ask for something new, and for no change to a record.
  const takers = agent.offered.filter(
    (flow) =>
      !agent.flows.get(flow)?.flow.amends && Object.values(plainSlotsOf(slotsOf(agent, flow))).some(holdsSubject),
  );

  const others = isAnswered ? [] : [...implied, ...plausible, ...flowsOf("mention"), ...takers];
  const flows = new Set(scored ? [scored, ...others] : others);
  for (const flow of [open?.flow ?? "", ...flowsOf("negated")]) flows.delete(flow);

  const trials = await Promise.all([...flows].slice(0, MAX_TRIED).map((flow) => tryAs(flow, blank, context, triggers)));

  const sole = (some: Trial[]) => (some.length === 1 ? some[0] : undefined);
  // "I'll take it" has the last request's subject for its value.
  const refersBack = ({ starts }: Trial) => !open && context.state.recent && starts[0]?.inherits;
  const hinted = trials.filter((trial) => implied.includes(trial.flow) && (trial.values > 0 || refersBack(trial)));
  const fitting = trials.filter(({ subject }) => subject === "sure");
  const most = Math.max(3, ...fitting.map(({ values }) => values));
  const fullest = Math.max(...trials.map(({ values }) => values));
  // "Make it white" is for a pick that has been made, which only the flow's replay can tell.
  const revisesPick =
    (blank.has("correction") || addsOn(blank)) && Object.values(open?.picks ?? {}).some(({ ids }) => ids);
  const byValues =
    sole(hinted.filter((trial) => trial.subject || refersBack(trial))) ??
    sole(fitting.filter(({ values }) => values === most)) ??
    fitting.find(({ flow }) => isSame(plausible, [flow])) ??
    (open ? undefined : sole(trials.filter(({ subject, values }) => subject && values > 1 && values === fullest)));
  const evidence = {
    "a vague phrase and its values": sole(hinted.filter(({ reading }) => reading.isExplained())),
    [`like the examples (${score.because.join(", ")})`]: trials.find(({ flow }) => flow === scored),
    "its values fit": revisesPick ? undefined : byValues,
  };
  const [reason, evident] = Object.entries(evidence).find(([, trial]) => trial) ?? [];
  if (evident) {
    const { starts: proposals, reading, flow } = evident;
    // "Where can I go from Graz?" has a trip's values, and asks for none.
    const isTentative = blank.has("question") || blank.parsed.clauses.some(({ isQuestion }) => isQuestion);
    return { proposals, reading, because: [`${reason}: ${flow}`], isTentative };
  }
  if ((open && answer.proposals.some(isSubstantial)) || revisesPick) return answer;

  const isMentioned = (flow: string) =>
    flowsOf("mention").includes(flow) && (!open || answer.reading.rest().length === 1);
  const weight = ({ flow, subject }: Trial) =>
    (open || !subject ? 0 : subject === "sure" ? 2 : 1) + Number(plausible.includes(flow) || isMentioned(flow));
  const candidates = trials.filter((trial) => weight(trial) > 0).sort((a, b) => weight(b) - weight(a));
  return candidates.length > 0 ? { ...answer, proposals: unsure(blank, candidates) } : answer;
}
