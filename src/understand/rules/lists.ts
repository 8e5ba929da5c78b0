import type { RunProposal } from "../../agent/proposal.ts";
import type { ListSlot } from "../../agent/slots/paths.ts";
import { entriesIn, pathOf } from "../../agent/slots/paths.ts";
import type { Entry } from "../../agent/slots/slot.ts";
import { labelOf } from "../../agent/slots/slot.ts";
import type { Json } from "../../values/json.ts";
import { isSame } from "../../values/json.ts";
import type { Operator } from "../../values/languages/sections/dialog.ts";
import type { Span } from "../../values/span.ts";
import type { Scope } from "../context.ts";
import { isAskedFor } from "../context.ts";
import type { Binding } from "./bindings.ts";
import type { ListItem } from "./list-items.ts";
import { gatherItems } from "./list-items.ts";
import { inOrderOfTravel, isWholeRoute, placeOf } from "./list-order.ts";
import { stemsOf } from "./mentions.ts";
import type { Reading } from "./reading.ts";
import { proposedOf, proposeOthers, proposeValues } from "./values.ts";

/** The operators that only a list has a use for. */
export const LIST_OPERATORS: readonly Operator[] = [
  "remove",
  "move",
  "swap",
  "replace",
  "each",
  "via",
  "onward",
  "back",
  "first",
  "last",
  "before",
  "after",
];

/** Reads what a message asks of one list. */
class ListEditor {
  readonly proposals: RunProposal[] = [];
  readonly #reading: Reading;
  readonly #scope: Scope;
  readonly #holder: ListSlot;
  readonly #entries: readonly Entry[];
  readonly #items: ListItem[];

  constructor(reading: Reading, scope: Scope, holder: ListSlot, items: ListItem[]) {
    this.#reading = reading;
    this.#scope = scope;
    this.#holder = holder;
    this.#entries = entriesIn(scope.run, holder);
    this.#items = items;
  }

