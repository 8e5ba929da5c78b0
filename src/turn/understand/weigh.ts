import type { Score } from "../scorer/index.ts";
import { type Context, isSubstantial, type Routed, readAsAnswer, readAsRequest } from "./interpreter.ts";
import type { Reading } from "./reading.ts";
import { routerOf, type Trigger } from "./router.ts";

const MAX_CANDIDATES = 3;
const MAX_TRIED = 8;

/** With no phrase to go by: an answer for the open run, or else what the scorer or a vague phrase makes of it. */
export async function weigh(
  reading: Reading,
  triggers: readonly Trigger[],
  context: Context,
  invitesChange: boolean,
): Promise<Routed> {
  const { text } = reading.parsed;
  const whole = { start: 0, end: text.length };
  const untouched = reading.fork(triggers);
  const answer = await readAsAnswer(reading, whole, context, invitesChange);
  const asAnswer: Routed = { ...answer, reading, candidates: [], because: [] };
  const rest = reading.rest();
  const isAnswered = answer.commands.some(isSubstantial);
  if (rest.length === 0 && (isAnswered || context.open || !triggers.length)) return asAnswer;

  const flowsOf = (force: Trigger["force"]) => triggers.filter((t) => t.force === force).map(({ flow }) => flow);
  const score = scoreOf(reading);
  // A likeness in small words alone, or in words that the open run has taken, is no request.
  const telling = context.open ? rest : reading.parsed.contentWords;
  const isAboutRest = telling.some((word) => score.because.includes(word.text));
  const scored = isAboutRest && !flowsOf("negated").includes(score.flow ?? "") ? score.flow : undefined;
  const asRequest = async (flow: string, because: string): Promise<Routed> => {
    const fork = untouched.fork();
    const request = await readAsRequest(fork, whole, flow, context);
    if (flow === scored) for (const word of fork.rest()) if (score.because.includes(word.text)) fork.explain(word);
    return { ...request, reading: fork, candidates: [], because: [because], isScored: flow === scored };
  };

  for (const flow of isAnswered ? [] : flowsOf("vague")) {
    const routed = await asRequest(flow, `a vague phrase and values: ${flow}`);
    const takesValues = routed.commands.some((start) => start.type === "start" && start.commands.some(isSubstantial));
    if (takesValues && routed.reading.rest().length === 0) return routed;
  }
  if (scored && scored !== context.open?.flow)
    return asRequest(scored, `like the examples (${score.because.join(", ")}): ${scored}`);
  if (isAnswered) return asAnswer;

  const plausible = isAboutRest ? score.candidates.map(({ flow }) => flow) : [];
  const takers = context.open ? [] : await flowsTaking(untouched, context);
  const candidates = [...new Set([...plausible, ...takers, ...(context.open ? [] : flowsOf("mention"))])];
  return { ...asAnswer, candidates: candidates.filter((flow) => flow !== context.open?.flow).slice(0, MAX_CANDIDATES) };
}

/** Dates and addresses are like no example, so where the scorer abstains it is asked again without them. */
function scoreOf({ parsed: { text, plainWords, values, situation } }: Reading): Score {
  const { scorer } = routerOf(situation.agent);
  const score = scorer.score(text);
  if (score.flow || values.length === 0) return score;
  const bare = scorer.score(plainWords.map((word) => word.text).join(" "));
  return bare.flow ? bare : score;
}

/** The flows with a slot for an item or a code that the message names. */
async function flowsTaking(reading: Reading, context: Context): Promise<string[]> {
  const { text, situation } = reading.parsed;
  const isTelling = ({ source }: { source: { from: string; kind?: string } }) =>
    source.from === "catalog" || source.kind === "code";
  const flows = [...situation.agent.flows].filter(
    ([, { flow }]) => flow.match && Object.values(flow.slots).some(isTelling),
  );
  const taking = await Promise.all(
    flows.slice(0, MAX_TRIED).map(async ([flow, { slots }]) => {
      const { commands } = await readAsRequest(reading.fork(), { start: 0, end: text.length }, flow, context);
      const filled = commands
        .flatMap((start) => start.commands)
        .flatMap((change) => ("slot" in change ? (slots[change.slot] ?? []) : []));
      return filled.some(isTelling) ? [flow] : [];
    }),
  );
  return taking.flat();
}
