import type { Proposed, RunProposal } from "../../agent/proposal.ts";
import { entriesIn, pathOf } from "../../agent/slots/paths.ts";
import type { Entry, Stop } from "../../agent/slots/slot.ts";
import { isSame } from "../../values/json.ts";
import type { Span } from "../../values/span.ts";
import type { Scope } from "../context.ts";
import { placeDetails, type Route, type Waypoint } from "./journey-details.ts";
import { inOrderOfTravel, isSamePlace, isWholeRoute, itemsOf, type List, type ListItem } from "./list-items.ts";
import { add, readEdits } from "./lists.ts";
import { nearbyItems } from "./nearby.ts";
import type { Reading } from "./reading.ts";
import { isLocated, type Journey, TRAVEL_DAY } from "./route-roles.ts";
import type { Binding } from "./term.ts";
import { proposedOf } from "./values.ts";

// A journey is a route with days. Its way back is an entry of its own, which follows the first.

const roleIs = (role: Stop["role"]): Record<string, Proposed> => (role ? { role: { readings: [role] } } : {});

/** Whether the first place of a new route is where it starts, or only the first that is visited. */
function roleOfFirst(reading: Reading, { key, follows, isDestination }: ListItem, next?: ListItem): Stop["role"] {
  const leadsOn = next?.isDestination && reading.wordsBetween(key, next.key) === 1 && !isDestination;
  if (follows("from") || leadsOn) return "start";
  return isDestination || isLocated(reading, key) || reading.before(["via", "visit"], key)
    ? "stop"
    : reading.after("to", key) && "start";
}

/** "And back" adds the way back, and "one way" or "no return flight" takes it away. */
function wantsWayBack(reading: Reading, within: Span, items: readonly ListItem[]): boolean | undefined {
  if (reading.has("oneWay", within)) return false;
  const cues = reading.cuesOf(["back", "roundTrip"], within);
  if (cues.some((cue) => reading.before("negation", cue, 3) ?? reading.before(["without", "remove"], cue, 1)))
    return false;
  // "Back to Graz" names a place of its own, and "back to the first hotel" none.
  const { words, situation } = reading.parsed;
  const leadsOn = (cue: Span) =>
    items.some(({ key }) => reading.isJustBefore(cue, key)) ||
    situation.language.dialog.cues.to.includes(words.find(({ end }) => end === cue.end)?.text ?? "");
  return cues.some((cue) => !leadsOn(cue)) || undefined;
}

/** "Remove the hotel in Vienna" and "drop a night in Vienna" keep the stop. */
function keptIfOnlyTrimmed(reading: Reading, item: ListItem, all: readonly Binding[]): ListItem {
  const isTrimmed = all.some(
    (detail) =>
      (detail.shift || detail.readings[0] === false) &&
      detail.end <= item.key.start &&
      reading.wordsBetween(detail, item.key) <= 1,
  );
  if (!isTrimmed || !isLocated(reading, item.key)) return item;
  return {
    ...item,
    has: (cues) => cues !== "remove" && item.has(cues),
    follows: (cues) => cues !== "remove" && item.follows(cues),
  };
}