  read(within: Span): void {
    const entries = this.#entries;
    const isOrdered = this.#holder.list.order !== undefined;
    const returns =
      isOrdered &&
      this.#reading.has("back", within) &&
      !this.#items.some(({ key }) => this.#reading.before("back", key));
    const wanted = this.#items.filter(({ key, follows }) => key.confidence !== "negated" && !follows("remove"));

    if (isOrdered && (entries.length === 0 || isWholeRoute(this.#items, entries))) {
      for (const entry of entries) this.#remove(entry, within);
      for (const item of inOrderOfTravel(wanted, returns)) this.#add(item, null);
      return;
    }
    const paired = this.#readPairs();
    for (const [index, item] of this.#items.entries())
      if (!paired.has(item)) this.#readItem(item, this.#items[index - 1]);

    const [first, last] = [entries[0]?.[this.#holder.key], entries.at(-1)?.[this.#holder.key]];
    if (!returns || first === undefined || isSame(first, last)) return;
    const fields = { [this.#holder.key]: { readings: [first] } };
    this.proposals.push({
      type: "add",
      quote: this.#reading.quote(within),
      slot: this.#holder.name,
      fields,
      before: null,
    });
  }

  /** Edits that name two items: one in the place of another, or before or after it. Returns the items that they use. */
  #readPairs(): Set<ListItem> {
    const paired = new Set<ListItem>();
    for (const [index, first] of this.#items.entries()) {
      const second = this.#items[index + 1];
      if (!second || paired.has(first) || !this.#readPair(first, second)) continue;
      paired.add(first).add(second);
    }
    return paired;
  }

  #readPair(first: ListItem, second: ListItem): boolean {
    const isOut = ({ key, entry }: ListItem) => entry && key.confidence === "negated";
    const isSwapped = first.follows("swap", "replace") || (first.follows("remove") && second.has("instead"));
    const [old, fresh] = isOut(second) ? [second, first] : [first, second];
    const anchor = [second, first].find(({ entry, follows }) => entry && follows("before", "after", "from"));
    const moved = anchor === first ? second : first;

    if (old.entry && !fresh.entry && fresh.key.confidence !== "negated" && (isOut(old) || isSwapped))
      this.#update(old.entry, fresh, true);
    else if (first.entry && second.entry && first.follows("swap") && this.#holder.list.order)
      this.#swap(first.entry, second.entry, first);
    else if (anchor && this.#holder.list.order) this.#place(moved, placeOf(moved, anchor, this.#entries, this.#holder));
    else return false;
    return true;
  }

  #readItem(item: ListItem, previous: ListItem | undefined): void {
    const { key, entry, fields, has, follows } = item;
    const { order } = this.#holder.list;
    // "Drop Vienna and Munich"
    const isRemoved =
      has("remove") || (previous?.has("remove") && fields.size === 0 && !has("another", "with") && entry);
    const place = order && placeOf(item, undefined, this.#entries, this.#holder);
    const varied = this.#entryVariedBy(item);

    if (key.confidence === "negated") {
      if (entry && !has("remove") && !follows("statement") && this.#entries.length > 1) this.#remove(entry, item.span);
      else if (!has("remove") && !order) this.proposals.push(...proposeOthers(this.#reading, key, this.#scope));
    } else if (isRemoved || (entry && key.confidence !== "sure")) {
      if (!entry || key.confidence !== "sure") this.#leaveOut(item.span);
      else if ([...fields.values()].some(({ counts }) => counts)) this.#update(entry, item, false, -1);
      else this.#remove(entry, item.span);
    } else if (varied) this.#update(varied, item, true);
    else if (place !== undefined && !(entry && follows("back"))) this.#place(item, place);
    else if (!entry || follows("back")) this.#add(item, place);
    else {
      this.#update(entry, item, false, has("another") && !has("correction") ? 1 : undefined);
      if (follows("only")) for (const other of this.#entries) if (other !== entry) this.#remove(other, item.span);
    }
  }

  /** The entry that a new item takes the place of: the one asked about, or one that it corrects or is a variant of. */
  #entryVariedBy({ key, entry, has, follows }: ListItem): Entry | undefined {
    const { key: field, list } = this.#holder;
    const entries = this.#entries;
    const asked = entries.find((entry) => this.#scope.asked.includes(pathOf(entry, field)));
    if (has("another") && !has("correction")) return undefined;
    if (asked && this.#items[0]?.key === key) return asked;
    if (entry) return undefined;
    const isCorrection = has("instead", "replace") || this.#reading.has("correction");
    if (list.order)
      return follows("from")
        ? entries[0]
        : isCorrection && (follows("to") || entries.length <= 2)
          ? entries.at(-1)
          : undefined;

    const wordsIn = (value: Json | undefined) =>
      stemsOf(this.#reading.parsed, `${labelOf(list.fields[field], value ?? {}) ?? ""}`);
    const said = wordsIn(key.readings[0]);
    const filled = entries.filter((entry) => entry[field] !== undefined);
    const alike = filled.findLast((entry) => wordsIn(entry[field]).at(-1) === said.at(-1));
    if (key.isModifier && !key.isInexact && this.#items.length === 1) return alike;
    return isCorrection && this.#items.length === 1
      ? (alike ?? (entries.length === 1 ? filled[0] : undefined))
      : undefined;
  }

  #place(item: ListItem, before: string | null | undefined): void {
    if (!item.entry) this.#add(item, before);
    else if (before !== undefined) this.#move(item.entry, before, item);
  }

  #add({ key, fields, span }: ListItem, before: string | null | undefined): void {
    const values = Object.fromEntries([key, ...fields.values()].map((field) => [field.slot, proposedOf(field)]));
    this.proposals.push({
      type: "add",
      quote: this.#reading.quote(span),
      slot: this.#holder.name,
      fields: values,
      before,
    });
  }

  /** With a sign, a count is added to the entry's or taken from it. */
  #update(entry: Entry, { key, fields, span }: ListItem, replacesKey: boolean, sign?: 1 | -1): void {
    for (const field of [...(replacesKey ? [key] : []), ...fields.values()]) {
      const [count] = field.readings;
      const by = field.shift && "by" in field.shift ? Math.abs(field.shift.by) : count;
      const isImplied = field.fits.size === 0;
      if (isImplied && !sign && entry[field.slot] !== undefined) continue;
      const isRelative = sign && typeof by === "number" && (sign < 0 || !field.shift);
      const value = isRelative ? { shift: { by: sign * by } } : proposedOf(field);
      this.proposals.push({ type: "set", quote: this.#reading.quote(span), slot: pathOf(entry, field.slot), value });
    }
  }

  #swap(one: Entry, other: Entry, item: ListItem): void {
    const [earlier, later] = this.#entries.filter((entry) => entry === one || entry === other);
    if (!earlier || !later) return;
    this.#move(later, earlier.id, item);
    this.#move(earlier, this.#entries[this.#entries.indexOf(later) + 1]?.id ?? null, item);
  }

  #move({ id }: Entry, before: string | null, { span }: ListItem): void {
    this.proposals.push({ type: "move", quote: this.#reading.quote(span), entry: id, before });
  }

  #remove({ id }: Entry, span: Span): void {
    this.proposals.push({ type: "remove", quote: this.#reading.quote(span), entry: id });
  }

  #leaveOut(span: Span): void {
    this.proposals.push({ type: "leftOut", quote: this.#reading.quote(span) });
  }
}

export function proposeListEdits(
  reading: Reading,
  within: Span,
  bindings: readonly Binding[],
  scope: Scope,
  holder: ListSlot,
): RunProposal[] {
  const entries = entriesIn(scope.run, holder);
  const { items, strays } = gatherItems(reading, bindings, holder, entries);
  // Beside an item that is plainly asked for, one in a story is not: "the old chairs are falling apart".
  const hasSure = items.some(({ key }) => key.confidence === "sure");
  const passing = items.filter(
    ({ key, fields }) => hasSure && key.confidence === "doubtful" && (fields.size === 0 || key.isModifier),
  );
  const editor = new ListEditor(
    reading,
    scope,
    holder,
    items.filter((item) => !passing.includes(item)),
  );
  editor.read(within);

  const unused = [
    ...passing.filter(({ entry, key }) => !entry && !key.isModifier).map(({ key }) => key),
    ...(items.length > 0 ? strays : []),
  ];
  const leftOut = unused.map(({ phrase }): RunProposal => ({ type: "leftOut", quote: reading.quote(phrase) }));
  if (items.length > 0) return [...editor.proposals, ...leftOut];

  // A value with no item is for the entry that was asked about, or else for the last that has one.
  const pathOfField = ({ slot }: Binding) => {
    const entry = entries.findLast((entry) => entry[slot] !== undefined);
    return isAskedFor(scope, slot) || !entry ? slot : pathOf(entry, slot);
  };
  return [
    ...editor.proposals,
    ...proposeValues(
      reading,
      strays.map((field) => ({ ...field, slot: pathOfField(field) })),
      scope,
    ),
  ];
}
