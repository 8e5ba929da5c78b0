import type { OpenQuestion, Results } from "../../agent/commands.ts";
import { resultsOf } from "../../agent/commands.ts";
import type { Sections } from "../../agent/model-request.ts";
import type { Part } from "../../agent/part.ts";
import { render } from "../../agent/render.ts";
import type { Passage } from "../../agent/skill.ts";
import type { Goal } from "../../agent/turn/needs.ts";
import type { Reader } from "../../agent/turn/reader.ts";
import { hasPages, readablesOf } from "../../agent/turn/sources.ts";
import type { Turn } from "../../agent/turn/turn.ts";
import { formatDay } from "../../values/format.ts";
import type { Json } from "../../values/json.ts";
import { canonical, toJson } from "../../values/json.ts";
import { checkDraft } from "./check.ts";
import type { Draft } from "./draft.ts";
import { draftOf } from "./draft.ts";
import { showRecords } from "./fallback.ts";
import { Gatherer } from "./gather.ts";
import { answerSchema, instructionsFor } from "./prompt.ts";
import type { Records } from "./records.ts";

const MAX_ROUNDS_OF_READS = 3;
const MAX_READS_A_ROUND = 8;
const DRAFTS = 2;
const OUTPUT_TOKENS = 700;

export type Answer = {
  parts: Part[];
  /** The items on its cards, so that "the second one" and "I'll take it" can mean them. */
  results?: Omit<Results, "seq"> | undefined;
  /** "unknown" and "refused" are followed by the offer of a person. */
  outcome: "answered" | "unknown" | "refused" | "identify";
};

function needsIdentity({ state, situation: { agent } }: Turn): boolean {
  return !state.customer && !hasPages(agent) && readablesOf(agent).every(({ tool }) => tool.identified);
}

/** What the rest of the reply says, so that the answer neither repeats nor contradicts it. */
function restOfReply({ parts, situation }: Turn, goal: Goal): string {
  const ask =
    goal.type === "ask"
      ? [goal.ask.prompt, ...goal.ask.options.flatMap(({ label, listed }) => (listed ? [label] : []))]
      : [];
  return [...parts.map(({ say }) => say), ...ask].map((fact) => render(fact, situation).text).join("\n");
}

function cardsOf({ situation }: Turn, draft: Draft, records: Records) {
  const ids = draft.records.flatMap(({ id }) => (typeof id === "string" ? [id] : []));
  const results = records.calls.map(({ result }) => result as Json);
  return situation.agent.skills
    .map((skill) => ({ skill: skill.name, blocks: [], ...skill.cards?.(results, ids) }))
    .find(({ blocks }) => blocks.length > 0);
}

function shownAnswer(turn: Turn, draft: Draft, records: Records, cited: readonly Passage[], call: number) {
  const own = draft.computed.map((figure) => [canonical(figure), { source: "tool", action: "answer", call }]);
  const cards = cardsOf(turn, draft, records);
  const part: Part = {
    say: draft.say,
    role: "answer",
    isGenerated: true,
    sources: { ...Object.fromEntries(own), ...draft.sources },
    cites: cited[0],
    surface: cards && { run: 0, key: "answer", blocks: cards.blocks },
  };
  return { parts: [part], results: cards && resultsOf(cards.skill, cards) };
}

/**
 * A model reads for a few rounds, and then writes an answer whose figures are references. A draft that the guard
 * refuses goes back once. After that, code shows the records.
 */
export async function answer(
  turn: Turn,
  questions: readonly OpenQuestion[],
  goal: Goal,
  history: string,
  reader: Reader,
  forOperator?: { instructions: string; request: Json | undefined },
): Promise<Answer> {
  const { situation, state, models, trace } = turn;
  if (!forOperator && needsIdentity(turn)) return { parts: [], outcome: "identify" };
  const question = questions.map(({ text }) => text).join("\n");
  const said = questions.map(({ quote }) => quote).join("\n");
  const gatherer = new Gatherer(turn, reader);
  const { records } = gatherer;
  await gatherer.readAhead(question, goal);
  if (forOperator?.request) {
    const call = { action: "request", writes: false, ok: true, result: forOperator.request };
    records.add("the customer's open request, not done yet", forOperator.request, { source: "customer" }, call);
  }
  const next = restOfReply(turn, goal);
  if (goal.type === "ask" && goal.ask.about === "consent")
    records.note(`its summary: ${render(goal.ask.prompt, situation).text}`);

  let refusal: Sections = {};
  let shown: Part[] = [];
  for (let [rounds, drafts] = [0, 0]; drafts < DRAFTS; ) {
    const mayRead = rounds < MAX_ROUNDS_OF_READS;
    const data = {
      today: formatDay(situation.today, "en-US"),
      customer: state.customer ? "identified" : "anonymous",
      history,
      records: records.text,
      next,
      question,
      reads: mayRead ? undefined : "No more reads are possible.",
      ...refusal,
    };
    const prompt = { instructions: { ...instructionsFor(situation), colleague: forOperator?.instructions }, data };
    const written = await models.parse("answer", { prompt, schema: answerSchema, maxOutputTokens: OUTPUT_TOKENS });
    if (!written || (written.outcome === "read" && !mayRead)) break;
    if (written.outcome === "identify" && !state.customer) return { parts: [], outcome: "identify" };
    if (written.outcome === "read") {
      rounds++;
      await gatherer.read(written.reads.slice(0, MAX_READS_A_ROUND));
      continue;
    }
    if (written.text.trim() === "") break;

    drafts++;
    const cited = records.passages.filter((_, index) => written.passages.includes(index + 1));
    const passages = cited.map(({ value }) => value);
    const draft = draftOf(written.text, cited, records, said, situation);
    const violations = await checkDraft(turn, draft, records, passages, `${question}\n(in their words: ${said})`);
    if (violations.length === 0) {
      const passed = shownAnswer(turn, draft, records, passages, reader.record(said, toJson(draft.computed)));
      return { ...passed, outcome: written.outcome === "answered" ? "answered" : "unknown" };
    }
    trace.rejected.push({ template: said, draft: written.text, violations });
    shown = showRecords(turn, draft, records, cited);
    if (violations.some(({ final, code }) => final || code === "judge_failed")) break;
    refusal = {
      refused: written.text,
      reason: violations
        .slice(0, 3)
        .map(({ message }) => message)
        .join(" "),
    };
  }
  const parts = shown.length > 0 ? shown : [{ say: situation.words("noAnswer"), role: "notice" as const }];
  return { parts, outcome: trace.rejected.some(({ template }) => template === said) ? "refused" : "unknown" };
}
