import type { Proposed, RunProposal } from "../../agent/proposal.ts";
import { daysOf } from "../../agent/slots/date.ts";
import { pathOf } from "../../agent/slots/paths.ts";
import type { Entry } from "../../agent/slots/slot.ts";
import { addDays } from "../../values/calendar.ts";
import { isSame } from "../../values/json.ts";
import type { Scope } from "../context.ts";
import type { ListItem } from "./list-items.ts";
import type { Reading } from "./reading.ts";
import { backCueOf, endsRange, isLocated, type Journey, TRAVEL_DAY } from "./route-roles.ts";
import type { Binding } from "./term.ts";
import { proposedOf } from "./values.ts";

// Gives each count, day and yes or no of a message to the stop of the journey that it is about.

/** A stop as the route has it (`entry`), or as it is about to be added (`fields`). `item` is where the message names it. */
export type Waypoint = { item?: ListItem | undefined; entry?: Entry; fields?: Record<string, Proposed> };

export interface Route {
  reading: Reading;
  scope: Scope;
  journey: Journey;
  /** Without the way back. */
  waypoints: readonly Waypoint[];
  items: readonly ListItem[];
  back(): Waypoint | undefined;
  /** Adds the way back if there is none. */
  goBack(): Waypoint | undefined;
}

const COUNT = "count";
/** In words: "2 nights at a hotel in Rome". */
const REACH = 4;

const has = ({ entry, fields }: Waypoint, field: string) => Boolean(fields?.[field] ?? entry?.[field]);

/** The stop that a value leads up to, as in "2 nights in Rome", or else the one that it follows in its clause. */
function waypointBeside({ reading, waypoints, items }: Route, value: Binding, mustLead = false): Waypoint | undefined {
  const clause = reading.clauseOf(value);
  // In "Venice after Vienna for two nights", Vienna only gives the place.
  const near = items.filter(
    ({ key }) =>
      reading.clauseOf(key) === clause && key.confidence !== "negated" && !reading.before(["before", "after"], key),
  );
  const [before, after] = [
    near.findLast(({ key }) => key.end <= value.start),
    near.find(({ key }) => key.start >= value.end),
  ];
  const between = after ? reading.wordsBetween(value, after.key) : REACH + 1;
  const leads = after && between <= REACH && (isLocated(reading, after.key) || (between === 0 && !before));
  const isAdjacent = before && reading.isJustBefore(before.key, value);
  // In a clause with no place, it is for the last one named if the route goes on from there, or in "Paris (2 nights)".
  const named = items.findLast(({ key }) => key.end <= value.start && key.confidence !== "negated");
  const isAside = named && reading.parsed.text.slice(named.key.end, value.start).trim() === "(";
  const earlier = near.length === 0 && (isAside || named !== items.at(-1)) ? named : undefined;
  const item = leads ? after : mustLead && !isAdjacent ? earlier : (before ?? after ?? earlier);
  const isIt = (waypoint: Waypoint) => item && isSame(waypoint.item?.key.readings, item.key.readings);
  return waypoints.find((waypoint) => waypoint.item === item && item) ?? waypoints.findLast(isIt);
}

