import { isSubstantial, type LeftOut } from "../../agent/commands.ts";
import type { Proposal, RunProposal } from "../../agent/proposal.ts";
import { listsIn, slotAt } from "../../agent/slots/paths.ts";
import { holdsSubject } from "../../agent/slots/slot.ts";
import { contains, overlaps, type Span } from "../../values/span.ts";
import { type Scope, slotsWhere } from "../context.ts";
import { bind } from "./bindings.ts";
import { countFromEarlierDates } from "./dates.ts";
import { proposeListEdits } from "./lists.ts";
import type { Reading } from "./reading.ts";
import { findSlotNames, readBareName } from "./slot-names.ts";
import { findTerms, type Term } from "./terms.ts";
import { proposeRequests, withExclusions } from "./values.ts";

const MAX_LEFT_OUT = 3;

/** The operators that only a list has a use for. */
const EDITS = ["remove", "keep", "move", "swap", "replace", "each"] as const;
const PLACES = ["via", "onward", "back", "first", "last", "before", "after"] as const;

interface Setting {
  /** The phrases that ask for the flow. */
  anchors?: readonly Span[];
  /** Words that the flow is known by. Beside a value they raise no doubt. */
  familiar?: readonly Span[];
}

/** Words that stand where an item should, and name none: "and a trampoline", "via Budapest". */
function unknownItems(reading: Reading, within: Span, scope: Scope, anchors: readonly Span[]): Span[] {
  const isNext = (earlier: Span, later: Span) =>
    earlier.end <= later.start && reading.wordsBetween(earlier, later) === 0;
  const counts = [...reading.cuesOf("article"), ...reading.parsed.values.filter(({ kind }) => kind === "number")];
  const isOrdered = listsIn(scope.slots).some(({ list }) => list.order);
  const standsAsItem = (run: Span) => {
    if (isOrdered)
      return (
        /^\p{Lu}/u.test(reading.quote(run)) && reading.before(["from", "to", "via", "another", "preposition"], run)
      );
    const count = counts.find((count) => isNext(count, run) && reading.clauseOf(count) === reading.clauseOf(run));
    return count && (anchors.some((anchor) => isNext(anchor, count)) || reading.before(["joiner", "another"], count));
  };
  // Words just before an item describe it.
  return reading
    .unknownRuns(within)
    .filter((run) => scope.isRequest || !reading.clauseOf(run).isQuestion)
    .filter((run) => standsAsItem(run) && !anchors.some((anchor) => isNext(run, anchor)));
}

/** Numbers that count an item where no slot holds a count: "two bikes", "make it two". */
function uncounted(reading: Reading, within: Span, scope: Scope, items: readonly Span[]) {
  if (slotsWhere(scope, ({ kind }) => kind === "number").length > 0) return [];
  const countsItem = (count: Span) =>
    items.some(({ start }) => start > count.start && reading.isExplained({ start: count.end, end: start })) ||
    (reading.before("correction", count) && reading.rest(reading.clauseOf(count)).length === 1);
  const numbers = reading.parsed.values.filter((value) => value.kind === "number" && contains(within, value));
  return numbers.filter((number) => reading.isFree(number) && countsItem(number));
}

/** The "evening" of "tomorrow evening at 8" has gone into the reading of the time. */
function dayPartsBeside(reading: Reading, terms: readonly Term[], scope: Scope): Span[] {
  const times = terms.filter(({ fits }) => slotsWhere(scope, ({ kind }, name) => kind === "time" && fits.has(name))[0]);
  const { dayParts } = reading.parsed.situation.language.dialog;
  return times
    .flatMap((time) => reading.rest(reading.clauseOf(time)))
    .filter(({ text }) => Object.hasOwn(dayParts, text));
}

function unreadConditions(reading: Reading, within: Span): Span[] {
  const conditions = reading.cuesOf("condition", within).map((cue) => ({ ...reading.clauseOf(cue), start: cue.start }));
  return conditions.filter((condition) => !condition.isQuestion && !reading.isExplained(condition));
}

