import { MODIFIERS } from "./modifiers.ts";
import type { Passage } from "./passage.ts";
import type { Placed, Walk } from "./patterns.ts";

const unreadable = ({ kind }: Placed, at: number, next: number): Placed => ({ kind, readings: [], at, next });

/** The value, or an unreadable one over it and its modifiers. */
function withModifiers(passage: Passage, anchor: Placed, owners: Walk["owners"]): Placed {
  // A bare figure that a question made a time or an amount has the modifiers of a number too.
  const modifiers = [...(MODIFIERS[anchor.kind] ?? []), ...((anchor.weak && MODIFIERS.number) || [])];
  const left: Walk = { passage, anchor, owners, direction: -1 };
  const right: Walk = { passage, anchor, owners, direction: 1 };
  let whole = anchor;
  for (const { before, after } of modifiers) {
    const end = after ? after(right, anchor.next) : anchor.next;
    const start = before && end !== undefined ? before(left, anchor.at) : anchor.at;
    if (start === undefined || end === undefined) continue;
    whole = unreadable(anchor, Math.min(whole.at, start), Math.max(whole.next, end));
  }
  return whole;
}

/** The zone of "2 to 4 pm EST" is that of both times. */
function belongTogether(passage: Passage, first: Placed, second: Placed): boolean {
  if (second.at < first.next) return true;
  const areTimes = first.kind === "time" && second.kind === "time";
  const hasUnreadable = first.readings.length === 0 || second.readings.length === 0;
  return areTimes && hasUnreadable && passage.afterJoiner(first.at, first.next) === second.at;
}

/** Replaces the values that are only a part of an expression by one unreadable value over all of it. */
export function wholeValues(passage: Passage, parts: readonly Placed[]): Placed[] {
  const owners = new Array<Placed | undefined>(passage.tokens.length);
  for (const part of parts) owners.fill(part, part.at, part.next);

  const wholes: Placed[] = [];
  for (const part of parts) {
    let whole = withModifiers(passage, part, owners);
    for (let last = wholes.at(-1); last && belongTogether(passage, last, whole); last = wholes.at(-1)) {
      whole = unreadable(
        whole.kind === "time" ? whole : last,
        Math.min(last.at, whole.at),
        Math.max(last.next, whole.next),
      );
      wholes.pop();
    }
    wholes.push(whole);
  }
  return wholes;
}
