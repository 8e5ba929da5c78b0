import type { Catalog } from "../agent/catalog.ts";
import type { Command, Subject } from "../agent/commands.ts";
import { type Results, resultsOf } from "../agent/commands.ts";
import type { SideQuestion, SkillContext } from "../agent/skill.ts";
import type { Entity } from "../agent/slots/slot.ts";
import type { Span } from "../values/span.ts";
import { overlaps } from "../values/span.ts";
import type { Context } from "./context.ts";
import { findItems } from "./rules/items.ts";
import { catalogSlotsOf, nearbyItems } from "./rules/nearby.ts";
import type { Reading } from "./rules/reading.ts";
import { findTriggers } from "./rules/triggers.ts";

/** Puts a question to the agent's skills, and says whether one answered. The act stage does that. */
export type Consult = (question: SideQuestion, fence: Pick<SkillContext, "subjects" | "suggest">) => Promise<boolean>;

/** A question runs on over "and", as in "the oak and the walnut one", until its sentence ends, or a request or another question begins. */
export function questionsIn(blank: Reading): Span[] {
  const { text, clauses } = blank.parsed;
  const requests = findTriggers(blank).filter(({ force }) => force === "request");
  const runsOn = (previous: Span, clause: Span) =>
    !/[.?!\n]\s*$/.test(text.slice(previous.start, previous.end)) &&
    !requests.some((request) => overlaps(request, clause)) &&
    !blank.cuesOf("question", clause).some((cue) => blank.before("joiner", cue));

  const questions: Span[] = [];
  for (const clause of clauses) {
    const previous = questions.at(-1);
    if (previous?.end === clause.start && runsOn(previous, clause)) previous.end = clause.end;
    else if (clause.isQuestion) questions.push({ start: clause.start, end: clause.end });
  }
  return questions;
}

export interface AskedQuestion {
  span: Span;
  blank: Reading;
  /** With what the flows account for explained. */
  ruled: Reading;
  /** A flow will take the message unless a skill is quite sure. */
  contested: boolean;
  /** The message's. With it, the items of the answer stay under discussion. */
  seq?: number;

  suggest?: SkillContext["suggest"];
}

/** The command for a side question that a skill has answered. */
export async function answerQuestion(
  { span, blank, ruled, contested, seq, suggest }: AskedQuestion,
  context: Context,
  consult: Consult,
): Promise<Command | undefined> {
  const { agent } = context.situation;
  if (agent.skills.length === 0) return undefined;
  const itemsIn = (catalog: Catalog) => findItems(blank, span, catalog, { context, run: undefined });
  const holders = catalogSlotsOf(agent);
  const names = (await Promise.all([...new Set(holders.map(({ catalog }) => catalog))].map(itemsIn))).flat();
  const unknownWordsIn = (from: Reading) =>
    from
      .fork([...names, ...blank.parsed.values])
      .rest(span)
      .map((word) => word.text);
  const unexplained = unknownWordsIn(ruled);
  if (unexplained.length === 0) return undefined;

  let about: Subject | undefined;
  let results: Results | undefined;
  async function subjects(catalog: Catalog): Promise<Entity[][]> {
    const named = (await itemsIn(catalog)).filter(({ isNarrowed }) => !isNarrowed).map(({ readings }) => [...readings]);
    const { current, listed } = nearbyItems(catalog, context, undefined);
    const found =
      named.length > 0 ? named : [listed.length > 0 ? listed : current.slice(0, 1)].filter(({ length }) => length > 0);
    const [only, other] = found.flat();
    const holder = holders.find((slot) => slot.catalog === catalog);
    if (only && !other && holder) about = { flow: holder.flow, slots: { [holder.name]: only } };
    if (other && seq) results = { ...resultsOf("answer", { listed: { catalog, items: found.flat() } }), seq };
    return found;
  }
  const hasCounts = blank.parsed.values.some(
    (value) => value.kind === "number" && overlaps(value, span) && !names.some((name) => overlaps(name, value)),
  );
  const question = {
    text: blank.parsed.text.slice(span.start, span.end).trim(),
    // A stray word of some name, as "drawer" is of a cabinet's, names no item.
    names: names.filter((name) => !(name.isModifier && name.isInexact)).map((name) => blank.quote(name)),
    unexplained,
    contested,
    hasCounts,
  };
  return (await consult(question, { subjects, suggest })) ? { type: "answered", about, results } : undefined;
}
