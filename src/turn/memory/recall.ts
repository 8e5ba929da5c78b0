import { anonymousId } from "../../agent/tool.ts";
import type { MemoryEntry } from "../../protocol/memory.ts";
import { phraseFinder } from "../../values/phrase-finder.ts";
import type { Span } from "../../values/span.ts";
import { wordsOf } from "../../values/words.ts";
import type { Turn } from "../turn.ts";
import { entriesInForce } from "./ladder.ts";

export interface MemoryStore {
  /** What is not undone, oldest first, for one customer or (null) for everyone. It never fails, and may be stale. */
  entries(agent: string, scope: string | null): Promise<readonly MemoryEntry[]>;
}

/** Words of a message whose meaning has been learnt. */
export type Recollection = Span & Pick<MemoryEntry, "meaning" | "label">;

export const scopeOf = ({ state, host }: Turn): string => state.customer?.id ?? anonymousId(host.conversation.id);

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
  const found = known.flatMap((entries) => finderOf(entries)(words)).flatMap(({ meanings }) => meanings);
  return phraseFinder(entriesInForce(found).map((entry) => [entry.phrase, entry] as const))(words).flatMap(
    ({ start, end, meanings: [entry] }) => {
      if (!entry || entry.meaning.kind === "nothing") return [];
      trace.because.push(`memory (${entry.rank}) "${entry.phrase}": ${entry.label}`);
      return [{ start, end, meaning: entry.meaning, label: entry.label }];
    },
  );
}
