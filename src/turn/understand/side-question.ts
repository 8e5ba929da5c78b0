import type { Catalog } from "../../agent/catalog.ts";
import type { Subject } from "../../agent/commands.ts";
import type { SideQuestion, SkillContext } from "../../agent/skill.ts";
import { type Entity, entity } from "../../agent/slots.ts";
import { overlaps, type Span } from "../../values/span.ts";
import type { Ruling } from "./by-rules.ts";
import { findOffers } from "./find-offers.ts";
import { type Context, isSubstantial } from "./interpreter.ts";
import { catalogSlotsOf, nearbyItems } from "./nearby.ts";
import type { Clause, Reading } from "./reading.ts";
import { findTriggers } from "./router.ts";

export interface Aside extends Pick<SkillContext, "subjects"> {
  question: SideQuestion;
  span: Span;
  /** The one item that a skill has looked at, once it has. */
  about?: Subject;
}

/** A question runs on over "and", as in "the oak and the walnut one", until its sentence ends or a request begins. */
function questionsIn(blank: Reading): Span[] {
  const { text, clauses } = blank.parsed;
  const requests = findTriggers(blank).filter(({ force }) => force === "request");
  const runsOn = (previous: Span, clause: Clause) =>
    !/[.?!\n]\s*$/.test(text.slice(previous.start, previous.end)) &&
    !requests.some((request) => overlaps(request, clause));

  const questions: Span[] = [];
  for (const clause of clauses) {
    const previous = questions.at(-1);
    if (previous?.end === clause.start && runsOn(previous, clause)) previous.end = clause.end;
    else if (clause.isQuestion) questions.push({ start: clause.start, end: clause.end });
  }
  return questions;
}

/** The part of a message that a skill might answer. `blank` is the message with nothing explained. */
export async function asideOf(ruling: Ruling, blank: Reading, context: Context): Promise<Aside | undefined> {
  const { reading, commands } = ruling;
  const { text, situation } = reading.parsed;
  // Whoever asks for a person is not put off with a page.
  if (situation.agent.skills.length === 0 || commands.some(({ type }) => type === "person")) return undefined;

  const isLost = !commands.some(isSubstantial) && !context.open;
  const whole = isLost || ruling.isScored ? [{ start: 0, end: text.length }] : [];
  const span = [...questionsIn(blank), ...whole].find((span) => reading.rest(span).length > 0);
  if (!span) return undefined;

  const namesIn = async (catalog: Catalog) => {
    const target = { slots: { item: entity(catalog) }, run: undefined, asked: [], state: context.state };
    return (await findOffers(blank.fork(), span, target, context.catalogs)).offers;
  };
  const itemSlots = catalogSlotsOf(situation.agent);
  const names = (await Promise.all([...new Set(itemSlots.map(({ catalog }) => catalog))].map(namesIn))).flat();
  const telling = (from: Reading) =>
    from
      .fork([...names, ...blank.parsed.values])
      .rest(span)
      .map((word) => word.text);

  const unexplained = telling(reading);
  if (unexplained.length === 0) return undefined;
  const contested = commands.some(({ type }) => type === "start");
  const hasCounts = blank.parsed.values.some(
    (value) => value.kind === "number" && overlaps(value, span) && !names.some((name) => overlaps(name, value)),
  );
  const aside: Aside = {
    span,
    question: {
      text: text.slice(span.start, span.end).trim(),
      words: telling(blank),
      unexplained,
      contested,
      hasCounts,
    },
    async subjects(catalog) {
      const named = (await namesIn(catalog)).map(({ fits }) => (fits.get("item") ?? []) as Entity[]);
      const { current, listed } = nearbyItems(catalog, context.state, situation.agent);
      const subjects = named.length > 0 ? named : [current ? [current] : listed].filter(({ length }) => length > 0);
      const [only, other] = subjects.flat();
      const holder = itemSlots.find((slot) => slot.catalog === catalog);
      if (only && !other && holder) aside.about = { flow: holder.flow, slots: { [holder.name]: only } };
      return subjects;
    },
  };
  return aside;
}
