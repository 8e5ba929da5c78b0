import type { Turn } from "../../agent/turn/turn.ts";
import { scopeOf } from "../../agent/turn/turn.ts";
import type { MemoryEntry } from "../../protocol/memory.ts";
import { phraseFinder } from "../../values/phrase-finder.ts";
import { overlaps, type Span } from "../../values/span.ts";
import { wordsOf } from "../../values/words.ts";
import { entriesInForce, standingOf } from "./ladder.ts";

const MAX_MATCHES = 16;

/** Words of a message whose meaning has been learnt. */
export type Recollection = Span & Pick<MemoryEntry, "meaning" | "label">;

// A store hands out the same array until something changes, so each is indexed once.
const finders = new WeakMap<readonly MemoryEntry[], ReturnType<typeof phraseFinder<MemoryEntry>>>();

function finderOf(entries: readonly MemoryEntry[]) {
  const finder = finders.get(entries) ?? phraseFinder(entries.map((entry) => [entry.phrase, entry] as const));
  finders.set(entries, finder);
  return finder;
}

export async function recall(turn: Turn, text: string): Promise<Recollection[]> {
  const { host, state, trace } = turn;
  const mayHaveOwn = state.customer !== undefined || state.hasTaught;
  const scopes = mayHaveOwn ? [null, scopeOf(turn)] : [null];
  const known = (await Promise.all(scopes.map((scope) => host.memory.entries(host.agent.name, scope)))).filter(
    ({ length }) => length > 0,
  );
  if (known.length === 0) return [];

  const words = wordsOf(text);
  const matches = known
    .flatMap((entries) => finderOf(entries)(words))
    .slice(0, MAX_MATCHES)
    .flatMap(({ start, end, meanings }) => entriesInForce(meanings).map((entry) => ({ ...entry, start, end })));
  // Where phrases overlap the ladder decides too, and only then their length.
  const held: typeof matches = [];
  for (const match of matches.sort((a, b) => standingOf(b) - standingOf(a) || b.phrase.length - a.phrase.length)) {
    if (!held.some((other) => overlaps(other, match))) held.push(match);
  }
  const meant = held.filter(({ meaning }) => meaning.kind !== "nothing");
  trace.because.push(...meant.map(({ rank, phrase, label }) => `memory (${rank}) "${phrase}": ${label}`));
  return meant;
}
