import type { Picking } from "../../agent/run.ts";
import type { Speech } from "../../agent/speech.ts";
import type { ChoiceNeed } from "../../agent/turn/needs.ts";
import type { Query } from "../../agent/wish.ts";
import { matchLabels } from "./match-labels.ts";

/** How many of each candidate a query asks for. It uses up the numbers that say so. */
export function takeQuantities(
  query: Query,
  isAll: boolean,
  { candidates }: ChoiceNeed,
  picking: Picking,
  speech: Speech,
): Record<string, number> {
  const chosen = candidates.filter(({ id }) => picking.ids?.includes(id) ?? true);
  const uncounted = chosen.filter(({ id, quantity = 1 }) => quantity > 1 && picking.quantities?.[id] === undefined);
  // A bare number is for the one that was asked about, or else the only one that it can be for.
  const several = chosen.filter(({ quantity = 1 }) => quantity > 1);
  const implied =
    picking.ids && uncounted.length > 0
      ? uncounted.slice(0, 1)
      : ([chosen, several].find(({ length }) => length === 1) ?? []);
  const named = (word: string) =>
    matchLabels(chosen, { words: [word], values: [] }, speech)?.best.flatMap((place) => chosen[place] ?? []) ?? [];
  const { counts = [] } = query;

  const quantities: Record<string, number> = {};
  const whole = isAll && counts.length === 0 ? (query.revises ? several : uncounted) : [];
  for (const { id, quantity = 1 } of whole) quantities[id] = quantity;
  for (const { word, count } of counts)
    for (const { id, quantity = 1 } of word ? named(word) : implied)
      quantities[id] = count === "all" ? quantity : count;
  if (Object.keys(quantities).length > 0) query.values = query.values.filter(({ kind }) => kind !== "number");
  return quantities;
}