/** The stages that the route will have, in the order of travel, and the edits that lead there. */
function readWaypoints(reading: Reading, list: List, items: ListItem[], scope: Scope, quote: string) {
  const { entries } = list;
  const wanted = items.filter(({ key, follows }) => key.confidence !== "negated" && !follows("remove"));
  const isWhole = entries.length === 0 || isWholeRoute(items, entries);
  const [only, second] = entries;
  if (isWhole) {
    const route = inOrderOfTravel(wanted);
    const edits = entries.map(({ id }): RunProposal => ({ type: "remove", quote, entry: id }));
    const waypoints = route.map((item, at): Waypoint => {
      const proposal = add(list, item, null);
      if (proposal.type !== "add") return { item };
      if (at === 0) Object.assign(proposal.fields, roleIs(roleOfFirst(reading, item, route[1])));
      edits.push(proposal);
      return { item, fields: proposal.fields };
    });
    return { waypoints, edits, isWhole };
  }

  // "We start in Munich" cuts off what led there.
  const home = wanted.find(({ key, entry }) => entry && entry !== only && reading.before("origin", key, 1));
  if (home?.entry && wanted.every((item) => isSamePlace(item, home) || item.entry === only)) {
    const at = entries.indexOf(home.entry);
    const edits: RunProposal[] = [
      ...entries.slice(0, at).map(({ id }) => ({ type: "remove" as const, quote, entry: id })),
      { type: "set", quote, slot: pathOf(home.entry, "role"), value: { readings: ["start"] } },
    ];
    return { waypoints: entries.slice(at).map((entry): Waypoint => ({ entry })), edits, isWhole };
  }

  // What follows a lone start is where it leads to.
  const isOpenEnded = only && !second && only.role !== "stop";
  const origin = only?.role === "stop" ? wanted.find(({ follows, entry }) => !entry && follows("from")) : undefined;
  const edited = items.filter((item) => item !== origin && !(item.follows("back") && item.entry === only));
  const edits =
    isOpenEnded && !items.some(({ follows }) => follows("from"))
      ? inOrderOfTravel(wanted.filter(({ entry }) => !entry)).map((item) => add(list, item, null))
      : readEdits({ ...list, reading, scope, items: edited });
  if (origin && only) edits.unshift(add(list, origin, only.id));
  const isKept = ({ id }: Entry) => !edits.some((edit) => edit.type === "remove" && edit.entry === id);
  const isRenamed = (entry: Entry, { key }: ListItem) =>
    edits.some(
      (edit) => edit.type === "set" && edit.slot === pathOf(entry, list.key) && isSame(edit.value, proposedOf(key)),
    );
  const waypoints = entries
    .filter(isKept)
    .map((entry): Waypoint => ({ entry, item: items.find((item) => item.entry === entry || isRenamed(entry, item)) }));
  for (const edit of edits) {
    if (edit.type !== "add") continue;
    const item = items.find(({ key }) => isSame(edit.fields[list.key], proposedOf(key)));
    if (edit.before === undefined) edit.before = second ? entries.at(-1)?.id : null;
    const at = waypoints.findIndex(({ entry }) => entry && entry.id === edit.before);
    waypoints.splice(at === -1 ? waypoints.length : at, 0, { item, fields: edit.fields });
  }
  return { waypoints, edits, isWhole };
}

/** With no place named, "a hotel for 3 nights" is for the one that was just talked of, or else waits in an entry of its own. */
function proposeWithoutPlace(
  { reading, scope, journey }: Pick<Route, "reading" | "scope" | "journey">,
  all: Binding[],
  returns?: boolean,
): RunProposal[] {
  const { key, name, list } = journey;
  const details = all.filter(
    ({ slot, confidence, shift }) => slot !== key && list.fields[slot] && confidence === "sure" && !shift,
  );
  const fields = Object.fromEntries(details.map((detail) => [detail.slot, proposedOf(detail)]));
  if (details.length === 0 && !returns) return [];
  const { catalog } = list.fields[key] ?? {};
  const [place, other] = catalog && !returns ? nearbyItems(catalog, scope.context, undefined).current : [];
  if (!place || other)
    return [
      {
        type: "add",
        quote: reading.quote(reading.whole),
        slot: name,
        fields: { ...fields, ...roleIs(returns ? "return" : undefined) },
      },
    ];
  const { [TRAVEL_DAY]: travelDay, ...own } = fields;
  const entries = [{ ...own, ...roleIs("stop") }, ...(travelDay ? [{ travelDay, ...roleIs("return") }] : [])];
  return entries.map((entry) => ({
    type: "add",
    quote: reading.quote(reading.whole),
    slot: name,
    fields: { [key]: { readings: [place] }, ...entry },
  }));
}

