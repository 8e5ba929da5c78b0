import type { MemoryEntry } from "../../protocol/memory.ts";

const RANKS: readonly MemoryEntry["rank"][] = ["inferred", "confirmed", "operator"];

export const precedenceOf = ({ rank, scope }: MemoryEntry) => RANKS.indexOf(rank) * 2 + Number(scope !== null);

/**
 * The entry that holds for each phrase, among those that apply to one customer, given oldest first: the highest rank,
 * then the customer's own, then the newest. No entry ever overwrites another, so undoing one restores the one before.
 */
export function entriesInForce<Entry extends MemoryEntry>(entries: readonly Entry[]): Entry[] {
  const byPhrase = new Map<string, Entry>();
  for (const entry of entries) {
    const rival = byPhrase.get(entry.phrase);
    if (!rival || precedenceOf(entry) >= precedenceOf(rival)) byPhrase.set(entry.phrase, entry);
  }
  return [...byPhrase.values()];
}