/**
 * Gives each value to the slot that it is for, as far as the words around it bear that out. Items, counts and
 * conditions that no slot takes are named as left out. Any other value waits in a wish, for a pick.
 */
export async function fillSlots(reading: Reading, within: Span, scope: Scope, setting: Setting = {}) {
  const { anchors = [], familiar = [] } = setting;
  const lists = listsIn(scope.slots);
  const catalogs = slotsWhere(scope, ({ catalog }) => catalog);
  const allNames = findSlotNames(reading, within, scope.slots);
  const operators = lists.length > 0 ? reading.cuesOf([...EDITS, ...PLACES], within) : [];
  const terms = await findTerms(reading, within, scope, allNames, operators);
  const names = allNames.filter((name) => !terms.some((term) => overlaps(term, name)));
  const items = terms.filter(({ fits }) => catalogs.some((slot) => fits.has(slot)));
  const counts = catalogs.length > 0 ? uncounted(reading.fork(terms), within, scope, items) : [];
  // These are operators only just after an item: "take the lamp off", "two lamps more".
  if (lists.length > 0)
    operators.push(...items.flatMap((item) => reading.after(["away", "increase", "decrease"], item) ?? []));

  const dayParts = dayPartsBeside(reading, terms, scope);
  const unbounded = operators.filter((cue) => !reading.has("bound", cue));
  const known = reading.fork([...terms, ...names, ...familiar, ...counts, ...dayParts, ...unbounded]);
  const all = bind(known, terms, names, scope, anchors);
  countFromEarlierDates(known, all, scope);
  const bindings = withExclusions(all).filter(({ confidence }) => confidence !== "unrelated");
  reading.explain([...counts, ...dayParts, ...all.filter(({ confidence }) => confidence !== "unrelated")]);

  const edits = lists.flatMap((holder) => proposeListEdits(known, within, bindings, scope, holder));
  if (edits.some(isSubstantial)) reading.explain(operators);

  const byName: Proposal[] = [];
  for (const name of names) {
    const clause = reading.clauseOf(name);
    const isUsed = bindings.some(({ slot }) => name.meanings.includes(slot));
    const proposal = isUsed ? undefined : readBareName(reading, name, scope);
    if (proposal) byName.push(proposal);
    // A name that led nowhere still needs explaining: "is delivery free?"
    const isBesideValue = !clause.isQuestion && bindings.some((binding) => overlaps(binding, clause));
    if (proposal || isUsed || isBesideValue) reading.explain(name);
  }

  const leaveOut = (spans: readonly Span[], reason?: LeftOut["reason"]) =>
    spans.slice(0, MAX_LEFT_OUT).map((span): RunProposal => ({ type: "leftOut", quote: reading.quote(span), reason }));
  const unknown =
    catalogs.length > 0 ? unknownItems(reading.fork(familiar), within, scope, [...anchors, ...items]) : [];
  const several = counts.filter(({ readings }) => readings[0] !== 1);
  const leftOut = [
    ...leaveOut(unknown, "notOnList"),
    ...leaveOut(several, "uncounted"),
    ...leaveOut(unreadConditions(reading, within)),
  ];
  const [first = [], ...further] = proposeRequests(known, bindings, scope);
  const subjects = bindings
    .filter(({ slot }) => holdsSubject(slotAt(scope.slots, slot)))
    .map(({ confidence }) => confidence);
  return {
    proposals: [...edits, ...first, ...byName.filter((one) => one.type === "set" || one.type === "clear"), ...leftOut],
    /** "2 desks and 3 chairs" is two requests where the flow has no list. */
    further,
    recalls: byName.filter(({ type }) => type === "recall"),
    /** How plainly the words name what a request is about. */
    subject: (["sure", "doubtful"] as const).find((level) => subjects.includes(level)),
  };
}
