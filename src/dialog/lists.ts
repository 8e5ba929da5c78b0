import type { ListCommand, RunCommand } from "../agent/commands.ts";
import type { Run } from "../agent/run.ts";
import type { ListSlot } from "../agent/slots/paths.ts";
import { entriesIn, fieldOf, listsIn, locate, pathOf, slotAt } from "../agent/slots/paths.ts";
import type { Entry, Slots } from "../agent/slots/slot.ts";
import { isSame, type Json } from "../values/json.ts";

function store(run: Run, { name, slot, list }: ListSlot, entries: readonly Entry[], said = ""): void {
  const before = run.slots[name];
  if (entries.length === 0) delete run.slots[name];
  else run.slots[name] = list.withEntries(entries, before && slot.holds(before) ? before : undefined, said);
}

function insert(entries: readonly Entry[], entry: Entry, before: string | null): Entry[] {
  const at = entries.findIndex(({ id }) => id === before);
  return entries.toSpliced(at === -1 ? entries.length : at, 0, entry);
}

/** An entry for new values: one that is waiting to be told what it is about, or else a new one. */
export function addEntry(run: Run, holder: ListSlot, before?: string | null, said?: string): Entry {
  const entries = entriesIn(run, holder);
  const vacant = entries.find((entry) => entry[holder.key] === undefined && !run.doubts[pathOf(entry, holder.key)]);
  if (vacant) return vacant;
  // A list that another run handed over brings its ids along.
  run.entered = Math.max(run.entered ?? 0, ...entries.map(({ id }) => Number(id.slice(1)) || 0)) + 1;
  const entry = { id: `e${run.entered}` };
  const usualPlace = (holder.list.order?.keepsLast && entries.length > 1 && entries.at(-1)?.id) || null;
  store(run, holder, insert(entries, entry, before === undefined ? usualPlace : before), said);
  return entry;
}

/** The entry whose key is this value, or may be. */
export function entryAbout(run: Run, holder: ListSlot, value: Json): Entry | undefined {
  return entriesIn(run, holder).find((entry) =>
    [entry[holder.key], ...(run.doubts[pathOf(entry, holder.key)] ?? [])].some((key) => isSame(key, value)),
  );
}

export function holderOf(run: Run, slots: Slots, entry: string): ListSlot | undefined {
  return listsIn(slots).find((holder) => entriesIn(run, holder).some(({ id }) => id === entry));
}

/** Moves an entry, or without a place removes it. No other entry is touched. */
export function relocateEntry(run: Run, holder: ListSlot, id: string, before?: string | null): void {
  if (before === id) return;
  const entries = entriesIn(run, holder);
  const others = entries.filter((entry) => entry.id !== id);
  const entry = entries.find((entry) => entry.id === id);
  store(run, holder, entry && before !== undefined ? insert(others, entry, before) : others);
}

/** The whole path for a field's bare name, which may take a new entry. Undefined if the path's entry is gone. */
export function resolvePath(run: Run, slots: Slots, path: string): string | undefined {
  const place = locate(slots, run, path);
  if (!place) return path;
  const entry = place.entry ?? (fieldOf(path) === path ? addEntry(run, place) : undefined);
  return entry && pathOf(entry, fieldOf(path));
}

/** Stores or removes the value at a whole path. */
export function put(run: Run, slots: Slots, path: string, value: Json | undefined): void {
  const place = locate(slots, run, path);
  if (place) {
    const changed = (entry: Entry): Entry => ({ ...entry, [fieldOf(path)]: value });
    store(
      run,
      place,
      entriesIn(run, place).map((entry) => (entry.id === place.entry?.id ? changed(entry) : entry)),
    );
  } else if (value === undefined) delete run.slots[path];
  else run.slots[path] = value;
}

/** Of two entries that turn out to be about one item, one that has nothing else yet goes. One that `isNew` is about to get more. */
export function mergeTwin(run: Run, slots: Slots, path: string, isNew: boolean): void {
  const place = locate(slots, run, path);
  if (!place?.entry || place.list.order || fieldOf(path) !== place.key || !place.list.fields[place.key]?.catalog)
    return;
  const { entry, key } = place;
  const twins = entriesIn(run, place).filter((other) => entry[key] !== undefined && isSame(other[key], entry[key]));
  const isBare = (one: Entry) =>
    Object.keys(place.list.fields).every((field) => field === key || one[field] === undefined);
  const bare = twins.length > 1 ? twins.find((twin) => (!isNew || twin.id !== entry.id) && isBare(twin)) : undefined;
  if (bare) relocateEntry(run, place, bare.id);
}

/** Values that were stored before a deploy gathered their slots into a list become its first entry. */
export function adoptFields(run: Run, slots: Slots): void {
  for (const field of listsIn(slots).flatMap(({ list }) => Object.keys(list.fields))) {
    const [value, doubts] = [run.slots[field], run.doubts[field]];
    const path = (value !== undefined || doubts) && resolvePath(run, slots, field);
    if (!path) continue;
    delete run.slots[field];
    delete run.doubts[field];
    put(run, slots, path, value);
    if (doubts) run.doubts[path] = doubts;
  }
}

/** Forgets what was kept about entries that are gone, or a run would grow with every change of mind. */
export function dropStalePaths(run: Run, slots: Slots): void {
  function isStale(path: string): boolean {
    const place = path !== fieldOf(path) && locate(slots, run, path);
    return Boolean(place && !place.entry);
  }
  for (const byPath of [run.doubts, run.fallbacks ?? {}])
    for (const path of Object.keys(byPath).filter(isStale)) delete byPath[path];
  run.inferred &&= run.inferred.filter((path) => !isStale(path));
}

/** "Make that 0" takes an entry off its list. */
export function removalBy(run: Run, slots: Slots, command: RunCommand): ListCommand | undefined {
  const isNone = command.type === "set" && command.value === 0 && slotAt(slots, command.slot)?.countsItem;
  const entry = isNone && locate(slots, run, command.slot)?.entry;
  return entry ? { type: "remove", entry: entry.id } : undefined;
}
