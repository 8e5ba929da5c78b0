import type { RunProposal } from "../../agent/proposal.ts";
import { entriesIn, type ListSlot, pathOf } from "../../agent/slots/paths.ts";
import { type Entry, labelOf } from "../../agent/slots/slot.ts";
import { isSame, type Json } from "../../values/json.ts";
import type { Span } from "../../values/span.ts";
import { isAskedFor, type Scope } from "../context.ts";
import { countOf, gatherItems, inOrderOfTravel, isWholeRoute, type List, type ListItem } from "./list-items.ts";
import { stemsOf } from "./mentions.ts";
import type { Reading } from "./reading.ts";
import type { Binding } from "./term.ts";
import { proposedOf, proposeOthers, proposeValues } from "./values.ts";

/** A list, and the items of it that a message speaks of. */
type Editing = List & { reading: Reading; scope: Scope; items: readonly ListItem[] };
type Quoted = { quote: string };

/** The id of the entry to stand before, or null for the end. Undefined leaves it to the list. */
type Place = string | null | undefined;

const remove = ({ id }: Entry, { quote }: Quoted): RunProposal => ({ type: "remove", quote, entry: id });
const leaveOut = ({ quote }: Quoted): RunProposal => ({ type: "leftOut", quote });

export function add({ name }: List, { key, fields, quote }: ListItem, before: Place): RunProposal {
  const values = [key, ...fields.values()].map((field) => [field.slot, proposedOf(field)]);
  return { type: "add", quote, slot: name, fields: Object.fromEntries(values), before };
}

/** Moves an item that the list has, and adds any other. */
function put(list: List, item: ListItem, before: string | null): RunProposal {
  return item.entry ? { type: "move", quote: item.quote, entry: item.entry.id, before } : add(list, item, before);
}

/** Gives an entry the values of an item. With a sign, a count is added to the entry's or taken from it. */
function update(entry: Entry, { key, fields, quote, entry: own }: ListItem, sign?: 1 | -1): RunProposal[] {
  // An article is no count of what is already counted: "make it a walnut desk".
  const said = [...fields.values()].filter(({ fits, slot }) => fits.size > 0 || sign || entry[slot] === undefined);
  return [...(own === entry ? [] : [key]), ...said].map((field) => {
    const [count] = field.readings;
    const isRelative = sign && typeof count === "number" && !field.shift;
    const value = isRelative ? { shift: { by: sign * count } } : proposedOf(field);
    return { type: "set", quote, slot: pathOf(entry, field.slot), value };
  });
}

/** "Walnut instead of oak", "swap the lamp for a chair", "drop the lamp, a chair instead" */
function readReplacement(first: ListItem, second: ListItem): RunProposal[] | undefined {
  const isOut = ({ key, entry }: ListItem) => entry && key.confidence === "negated";
  const [old, fresh] = isOut(second) ? [second, first] : [first, second];
  if (!old.entry || fresh.entry || fresh.key.confidence === "negated") return undefined;
  const isSwapped = first.follows(["swap", "replace"]) || (first.follows("remove") && second.has("instead"));
  return isOut(old) || isSwapped ? update(old.entry, fresh) : undefined;
}

/** "Swap Rome and Graz", "Rome before Graz", "after Graz, Rome", "Rome first, then Graz" */
function readReordering(list: List, first: ListItem, second: ListItem): RunProposal[] | undefined {
  const { entries } = list;
  const after = (entry: Entry, moved?: Entry) => entries.slice(entries.indexOf(entry) + 1).find((one) => one !== moved);
  if (first.entry && second.entry && first.follows("swap")) {
    const isInOrder = entries.indexOf(first.entry) < entries.indexOf(second.entry);
    const [earlier, later] = isInOrder ? [first.entry, second.entry] : [second.entry, first.entry];
    const moved = (entry: Entry, before: string | null) => put(list, { ...first, entry }, before);
    return [moved(later, earlier.id), moved(earlier, after(later)?.id ?? null)];
  }
  if (second.entry && first.has("first") && second.follows("onward")) return [put(list, first, second.entry.id)];
  const anchor = [second, first].find(({ entry, follows }) => entry && follows(["before", "after", "from"]));
  if (!anchor?.entry) return undefined;
  const item = anchor === first ? second : first;
  return [put(list, item, (anchor.follows("before") ? anchor.entry : after(anchor.entry, item.entry))?.id ?? null)];
}

/** Where an item is to stand in a route, if its own words say so. */
function placeOf({ list, entries }: List, { entry, has, follows, isDestination }: ListItem): Place {
  if (!list.order) return undefined;
  if (has("first")) return entries.filter((other) => other !== entry)[Number(list.order.keepsFirst)]?.id ?? null;
  return has("last") || (!entry && (isDestination || follows("onward"))) ? null : undefined;
}