export function placeDetails(route: Route, all: readonly Binding[]): RunProposal[] {
  const { reading, scope, journey, waypoints } = route;
  const proposals: RunProposal[] = [];
  const given = new Set<Waypoint>();
  const destination = waypoints.at(-1);
  const isStayedAt = ({ key }: ListItem) => isLocated(reading, key) || reading.before("visit", key);
  const isStart = (waypoint: Waypoint) =>
    waypoint === waypoints[0] &&
    waypoints.length > 1 &&
    !(waypoint.item && isStayedAt(waypoint.item) && !waypoint.item.follows("from"));
  const asked = (field: string) => waypoints.find(({ entry }) => entry && scope.asked.includes(pathOf(entry, field)));
  const start = all.find(({ slot, confidence }) => slot === journey.startsOn && confidence !== "negated");

  function put(waypoint: Waypoint | undefined, field: string, value: Proposed, { phrase }: Binding): void {
    const quote = reading.quote(phrase);
    if (waypoint && field === COUNT && given.has(waypoint) && !reading.has("correction"))
      proposals.push({ type: "leftOut", quote });
    // A new stop has nothing for "one more night" to add to.
    else if (waypoint?.fields && "shift" in value) proposals.push({ type: "leftOut", quote });
    else if (waypoint?.fields) waypoint.fields[field] = value;
    else if (waypoint?.entry) proposals.push({ type: "set", quote, slot: pathOf(waypoint.entry, field), value });
    else proposals.push({ type: "leftOut", quote });
    if (waypoint && field === COUNT) given.add(waypoint);
  }

  /** A way back that has no day of its own lies some nights after the last stop. */
  function putLength(days: number, binding: Binding): void {
    const back = route.goBack();
    const [first] = start?.readings ?? [scope.run?.slots[journey.startsOn]];
    if (back?.entry && has(back, TRAVEL_DAY) && binding.shift) put(back, TRAVEL_DAY, proposedOf(binding), binding);
    else if (back?.entry && binding.shift && days !== 0) put(destination, COUNT, { shift: { by: days } }, binding);
    else if (typeof first === "string" && !waypoints.some((waypoint) => has(waypoint, COUNT)))
      put(back, TRAVEL_DAY, { readings: [addDays(first, days)] }, binding);
    else put(destination, COUNT, { readings: [days] }, binding);
  }

  function putCount(binding: Binding): void {
    const [count] = binding.readings;
    const isLength = typeof count === "number" && !binding.shift && reading.before(["back", "roundTrip"], binding, 1);
    if (isLength && !reading.has("roundTrip", isLength)) {
      putLength(count, binding);
      return;
    }
    if (reading.after("everyStop", binding) ?? reading.before("everyStop", binding, 2)) {
      for (const waypoint of waypoints) if (!isStart(waypoint)) put(waypoint, COUNT, proposedOf(binding), binding);
      return;
    }
    const beside = waypointBeside(route, binding);
    // The 2 of "one of us dropped out, so just 2" may count anything.
    if (!binding.hasUnit && !beside && !asked(COUNT) && (!reading.isExplained() || reading.before("below", binding))) {
      put(undefined, COUNT, proposedOf(binding), binding);
      return;
    }
    const holder = route.items.length === 0 ? waypoints.findLast((waypoint) => has(waypoint, COUNT)) : undefined;
    const isTaken = beside && given.has(beside) && !reading.has("correction");
    // "Add 2 nights in Rome" adds them to those that Rome has.
    const adds =
      beside?.entry && typeof count === "number" && reading.before("another", binding) && !reading.has("correction");
    const waypoint = beside && !isStart(beside) && !isTaken ? beside : (asked(COUNT) ?? holder ?? destination);
    const more = binding.shift && "by" in binding.shift ? binding.shift.by : 0;
    if (more > 0 && waypoint && !has(waypoint, COUNT)) put(waypoint, COUNT, { readings: [more] }, binding);
    else put(waypoint, COUNT, adds && !binding.shift ? { shift: { by: count } } : proposedOf(binding), binding);
  }

  function putDay(binding: Binding): void {
    const previous = all.findLast(
      ({ slot, end }) => (slot === TRAVEL_DAY || slot === journey.startsOn) && end <= binding.start,
    );
    const beside = waypointBeside(route, binding);
    const cue = backCueOf(reading, binding);
    const isBack = cue && !reading.has("until", cue);
    const isEnd = !isBack && (cue || endsRange(reading, previous, binding));
    const next = beside && waypoints[waypoints.indexOf(beside) + 1];
    const days = binding.shift && daysOf(binding.shift);
    if (days !== undefined) {
      const before = beside && waypoints[waypoints.indexOf(beside) - 1];
      const back = route.back()?.entry;
      if (isBack || (back && scope.asked.includes(pathOf(back, TRAVEL_DAY)))) putLength(days, binding);
      else if (before && !has(before, COUNT) && !isStart(before)) put(before, COUNT, { readings: [days] }, binding);
      else put(undefined, COUNT, proposedOf(binding), binding);
      return;
    }
    // The end of "Vienna 10 to 12 March, Rome 12 to 15" is the day on which the next leg is flown.
    const onward = isEnd ? (beside && !isStart(beside) ? next : undefined) : beside && isStart(beside) ? next : beside;
    const named =
      route.back()?.item && reading.clauseOf(route.back()?.item?.key ?? binding) === reading.clauseOf(binding);
    put((isBack || named ? undefined : onward) ?? route.goBack(), TRAVEL_DAY, proposedOf(binding), binding);
  }

  /** Beside no stop, a no is for all of them, and a yes for those where the customer stays. */
  function putOther(binding: Binding): void {
    const { slot, readings } = binding;
    const beside = waypointBeside(route, binding, true);
    const back = route.back();
    const stays = waypoints.filter(
      (waypoint, at) => has(waypoint, COUNT) || has(waypoints[at + 1] ?? back ?? {}, TRAVEL_DAY),
    );
    const holders = stays.filter(({ entry }) => entry?.[slot] !== false);
    const isAdded = reading.before("with", binding, 2) || holders.length === 0;
    const some = readings[0] === false ? waypoints : stays.length === 0 ? [destination] : isAdded ? stays : holders;
    for (const waypoint of beside && !isStart(beside) ? [beside] : some)
      put(waypoint, slot, proposedOf(binding), binding);
  }

  const details = all.filter(
    ({ slot, confidence }) => slot !== journey.key && journey.list.fields[slot] && confidence !== "negated",
  );
  for (const binding of details) if (binding.slot === COUNT) putCount(binding);
  for (const binding of details) if (binding.slot === TRAVEL_DAY) putDay(binding);
  for (const binding of details) if (binding.slot !== COUNT && binding.slot !== TRAVEL_DAY) putOther(binding);

  // "A day later" moves the whole journey, and "leave a day later" only its start.
  const startNames = scope.slots[journey.startsOn]?.names ?? [];
  const isOnlyStart = start && reading.parsed.words.some(({ text }) => startNames.includes(text));
  if (start?.shift && !isOnlyStart && !details.some(({ slot }) => slot === TRAVEL_DAY))
    for (const waypoint of [...waypoints, route.back() ?? {}])
      if (waypoint.entry?.[TRAVEL_DAY]) put(waypoint, TRAVEL_DAY, proposedOf(start), start);
  return proposals;
}
