import { isSubstantial, type LeftOut } from "../../agent/commands.ts";
import type { RunProposal } from "../../agent/proposal.ts";
import { listsIn, slotAt } from "../../agent/slots/paths.ts";
import { holdsSubject } from "../../agent/slots/slot.ts";
import { COMPARISONS } from "../../agent/wish.ts";
import type { Found } from "../../values/found.ts";
import { contains, overlaps, type Span } from "../../values/span.ts";
import { type Scope, slotsWhere } from "../context.ts";
import { bind } from "./bindings.ts";
import { countersIn } from "./counts.ts";
import { countFromEarlierDates } from "./dates.ts";
import { unsearchedWords } from "./items.ts";
import { proposeJourneyEdits } from "./journey.ts";
import { listedWith, uncounted, unknownItems, unreadConditions } from "./leftovers.ts";
import { proposeListEdits } from "./lists.ts";
import type { Reading } from "./reading.ts";
import { journeyIn } from "./route-roles.ts";
import { findSlotNames, isForeign, readSlotNames } from "./slot-names.ts";
import { findTerms } from "./terms.ts";
import { proposeRequests, withExclusions } from "./values.ts";

const MAX_LEFT_OUT = 3;

/** The operators that only a list has a use for. */
const EDITS = ["remove", "keep", "move", "swap", "replace", "each"] as const;
const PLACES = ["via", "onward", "back", "roundTrip", "first", "last", "before", "after"] as const;
const WAYS = ["oneWay", "direct", "until", "visit", "everyStop"] as const;

/** The phrases that ask for the flow, and words that it is known by. Beside a value they raise no doubt. */
type Setting = { anchors?: readonly Span[]; familiar?: readonly Span[] };

/**
 * Gives each value to the slot that it is for, as far as the words around it bear that out. Items, counts and
 * conditions that no slot takes are named as left out. Any other value waits in a wish, for a pick.
 */
export async function fillSlots(reading: Reading, within: Span, scope: Scope, setting: Setting = {}) {
  const { anchors = [], familiar = [] } = setting;
  const lists = listsIn(scope.slots);
  const journey = journeyIn(scope.slots);
  const catalogs = slotsWhere(scope, ({ catalog }) => catalog);
  const allNames = findSlotNames(reading, within, scope.slots);
  const places = lists.some(({ list }) => list.order) ? PLACES : [];
  const operators = lists.length > 0 ? reading.cuesOf([...EDITS, ...places, ...(journey ? WAYS : [])], within) : [];
  const unsearched = catalogs.length > 0 ? unsearchedWords(reading.fork(operators), within) : [];
  if (lists.length > 0) reading.explain(countersIn(reading, within).wholes);
  const terms = await findTerms(reading, within, scope, allNames, operators);
  const names = allNames.filter(
    (name) => !terms.some((term) => overlaps(term, name)) && !isForeign(reading, name, terms),
  );
  const items = terms.filter(({ fits }) => catalogs.some((slot) => fits.has(slot)));
  const counts = catalogs.length > 0 ? uncounted(reading.fork(terms), within, scope, items) : [];
  // These are operators only just after an item: "take the lamp off", "two lamps more".
  if (lists.length > 0)
    operators.push(...items.flatMap((item) => reading.after(["away", "increase", "decrease"], item) ?? []));

  const unbounded = operators.filter((cue) => !reading.has("bound", cue));
  const known = reading.fork([...terms, ...names, ...familiar, ...counts, ...unbounded]);
  const all = bind(known, terms, names, scope, anchors);
  countFromEarlierDates(known, all, scope);
  const related = all.filter(({ confidence }) => confidence !== "unrelated");
  reading.explain([...counts, ...related]);
  const bindings = withExclusions(related);

  const edits = lists.flatMap((holder) =>
    holder.name === journey?.name
      ? proposeJourneyEdits(known, within, bindings, scope, journey)
      : proposeListEdits(known, within, bindings, scope, holder),
  );
  // The "put" of "and put them by the window" edits nothing.
  const isEditing = (cue: Span, clause = reading.clauseOf(cue)) =>
    !reading.after("pronoun", cue) || known.isExplained(clause) || related.some((binding) => contains(clause, binding));
  if (edits.some(isSubstantial)) reading.explain(operators.filter((cue) => isEditing(cue)));

  const byName = readSlotNames(reading, names, bindings, scope);
  const [first = [], ...further] = proposeRequests(known, bindings, scope);

  const leaveOut = (spans: readonly Span[], reason?: LeftOut["reason"]) => {
    const quotes = spans.map((span) => reading.quote(span));
    const last = quotes.splice(MAX_LEFT_OUT - 1).join(", ");
    return (last ? [...quotes, last] : quotes).map((quote): RunProposal => ({ type: "leftOut", quote, reason }));
  };
  // What was never looked up may well be on the list.
  const lost = unsearched.filter((word) => reading.isFree(word));
  const unread = lost.slice(0, 1).map(({ start, end }) => ({ start, end: lost.at(-1)?.end ?? end }));
  const unknown = unknownItems(reading.fork([...familiar, ...lost]), within, scope, [...anchors, ...items]);
  // The notice of an unknown item covers its count.
  const isItsCount = (value: Found) =>
    value.kind === "number" && unknown.some((item) => reading.isJustBefore(value, item));
  if (catalogs.length > 0) reading.explain(reading.parsed.values.filter(isItsCount));
  const several = counts.filter(({ readings }) => readings[0] !== 1);
  const conditions = unreadConditions(reading, within);
  const leftOut = [
    ...leaveOut(catalogs.length > 0 ? unknown : [], "notOnList"),
    ...leaveOut(listedWith(items, reading.fork([...familiar, ...lost, ...unknown]), within)),
    ...leaveOut(unread),
    ...leaveOut(several, "uncounted"),
    ...leaveOut(conditions),
  ];
  // What is named as left out must not choose anything: "if it is cheap".
  reading.explain(conditions.flatMap((condition) => reading.cuesOf(COMPARISONS, condition)));
  const subjects = bindings.filter(({ slot }) => holdsSubject(slotAt(scope.slots, slot)));
  return {
    proposals: [...edits, ...first, ...byName.filter((one) => one.type === "set" || one.type === "clear"), ...leftOut],
    /** "2 desks and 3 chairs" is two requests where the flow has no list. */
    further,
    recalls: byName.filter(({ type }) => type === "recall"),
    /** How plainly the words name what a request is about. */
    subject: (["sure", "doubtful"] as const).find((level) => subjects.some(({ confidence }) => confidence === level)),
  };
}