/** The entry that a new item takes the place of: the one asked about, or one that it corrects or is a variant of. */
function entryVariedBy(editing: Editing, item: ListItem): Entry | undefined {
  const { reading, scope, items, entries, list, key: field } = editing;
  if (item.has("another") && !item.has("correction")) return undefined;
  const asked = entries.find((entry) => scope.asked.includes(pathOf(entry, field)));
  if (asked && item === items[0]) return asked;
  if (item.entry) return undefined;
  // "Desks and chairs" left two entries in doubt, and one answer may settle both.
  const mayBeItem = (value: Json) => item.key.readings.some((own) => isSame(own, value));
  const doubted = entries.find(
    (entry) =>
      entry[field] === undefined && entry !== asked && scope.run?.doubts[pathOf(entry, field)]?.some(mayBeItem),
  );
  if (doubted) return doubted;
  const isCorrection = item.has(["instead", "replace"]) || reading.has("correction");
  if (list.order) {
    if (item.follows("from")) return entries[0];
    if (isCorrection && item.follows("via")) return entries.length === 3 ? entries[1] : undefined;
    return isCorrection && (item.isDestination || entries.length <= 2) ? entries.at(-1) : undefined;
  }
  if (items.length > 1) return undefined;
  const nounOf = (value: Json = {}) => stemsOf(reading.parsed, `${labelOf(list.fields[field], value)}`).at(-1);
  const filled = entries.filter((entry) => entry[field] !== undefined);
  const alike = filled.findLast((entry) => nounOf(entry[field]) === nounOf(item.key.readings[0]));
  if (item.key.isModifier && !item.key.isInexact) return alike;
  return isCorrection ? (alike ?? (entries.length === 1 ? filled[0] : undefined)) : undefined;
}

/** "Drop Vienna", "no lamps", "take the lamp off", and the Munich of "drop Vienna and Munich". */
function isRemoved({ reading, items }: Editing, item: ListItem): boolean {
  const { key, entry, has } = item;
  if (has("remove") || (entry && (reading.before("without", key) || reading.after("away", key)))) return true;
  const isOnlyListed = ({ entry, fields, key, has }: ListItem) =>
    entry && fields.size === 0 && reading.wordsAfter(key) <= 1 && !has(["remove", "another", "with", "keep", "only"]);
  const head = items.slice(0, items.indexOf(item)).findLast((one) => !isOnlyListed(one));
  return Boolean(isOnlyListed(item) && head?.has("remove"));
}

function readItem(editing: Editing, item: ListItem): RunProposal[] {
  const { reading, scope, items, entries, list } = editing;
  const { key, entry, fields, has, follows } = item;
  if (key.confidence === "negated") {
    // "Don't remove it" and "I have never been there" ask for nothing.
    if (has("remove") || follows("statement")) return [];
    // "No cabinets" at "Which cabinet?" takes back the entry that only asks that.
    const isOnlyDoubted = (one: Entry) =>
      one[editing.key] === undefined &&
      scope.run?.doubts[pathOf(one, editing.key)]?.every((value) => key.readings.some((own) => isSame(own, value)));
    const unwanted = entry ?? entries.find(isOnlyDoubted);
    if (unwanted && entries.length > 1) return [remove(unwanted, item)];
    return list.order ? [] : proposeOthers(reading, key, scope);
  }
  const isRecounted = countOf(item) && has("correction") && key.confidence === "doubtful";
  if (entry && isRecounted) return update(entry, item);
  if (entry && key.confidence !== "sure") {
    // A summary that comes back unchanged says enough about "my kids love these".
    const isRemark = scope.context.question?.about === "consent" && items.length === 1 && fields.size === 0;
    return isRemark ? [] : [leaveOut(item)];
  }
  if (isRemoved(editing, item)) {
    if (!entry) return [leaveOut(item)];
    return countOf(item) && !key.isModifier ? update(entry, item, -1) : [remove(entry, item)];
  }
  const varied = entryVariedBy(editing, item);
  if (varied) return update(varied, item);
  if (follows("back") && list.order) return [add(editing, item, null)];
  const place = placeOf(editing, item);
  if (place !== undefined) return [put(editing, item, place)];
  if (!entry) return [add(editing, item, undefined)];
  const isMore = reading.after("increase", key) || (has("another") && !has("correction"));
  return update(entry, item, reading.after("decrease", key) ? -1 : isMore ? 1 : undefined);
}

