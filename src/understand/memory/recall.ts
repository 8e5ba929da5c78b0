import type { Turn } from "../../agent/turn/turn.ts";
import { scopeOf } from "../../agent/turn/turn.ts";
import { perLanguage } from "../../languages/index.ts";
import type { MemoryEntry } from "../../protocol/memory.ts";
import { weakMemoize } from "../../values/memoize.ts";
import { lengthOf, overlaps, type Span } from "../../values/span.ts";
import { builtInsOf, hiddenBy } from "./built-in.ts";
import { entryFinder } from "./phrases.ts";
import { entriesInForce, precedenceOf } from "./precedence.ts";

const MAX_MATCHES = 16;

/** Words of a message whose meaning has been learnt. */
export type MemoryMatch = Span & Pick<MemoryEntry, "meaning" | "label">;

// A store hands out the same array until something changes, so each is indexed once.
const finderOf = perLanguage((language) =>
  weakMemoize((entries: readonly MemoryEntry[]) => entryFinder(entries, language)),
);

export async function recall(turn: Turn, text: string): Promise<MemoryMatch[]> {
  const { host, state, situation, trace } = turn;
  const mayHaveOwn = state.customer !== undefined || state.hasTaught;
  const scopes = mayHaveOwn ? [null, scopeOf(turn)] : [null];
  const known = (await Promise.all(scopes.map((scope) => host.memory.entries(host.agent.name, scope)))).filter(
    ({ length }) => length > 0,
  );
  if (known.length === 0) return [];

  const found = known.flatMap((entries) => finderOf(situation.language)(entries)(text)).slice(0, MAX_MATCHES);
  const builtIns = found.length > 0 ? builtInsOf(text, situation) : [];
  const matches = found
    .filter((span) => !hiddenBy(span, builtIns))
    .flatMap(({ start, end, meanings }) => entriesInForce(meanings).map((entry) => ({ ...entry, start, end })));
  // Where phrases overlap precedence decides too, then their length, and between a singular and its plural the newer.
  const held: typeof matches = [];
  for (const match of matches.sort(
    (a, b) => precedenceOf(b) - precedenceOf(a) || lengthOf(b) - lengthOf(a) || b.at - a.at,
  )) {
    if (!held.some((other) => overlaps(other, match))) held.push(match);
  }
  const meant = held.filter(({ meaning }) => meaning.kind !== "nothing");
  trace.because.push(...meant.map(({ rank, phrase, label }) => `memory (${rank}) "${phrase}": ${label}`));
  return meant;
}
