import type { Catalog } from "../../agent/catalog.ts";
import type { SideQuestion, SkillContext } from "../../agent/skill.ts";
import { type Entity, entity } from "../../agent/slots.ts";
import { contains, overlaps, type Span } from "../../values/span.ts";
import type { Ruling } from "./by-rules.ts";
import { type Context, isSubstantial } from "./interpreter.ts";
import { nearbyItems } from "./nearby.ts";
import { findOffers } from "./offers.ts";
import type { Reading } from "./reading.ts";

export interface Aside extends Pick<SkillContext, "subjects"> {
  question: SideQuestion;
  span: Span;
}

/** The part of a message that a skill might answer. `blank` is the message with nothing explained. */
export async function asideOf(ruling: Ruling, blank: Reading, context: Context): Promise<Aside | undefined> {
  const { reading, commands } = ruling;
  const { text, clauses, situation } = reading.parsed;
  if (situation.agent.skills.length === 0) return undefined;

  const asking = clauses.find((clause) => clause.isQuestion && reading.rest(clause).length > 0);
  const isIdle = !commands.some(isSubstantial) && context.question?.about !== "pick" && reading.rest().length > 0;
  if (!asking && !isIdle) return undefined;
  // A question runs to the end of its sentence: "what's the difference between the oak and the walnut one?"
  const last =
    asking && clauses.find(({ start, end }) => start >= asking.start && /[.?!\n]\s*$/.test(text.slice(start, end)));
  const span = { start: asking?.start ?? 0, end: last?.end ?? text.length };

  const namesIn = async (catalog: Catalog) => {
    const target = { slots: { item: entity(catalog) }, run: undefined, asked: [], beside: context.state };
    return (await findOffers(blank.fork(), span, target, context.catalogs)).offers;
  };
  const catalogs = [...situation.agent.flows.values()].flatMap(({ slots }) =>
    Object.values(slots).flatMap(({ source }) => (source.from === "catalog" ? [source.catalog] : [])),
  );
  const names = (await Promise.all([...new Set(catalogs)].map(namesIn))).flat();
  const telling = (from: Reading) =>
    from
      .rest(span)
      .flatMap((word) =>
        names.some((name) => contains(name, word)) || blank.parsed.values.some((value) => overlaps(value, word))
          ? []
          : [word.text],
      );

  const unexplained = telling(reading);
  if (unexplained.length === 0) return undefined;
  const contested = commands.some(({ type }) => type === "start");
  return {
    span,
    question: { text: text.slice(span.start, span.end).trim(), words: telling(blank), unexplained, contested },
    async subjects(catalog) {
      const named = (await namesIn(catalog)).map(({ fits }) => (fits.get("item") ?? []) as Entity[]);
      const { current, listed } = nearbyItems(catalog, context.state, situation.agent);
      return named.length > 0 ? named : [current ? [current] : listed].filter(({ length }) => length > 0);
    },
  };
}
