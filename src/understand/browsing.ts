import { startOf } from "../agent/agent.ts";
import type { Catalog } from "../agent/catalog.ts";
import { type Command, isSubstantial } from "../agent/commands.ts";
import type { GoTo } from "../agent/flow.ts";
import type { BrowsingRequest, Listing, Skill } from "../agent/skill.ts";
import { type Span, spansWithin } from "../values/span.ts";
import type { Context } from "./context.ts";
import type { RuleReading } from "./rules/index.ts";
import { catalogSlotsOf, nearbyItems } from "./rules/nearby.ts";
import type { Reading } from "./rules/reading.ts";

/** Lets a skill browse a catalog. The act stage does that. */
export type Browse = (skill: Skill, request: BrowsingRequest) => Promise<Listing | GoTo | undefined>;

/** For this many messages, of either side, "the second one" can still mean a listed item. */
const RESULTS_LAST = 6;

/** The question that ends a message of several sentences. */
export function lastSentenceOf({ parsed: { text } }: Reading): Span | undefined {
  const question = /(?<=[.!?]\s)\p{L}[^.!?]*\?\s*$/u.exec(text);
  return question ? { start: question.index, end: text.length } : undefined;
}

/** The commands for a stretch of the message that a skill explains in full, as a question about its catalog. */
export async function browseCommands(
  { span, ruled, seq }: { span: Span; ruled: RuleReading; seq: number },
  context: Context,
  browse: Browse,
): Promise<Command[] | undefined> {
  const { situation, state, open, question } = context;
  const { agent } = situation;
  const { text, values } = ruled.reading.parsed;
  const isTaken = ruled.isFinal && ruled.proposals.some((made) => isSubstantial(made) && made.type !== "start");
  const request: BrowsingRequest = {
    // Padded, so that the values' places still hold.
    text: text.slice(span.start, span.end).padStart(span.end),
    values: spansWithin(values, span),
    flow: !open ? "none" : isTaken || question?.about === "pick" ? "claims" : "open",
    hasOptions: question?.options.some(({ listed }) => listed) ?? false,
    discussed(catalog: Catalog) {
      const { current, listed } = nearbyItems(catalog, context, undefined);
      return listed.length > 0 ? listed : current.slice(0, 1);
    },
  };

  for (const skill of agent.skills.filter((skill) => skill.browse)) {
    const last = state.results?.skill === skill.name ? state.results : undefined;
    const isRecent = last && state.answered - last.seq <= RESULTS_LAST;
    const earlier = isRecent ? { memory: last.memory, isLatest: last.seq === state.answered } : undefined;
    const answer = await browse(skill, { ...request, earlier });
    if (!answer) continue;
    if ("goTo" in answer) return [startOf(agent, answer)];

    const { subject, memory } = answer;
    const holder = catalogSlotsOf(agent).find(({ catalog }) => catalog === subject?.catalog);
    const about = subject && holder && { flow: holder.flow, slots: { [holder.name]: subject.item } };
    return [{ type: "answered", about, results: memory ? { skill: skill.name, seq, memory } : undefined }];
  }
  return undefined;
}