export function proposeJourneyEdits(reading: Reading, within: Span, all: Binding[], scope: Scope, journey: Journey) {
  const { key, name } = journey;
  const quote = reading.quote(within);
  const held = entriesIn(scope.run, journey).filter(
    (entry) => entry[key] !== undefined || scope.run?.doubts[pathOf(entry, key)],
  );
  const waiting = entriesIn(scope.run, journey).find((entry) => !held.includes(entry));
  const wayBack = held.find(({ role }) => role === "return");
  const list = { ...journey, entries: held.filter((entry) => entry !== wayBack) };
  const places = all.filter(({ slot, isNarrowed }) => slot === key && !isNarrowed);
  // Beside a route that is plainly asked for, a place in a story is no stop.
  const isTold = (place: Binding) =>
    place.confidence === "doubtful" && places.filter(({ confidence }) => confidence === "sure").length > 1;
  for (const place of places)
    if (scope.isRequest && place.confidence === "doubtful" && !isTold(place) && places.length === 1)
      place.confidence = "sure";
  const items = itemsOf(
    reading,
    places.filter((place) => !isTold(place)),
    list,
  ).map((item) => keptIfOnlyTrimmed(reading, item, all));
  const { waypoints, edits, isWhole } = readWaypoints(reading, list, items, scope, quote);
  if (waypoints.length === 0)
    return proposeWithoutPlace({ reading, scope, journey }, all, wantsWayBack(reading, within, items));
  const remove = ({ id }: Entry): RunProposal => ({ type: "remove", quote, entry: id });
  if (items.length === 0 && reading.has("direct", within))
    edits.push(...waypoints.splice(1, waypoints.length - 2).flatMap(({ entry }) => (entry ? remove(entry) : [])));

  const placeOf = ({ item, entry }: Waypoint = {}) => item?.key.readings ?? (entry ? [entry[key] ?? null] : undefined);
  const [first, last] = [waypoints[0], waypoints.at(-1)];
  const endsAtStart = waypoints.length > 2 && last?.fields && isSame(placeOf(first), placeOf(last));
  const namesStart = items.some((item) => item.follows("back") && item.entry && item.entry === first?.entry);
  const isWanted = wantsWayBack(reading, within, items) ?? (namesStart || undefined);
  const endsElsewhere = !endsAtStart && last !== first && last?.fields && last.item?.follows("back");
  let back: Waypoint | undefined = wayBack && { entry: wayBack };
  if (wayBack && (isWanted === false || endsAtStart || endsElsewhere)) {
    edits.unshift(remove(wayBack));
    back = undefined;
  }
  if (endsAtStart) {
    Object.assign(last.fields ?? {}, roleIs("return"));
    back = waypoints.pop();
  } else if (endsElsewhere) back = waypoints.pop();
  for (const edit of edits)
    if ("before" in edit && edit.before === null && back?.entry && !isWhole) edit.before = back.entry.id;
  if (isWhole && back?.entry) edits.push({ type: "move", quote, entry: back.entry.id, before: null });

  function goBack(): Waypoint | undefined {
    const readings = placeOf(first);
    if (back || !readings || isWanted === false) return back;
    const fields = { [key]: { readings }, ...roleIs("return") };
    edits.push({ type: "add", quote, slot: name, fields, before: null });
    back = { fields };
    return back;
  }
  if (isWanted) goBack();
  if (waiting) {
    const { id: _, role, travelDay, ...values } = waiting;
    const fieldsOf = (some: object) =>
      Object.fromEntries(
        Object.entries(some)
          .filter(([, value]) => value !== undefined)
          .map(([field, value]) => [field, { readings: [value] }]),
      );
    edits.unshift(remove(waiting));
    Object.assign(waypoints.at(-1)?.fields ?? {}, fieldsOf(values));
    if (role === "return" || travelDay) Object.assign(goBack()?.fields ?? {}, fieldsOf({ travelDay }));
  }
  const told = places
    .filter(isTold)
    .map((place): RunProposal => ({ type: "leftOut", quote: reading.quote(place.phrase) }));
  const details = placeDetails({ reading, scope, journey, waypoints, items, goBack, back: () => back }, all);
  return [...edits, ...details, ...told];
}
