import { runQuery } from "../../agent/catalog-query.ts";
import { plainFactsOf } from "../../agent/say.ts";
import type { Picking, Run } from "../../agent/state.ts";
import type { Candidate } from "../../agent/steps.ts";
import type { ChoiceNeed } from "../../agent/turn/needs.ts";
import type { Speech } from "../../agent/turn/situation.ts";
import type { Choice, Query } from "../../agent/wish.ts";
import { copyOf } from "../../values/json.ts";
import { isMoney } from "../../values/money.ts";
import { extremesOf } from "../rules/by-price.ts";
import type { LabelMatch } from "./match-labels.ts";
import { facetsOf, matchLabels } from "./match-labels.ts";

type Narrowing = Pick<Choice, "ids" | "within" | "lacking">;

const priceOf = ({ name, facts = {} }: Candidate) =>
  [name, ...Object.values(facts)].flatMap((fact) => (fact === undefined ? [] : plainFactsOf(fact))).find(isMoney);

/** Those within a query's price limits, and of them the cheapest or dearest. Candidates without prices all stay. */
function byPrice(candidates: readonly Candidate[], { price, filters }: Query): readonly Candidate[] {
  if ((!price && !filters) || !candidates.some(priceOf)) return candidates;
  const priced = candidates.map((candidate) => ({ id: candidate.id, name: "", price: priceOf(candidate), candidate }));
  const { items } = runQuery(priced, { filters, limit: priced.length });
  return (price ? extremesOf(items, price, (item) => item.price?.minor) : items).map(({ candidate }) => candidate);
}

/** The candidates that a query leaves once what it rules out is gone. Undefined if it rules out none. */
function withoutExcluded(
  candidates: readonly Candidate[],
  { excluded = [] }: Query,
  speech: Speech,
): Candidate[] | undefined {
  const match = matchLabels(candidates, { words: excluded, values: [] }, speech);
  const out = match?.each ?? match?.best;
  return out && candidates.filter((_, index) => !out.includes(index));
}

/** Of several that fit: the one among those narrowed to before, or on the day that was picked, or on screen. */
function likeliest(
  best: readonly Candidate[],
  match: LabelMatch | undefined,
  { candidates }: ChoiceNeed,
  picking: Picking,
): Narrowing {
  const all = best.map(({ id }) => id);
  const among = (ids: string[] = []) => all.filter((id) => ids.includes(id));
  const narrowed = among(picking.within).length > 0 ? among(picking.within) : all;
  // "The 2 pm one" means the one on screen, and "3:30 instead" keeps the day. A day alone asks for all of that day.
  const dayOf = (candidate: Candidate | undefined) => candidate && facetsOf(candidate).date?.[0];
  const day = dayOf(candidates.find(({ id }) => id === picking.ids?.[0]));
  const onSameDay = best.filter((candidate) => day && dayOf(candidate) === day).map(({ id }) => id);
  const ids = [narrowed, ...(match && !match.namesOnlyDay ? [onSameDay, among(picking.shown)] : [])].find(
    ({ length }) => length === 1,
  );
  return ids ? { ids } : { within: narrowed };
}

function severalOf(
  best: readonly Candidate[],
  left: readonly Candidate[],
  query: Query,
  { ids: before }: Picking,
  isNamed: boolean,
): Narrowing | undefined {
  const ids = best.map(({ id }) => id);
  if (query.scope === "all") return { ids };
  if (!before) return isNamed ? { ids } : undefined;
  if (isNamed && query.scope === "also") return { ids: [...new Set([...before, ...ids])] };
  if (isNamed && (query.scope === "only" || query.excluded?.length)) return { ids };
  const kept = before.filter((id) => left.some((candidate) => candidate.id === id));
  return kept.length > 0 ? { ids: kept } : {};
}

/** Makes or narrows a choice by one query, and uses up the part of it that did. */
function follow(query: Query, need: ChoiceNeed, picking: Picking, speech: Speech): Narrowing | undefined {
  const { candidates, many } = need;
  if (many && picking.ids && !query.scope && !query.excluded?.length) return undefined;
  const allowed = withoutExcluded(candidates, query, speech);
  const left = allowed ?? candidates;
  const match = matchLabels(left, query, speech);
  const at = (places: readonly number[]) => places.flatMap((place) => left[place] ?? []);
  const named = match ? at((many && match.each) || match.best) : left;
  const best = byPrice(named, query);
  // "All but the mat", with no mat to be found, and "all the gaming things" are not all.
  const isAllUnclear =
    query.scope === "all" && ((query.excluded?.length && !allowed) || (!match && query.words.length > 0));
  if (isAllUnclear) return undefined;
  if (query.otherwise && (!match?.isWhole || best.length === 0)) return follow(query.otherwise, need, picking, speech);
  if (!match && !allowed && best === named && !(many && query.scope === "all")) return undefined;
  // "Can I bring 3 people?" does not move a visit to 3 o'clock.
  if (picking.ids && match && match.unused.words.length > (match.unused.values.length < query.values.length ? 2 : 0))
    return undefined;

  // What only an alias matched, such as an order by one of its items, may name the next pick too.
  const { isDoubtful, scope } = query;
  const isNamed = Boolean(match?.each) || (best !== named && best.length === 1);
  const several = many && best.length > 0 ? severalOf(best, left, query, picking, isNamed) : undefined;
  if (match) Object.assign(query, match.unused, { words: [...match.unused.words, ...match.aliased] });
  if (!match?.aliased.length)
    Object.assign(query, {
      excluded: [],
      price: best === named ? query.price : undefined,
      filters: best === named ? query.filters : undefined,
      scope: many ? undefined : scope,
    });

  if (best.length === 0) return { lacking: match?.wanted ?? [] };
  if (!many && picking.ids?.every((id) => best.some((candidate) => candidate.id === id))) return undefined;
  const narrowing = several ?? likeliest(best, match, need, picking);
  const isUnsure = isDoubtful || (match && !many && !match.isWhole);
  return isUnsure && narrowing.ids ? { within: narrowing.ids } : narrowing;
}

/** What the queries that rules made of some messages come to, in the order that they were said. */
export function chooseByRules(run: Run, need: ChoiceNeed, speech: Speech): Choice {
  const wishes = copyOf(run.wishes);
  let picking = run.picks[need.key] ?? {};
  let choice: Narrowing = {};
  for (const wish of wishes) {
    if (!("query" in wish) || !need.unconsulted.includes(wish.id)) continue;
    const { query } = wish;
    if ((need.many && query.isReplacement) || (picking.ids && !query.revises)) continue;
    const next = follow(query, need, picking, speech);
    if (!next) continue;
    choice = next;
    picking = { ...next, shown: picking.shown };
  }
  // An answer to this pick is for no other.
  return { ...choice, wishes: wishes.filter((wish) => !("query" in wish) || wish.key !== need.key) };
}
