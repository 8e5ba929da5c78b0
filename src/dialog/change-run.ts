import type { LeftOut, ListCommand, RunCommand, ValueCommand } from "../agent/commands.ts";
import type { Run } from "../agent/run.ts";
import { fixedWrites } from "../agent/run.ts";
import { listsIn, locate, pathOf, valueAt, valuesIn } from "../agent/slots/paths.ts";
import type { Slots } from "../agent/slots/slot.ts";
import { holdsSubject } from "../agent/slots/slot.ts";
import { isObject, isSame } from "../values/json.ts";
import { addEntry, entryAbout, holderOf, mergeTwin, put, relocateEntry, resolvePath } from "./lists.ts";

const MAX_WISHES = 12;
const MAX_DEFERRED = 4;

/** "revised" means that something the customer had given is now different, and "fixed" that a write rests on it. */
export type Change = "added" | "revised" | "same" | "fixed";

function changeFrom(before: unknown, after: unknown): Change {
  if (isSame(before, after)) return "same";
  return before === undefined ? "added" : "revised";
}

function isFixed(run: Run, ...paths: (string | undefined)[]): boolean {
  return fixedWrites(run)
    .flatMap(({ past }) => Object.entries(past))
    .some(
      ([step, was]) =>
        step.startsWith("slot ") && "value" in was && isObject(was.value) && paths.includes(`${was.value.slot}`),
    );
}

export function markInferred(run: Pick<Run, "inferred">, path: string, isInferred: boolean | undefined): void {
  const others = run.inferred?.filter((other) => other !== path) ?? [];
  if (isInferred || run.inferred) run.inferred = isInferred ? [...others, path] : others;
}

function changeValue(run: Run, slots: Slots, command: ValueCommand): Change {
  const before = valueAt(slots, run, command.slot);
  const after = command.type === "set" ? command.value : undefined;
  if (isFixed(run, command.slot, locate(slots, run, command.slot)?.name))
    return isSame(before, after) ? "same" : "fixed";
  const path = resolvePath(run, slots, command.slot);
  if (!path) return "same";
  const wasInDoubt = run.doubts[path] !== undefined;
  delete run.doubts[path];
  if (command.type === "clear" && run.revision)
    run.revision.cleared = [...new Set([...(run.revision.cleared ?? []), path])];
  run.recalled &&= run.recalled.filter((name) => name !== path);

  // What the slot holds stands until the doubt is settled.
  if (command.type === "doubt") {
    if (command.values.length > 0) run.doubts[path] = command.values;
    // If the slot allows only one of them, that is taken with no question.
    if (command.isInferred) markInferred(run, path, true);
    return before === undefined ? "added" : "revised";
  }
  const { isInferred, otherwise } = command.type === "set" ? command : {};
  put(run, slots, path, after);
  mergeTwin(run, slots, path, !wasInDoubt);
  if (!isSame(before, after) || (isInferred && otherwise)) markInferred(run, path, isInferred);
  // A whole list, as `goTo` hands it over, is read field by field.
  if (isInferred && slots[path]?.list)
    for (const field of valuesIn(slots, run))
      if (locate(slots, run, field.path)?.name === path) markInferred(run, field.path, true);
  if (otherwise || run.fallbacks) run.fallbacks = { ...run.fallbacks, [path]: otherwise ?? [] };
  return changeFrom(before, after);
}

function changeList(run: Run, slots: Slots, command: ListCommand): Change {
  const holder =
    command.type === "add"
      ? listsIn(slots).find(({ name }) => name === command.slot)
      : holderOf(run, slots, command.entry);
  if (!holder) return "same";
  if (isFixed(run, holder.name)) return "fixed";
  const before = run.slots[holder.name];
  if (command.type === "add") {
    const key = command.commands.find(({ slot }) => slot === holder.key);
    const listed = command.once && key?.type === "set" ? entryAbout(run, holder, key.value) : undefined;
    const entry = listed ?? addEntry(run, holder, command.before, command.said);
    for (const field of command.commands.filter((field) => field === key || listed?.[field.slot] === undefined))
      changeValue(run, slots, { ...field, slot: pathOf(entry, field.slot) });
  } else relocateEntry(run, holder, command.entry, command.type === "move" ? command.before : undefined);
  return changeFrom(before, run.slots[holder.name]);
}

export function changeRun(run: Run, slots: Slots, command: Exclude<RunCommand, LeftOut>): Change {
  switch (command.type) {
    // Only the replay can tell whether a wish changes anything.
    case "wish":
      run.wished = (run.wished ?? 0) + 1;
      run.wishes = [...run.wishes, { ...command.wish, id: run.wished }].slice(-MAX_WISHES);
      return "same";
    case "pick": {
      const { key, ids, quantities, isInferred } = command;
      const { ids: before, shown, quantities: said } = run.picks[key] ?? {};
      const made = { ids, shown, quantities: (said ?? quantities) && { ...said, ...quantities } };
      run.picks[key] = { ...(ids.length > 0 ? made : { isContested: true }), consulted: run.wished };
      markInferred(run, key, isInferred);
      return quantities ? "revised" : changeFrom(before, ids);
    }
    case "defer":
      run.revision = { said: [...new Set([...(run.revision?.said ?? []), command.said])].slice(-MAX_DEFERRED) };
      return "added";
    case "add":
    case "remove":
    case "move":
      return changeList(run, slots, command);
    default:
      return changeValue(run, slots, command);
  }
}

/** Drops a value that will not do. The next that the customer named for that case takes its place. */
export function discard(run: Run, slots: Slots, path: string): void {
  put(run, slots, path, run.fallbacks?.[path]?.shift());
  if (holdsSubject(slots[path])) run.rejected = [...new Set([...(run.rejected ?? []), path])];
}
