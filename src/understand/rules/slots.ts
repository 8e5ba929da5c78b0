import { isSubstantial } from "../../agent/commands.ts";
import type { Proposal, RunProposal } from "../../agent/proposal.ts";
import { listsIn, plainSlotsOf } from "../../agent/slots/paths.ts";
import { holdsSubject } from "../../agent/slots/slot.ts";
import type { Span } from "../../values/span.ts";
import { overlaps } from "../../values/span.ts";
import type { Scope } from "../context.ts";
import { currentOf } from "../context.ts";
import { findAmounts } from "./amounts.ts";
import type { Binding, Confidence } from "./bindings.ts";
import { bind } from "./bindings.ts";
import { fromEarlierDates } from "./later-dates.ts";
import { proposeLeftOut } from "./leftovers.ts";
import { LIST_OPERATORS, proposeListEdits } from "./lists.ts";
import type { Reading } from "./reading.ts";
import { findSlotNames, readBareName } from "./slot-names.ts";
import { findTerms } from "./terms.ts";
import { countByArticle, proposeValues, splitByItem, withExclusions } from "./values.ts";

/** What a stretch of the message asks of a flow. "2 desks and 3 chairs" is two requests where the flow has no list. */
export interface Filling {
  requests: RunProposal[][];
  /** What it asks besides. */
  others: Proposal[];
  /** How plainly it names what a request is about. */
  subject: Confidence | undefined;
}

const isRunProposal = (proposal: Proposal): proposal is RunProposal =>
  proposal.type === "set" || proposal.type === "clear";

/** An item's article is its count only where nothing else is. */
function withImpliedCount(reading: Reading, bindings: readonly Binding[], scope: Scope): Binding[] {
  const implied = bindings.flatMap((item) =>
    item.confidence === "negated" ? [] : (countByArticle(reading, item, scope.slots) ?? []),
  );
  const isOpen = ({ slot }: Binding) =>
    currentOf(scope, slot) === undefined && !bindings.some((other) => other.slot === slot);
  return [...implied.filter(isOpen).slice(0, 1), ...bindings];
}

interface Setting {
  /** The phrases that ask for the flow. */
  anchors?: readonly Span[];
  /** Words that the flow is known by. Beside a value they raise no doubt. */
  familiar?: readonly Span[];
  /** The customer has turned down a summary, so naming a slot asks to change it. */
  invitesChange?: boolean;
}

/** Gives each value to the slot that it is for, as far as the words around it bear that out. */
export async function fillSlots(reading: Reading, within: Span, scope: Scope, setting: Setting): Promise<Filling> {
  const { anchors = [], familiar = [], invitesChange = false } = setting;
  const slots = plainSlotsOf(scope.slots);
  const lists = listsIn(scope.slots);
  const allNames = findSlotNames(reading, within, scope.slots);
  const operators = lists.length > 0 ? LIST_OPERATORS.flatMap((operator) => reading.cuesOf(operator, within)) : [];
  const amounts = findAmounts(reading, within, scope, allNames);
  const terms = await findTerms(reading.fork(operators), within, scope, amounts);
  const names = allNames.filter((name) => !terms.some((term) => overlaps(term, name)));

  const known = reading.fork([
    ...terms,
    ...names,
    ...familiar,
    ...operators.filter((cue) => !reading.has("bound", cue)),
  ]);
  const all = fromEarlierDates(known, bind(known, terms, names, scope, anchors), scope);
  const bindings = withExclusions(all).filter(({ confidence }) => confidence !== "unrelated");
  for (const binding of bindings) reading.explain(binding);
  for (const exclusion of all.filter(({ confidence }) => confidence === "negated")) reading.explain(exclusion);

  const edits = lists.flatMap((holder) => {
    const own = bindings.filter(({ slot }) => Object.hasOwn(holder.list.fields, slot));
    return proposeListEdits(known, within, own, scope, holder);
  });
  if (edits.some(isSubstantial)) for (const operator of operators) reading.explain(operator);

  const others: Proposal[] = [];
  for (const name of names) {
    const clause = reading.clauseOf(name);
    const isUsed = bindings.some(({ slot }) => name.meanings.includes(slot));
    const proposal = isUsed ? undefined : readBareName(reading, name, scope, invitesChange);
    if (proposal) others.push(proposal);
    // A name that led nowhere still needs explaining: "is delivery free?"
    if (proposal || isUsed || (!clause.isQuestion && bindings.some((binding) => overlaps(binding, clause))))
      reading.explain(name);
  }

  const plain = bindings.filter(({ slot }) => Object.hasOwn(scope.slots, slot));
  const [first = [], ...further] = splitByItem(known, plain, slots).map((group) =>
    proposeValues(known, withImpliedCount(known, group, scope), scope),
  );
  const items = bindings.filter(({ slot }) => slots[slot]?.catalog);
  const leftOut = proposeLeftOut(reading, familiar, within, scope, anchors, items);
  return {
    requests: [[...edits, ...first, ...others.filter(isRunProposal), ...leftOut], ...further],
    others: others.filter((proposal) => !isRunProposal(proposal)),
    subject: (["sure", "doubtful"] as const).find((level) =>
      bindings.some(({ slot, confidence }) => holdsSubject(slots[slot]) && confidence === level),
    ),
  };
}
