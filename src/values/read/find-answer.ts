import type { Found, ValueKind, ValueKinds } from "../found.ts";
import { keptIn } from "./dismissed.ts";
import { Passage, type ReadingContext } from "./passage.ts";
import { scan } from "./scan.ts";

export { withoutDismissed } from "./dismissed.ts";

/**
 * The values of one kind in a reply to a question that asked for that kind, so a bare "7" can be a time or an
 * amount. It leaves out what the reply dismisses, and lists a value that is said twice once.
 */
export function findAnswer<Kind extends ValueKind>(kind: Kind, text: string, context: ReadingContext): Found<Kind>[] {
  const passage = new Passage(text, context, kind);
  const findings = scan(passage);
  const all = findings.map(({ found }) => found);
  const kept = new Set(keptIn(all, passage));
  const candidates = findings.filter(({ found, unreadable }) => found.kind === kind && !unreadable && kept.has(found));
  const plain = candidates.filter(({ weak }) => !weak);

  const distinct = new Map<string, Found>();
  for (const { found } of plain.length > 0 ? plain : candidates) {
    const key = JSON.stringify(found.readings);
    if (!distinct.has(key)) distinct.set(key, found);
  }
  return [...distinct.values()] as Found<Kind>[];
}

/** The value, if exactly one was found and it has exactly one reading. Anything else calls for a question. */
export function soleReading<Kind extends ValueKind>(found: readonly Found<Kind>[]): ValueKinds[Kind] | undefined {
  const [only] = found;
  return found.length === 1 && only?.readings.length === 1 ? only.readings[0] : undefined;
}