/** Each item is an edit of its own, unless it makes one with the next. */
export function readEdits(editing: Editing): RunProposal[] {
  const { items, entries, list } = editing;
  const edits: RunProposal[] = [];
  const waiting = [...items];
  for (let item = waiting.shift(); item; item = waiting.shift()) {
    const [next] = waiting;
    const pair = next && (readReplacement(item, next) ?? (list.order && readReordering(editing, item, next)));
    if (pair) waiting.shift();
    edits.push(...(pair ?? readItem(editing, item)));
  }
  // "Only the lamp" drops all else, where "only 2 lamps" is a count.
  const only = items.find(({ entry, fields, follows }) => entry && fields.size === 0 && follows("only"));
  const others = entries.filter((entry) => !items.some((item) => item.entry === entry));
  return only?.key.confidence === "sure" && edits.length === 0 ? others.map((entry) => remove(entry, only)) : edits;
}

/** A route may be given whole, and then replaces the list. A bare "and back" leads to where it began. */
function readRoute(editing: Editing, within: Span): RunProposal[] {
  const { reading, items, entries, name, key } = editing;
  const quote = reading.quote(within);
  const isWhole = entries.length === 0 || isWholeRoute(items, entries);
  const wanted = items.filter(({ key, follows }) => key.confidence !== "negated" && !follows("remove"));
  const route = isWhole ? inOrderOfTravel(wanted) : [];
  const edits = isWhole
    ? [...entries.map((entry) => remove(entry, { quote })), ...route.map((item) => add(editing, item, null))]
    : readEdits(editing);

  const stops = isWhole ? route.map((item) => item.key.readings) : entries.map((entry) => [entry[key] ?? null]);
  const returns = reading.has(["back", "roundTrip"], within) && !items.some((item) => reading.before("back", item.key));
  const [readings] = stops;
  if (!returns || !readings || isSame(readings, stops.at(-1))) return edits;
  return [...edits, { type: "add", quote, slot: name, fields: { [key]: { readings } }, before: null }];
}

/** A value with no item is for the entry that was asked about, or for each, or else for the one that it corrects: "3, not 2". */
function readStrays({ reading, scope, entries }: Editing, strays: readonly Binding[]): RunProposal[] {
  const placed = strays.flatMap((field) => {
    const holders = isAskedFor(scope, field.slot) ? [] : entries.filter((entry) => entry[field.slot] !== undefined);
    const isCorrected = (entry: Entry) =>
      reading.parsed.dismissed.some(({ readings }) => isSame(readings, [entry[field.slot]]));
    const corrected = holders.some(isCorrected) ? holders.filter(isCorrected) : holders;
    const meant = reading.has("each", reading.clauseOf(field)) ? entries : corrected.slice(-1);
    return meant.length > 0 ? meant.map((entry) => ({ ...field, slot: pathOf(entry, field.slot) })) : [field];
  });
  return proposeValues(reading, placed, scope);
}

export function proposeListEdits(reading: Reading, within: Span, all: Binding[], scope: Scope, holder: ListSlot) {
  const list = { ...holder, entries: entriesIn(scope.run, holder) };
  const bindings = all.filter(({ slot }) => Object.hasOwn(holder.list.fields, slot));
  const { items, strays } = gatherItems(reading, bindings, list);
  // Beside an item that is plainly asked for, one in a story is not: "the old chairs are falling apart".
  const hasSure = items.some(({ key }) => key.confidence === "sure");
  // Nor does the "office" of "the office is shut" ask for an office chair, once the list has its items.
  const isFilled = list.entries.length > 0 && !isAskedFor(scope, list.key);
  const isPassing = ({ key, fields, entry }: ListItem) =>
    key.confidence === "doubtful" &&
    (hasSure
      ? fields.size === 0 || key.isModifier
      : isFilled &&
        key.isModifier &&
        !entry &&
        key.readings.length > 1 &&
        !reading.has("correction", reading.clauseOf(key)));
  // "No oak, then?"
  const isMissed = ({ key, entry }: ListItem) =>
    !entry && key.isModifier && reading.before("without", key) && reading.parsed.text.includes("?");
  const editing = { ...list, reading, scope, items: items.filter((item) => !isPassing(item) && !isMissed(item)) };
  const edits = holder.list.order ? readRoute(editing, within) : readEdits(editing);
  if (items.length === 0) return [...edits, ...readStrays(editing, strays)];
  const passing = items.filter((item) => isPassing(item) && !item.entry && !item.key.isModifier).map(({ key }) => key);
  return [...edits, ...[...passing, ...strays].map(({ phrase }) => leaveOut({ quote: reading.quote(phrase) }))];
}
