import { fingerprint } from "../values/fingerprint.ts";
import { isObject } from "../values/json.ts";
import type { GoTo } from "./flow.ts";
import type { Run } from "./run.ts";
import { entriesIn, listsIn } from "./slots/paths.ts";
import type { Slots } from "./slots/slot.ts";
import type { Press } from "./surface.ts";

/** What a button acts on: the present choice and lists, or what the entries that it names are about. Once that differs, it is stale. */
export function targetOf(slots: Slots, run: Run, press: Exclude<Press, GoTo>): string {
  if ("pick" in press) {
    const listed = listsIn(slots).map((holder) => entriesIn(run, holder).map((entry) => entry[holder.key] ?? null));
    return fingerprint([run.picks[press.pick]?.label ?? null, listed]);
  }
  const ids: unknown[] = isObject(press.edit) ? Object.values(press.edit) : [];
  const holder = listsIn(slots).find(({ name }) => name === press.slot);
  const named = holder ? entriesIn(run, holder).filter(({ id }) => ids.includes(id)) : [];
  return fingerprint(Object.fromEntries(named.map((entry) => [entry.id, entry[holder?.key ?? ""]])));
}
