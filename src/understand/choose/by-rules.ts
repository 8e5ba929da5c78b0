import type { Candidate } from "../../agent/candidate.ts";
import type { Picking, Run } from "../../agent/run.ts";
import type { Speech } from "../../agent/speech.ts";
import type { ChoiceNeed } from "../../agent/turn/needs.ts";
import type { Choice, Query } from "../../agent/wish.ts";
import { copyOf, isSame } from "../../values/json.ts";
import { extremesOf } from "../rules/by-price.ts";
import { compared, inContextOf, priceOf, withNearestTimes } from "./compare.ts";
import { facetsOf, type LabelMatch, matchLabels } from "./match-labels.ts";
import { takeQuantities } from "./quantities.ts";
import { isOnTopic, mentions } from "./topic.ts";
import { useUp } from "./use-up.ts";

type Narrowing = Pick<Choice, "ids" | "within" | "lacking" | "isReopened">;

const idsOf = (candidates: readonly Candidate[]) => candidates.map(({ id }) => id);
const dayOf = (label: Omit<Candidate, "id"> | undefined) => label && facetsOf(label).date?.[0];

/** Where nothing fits on a day, the list begins there. */
const fromDayOn = (day: string | undefined, candidates: readonly Candidate[]) =>
  day === undefined ? undefined : idsOf(candidates.filter((candidate) => `${dayOf(candidate)}` >= day));

/** Of several that fit: the one among those narrowed to before, or on the day that was picked, or on screen. */
function likeliest(best: Candidate[], match: LabelMatch | undefined, need: ChoiceNeed, picking: Picking): Narrowing {
  const among = (ids: string[] = []) => idsOf(best).filter((id) => ids.includes(id));
  const narrowed = among(picking.within).length > 0 ? among(picking.within) : idsOf(best);
  // "The 2 pm one" means the one on screen, and "3:30 instead" keeps the day. A day alone asks for all of that day.
  const day = dayOf(need.candidates.find(({ id }) => id === picking.ids?.[0]) ?? need.replaces);
  const onSameDay = idsOf(best.filter((candidate) => day && dayOf(candidate) === day));
  const hints = match && !match.namesOnlyDay ? [onSameDay, among(picking.shown)] : [];
  const ids = [narrowed, ...hints, picking.within ? [] : among([...need.preset])].find(({ length }) => length === 1);
  return ids ? { ids } : { within: narrowed };
}

/** A choice of several, given those that are `named` beyond doubt and those of the earlier choice that are `kept`. */
function severalOf(named: string[] | undefined, kept: string[] | undefined, { scope }: Query): Narrowing | undefined {
  if (named && (!kept || scope === "only" || scope === "instead")) return { ids: named };
  const ids = [...new Set([...(kept ?? []), ...(named ?? [])])];
  return kept && (ids.length > 0 ? { ids } : {});
}

/** "The earlier one" and "the cheaper one" compare those that the list was narrowed to. */
function narrowedOf(candidates: Candidate[], { within }: Picking, { comparison, price }: Query): Candidate[] {
  return within && (comparison || price) ? candidates.filter(({ id }) => within.includes(id)) : candidates;
}

/** Makes or narrows a choice by one query, and uses up the part of it that did. */
function follow(query: Query, need: ChoiceNeed, picking: Picking, speech: Speech): Narrowing | undefined {
  const { candidates, many, suggests, replaces, topic } = need;
  const { excluded = [], scope, price, comparison } = query;
  const chosen = candidates.find(({ id }) => id === picking.ids?.[0]);
  const shown = candidates.find(({ id }) => id === picking.within?.[0]);
  if (!suggests) query.values = inContextOf(query, chosen ?? replaces, shown);
  const nearest = suggests || replaces ? withNearestTimes(query.values, candidates) : query.values;
  const isApproximate = !isSame(nearest, query.values);
  query.values = nearest;
  if (many && picking.ids && !scope && excluded.length === 0) return undefined;
  const exclusion = matchLabels(candidates, { words: excluded, values: [] }, speech);
  const left = candidates.filter((_, index) => !(exclusion?.each ?? exclusion?.best)?.includes(index));
  const match = matchLabels(left, query, speech);
  const named = match
    ? ((many && match.each) || match.best).flatMap((place) => left[place] ?? [])
    : narrowedOf(left, picking, query);
  const isByPrice = price !== undefined && named.some((one) => priceOf(one) !== undefined);
  const present = chosen ?? (suggests ? candidates[0] : replaces);
  const beyond =
    comparison && !many && !isByPrice ? compared(named, comparison, match ? undefined : present) : undefined;
  const best = isByPrice ? extremesOf(named, price, priceOf) : (beyond ?? named);
  const isAll = many && scope === "all";

  // "All but the mat", with no mat to be found, and "all the gaming things" are not all.
  if (scope === "all" && ((excluded.length > 0 && !exclusion) || (!match && query.words.length > 0))) return undefined;
  if (query.otherwise && (!match?.isWhole || best.length === 0)) return follow(query.otherwise, need, picking, speech);
  if (!match && !exclusion && !isByPrice && !isAll && !beyond) {
    const wantsList = comparison === "other" && query.revises && mentions(query, topic?.names);
    if (wantsList) Object.assign(query, { comparison: undefined, demands: [] });
    return wantsList ? { within: idsOf(candidates), isReopened: true } : undefined;
  }
  // "Can I bring 3 people?" does not move a visit to 3 o'clock.
  const isPointed = scope === "only" || (match && match.unused.values.length < query.values.length);
  const tolerated = isPointed ? 2 : 0;
  if (picking.ids && !topic && !replaces && match && match.unused.words.length > tolerated) return undefined;

  const isNamed = isAll || match?.each || (isByPrice && best.length === 1);
  const kept = picking.ids?.filter((id) => idsOf(left).includes(id));
  const several = many ? severalOf(isNamed ? idsOf(best) : undefined, kept, query) : undefined;
  const day = query.values.find(({ kind }) => kind === "date")?.readings[0]?.toString();
  useUp(query, { match, isByPrice, isCompared: beyond !== undefined }, need, speech);

  if (best.length === 0) return { lacking: match?.wanted ?? [], within: fromDayOn(day, left) };
  if (!many && picking.ids?.every((id) => idsOf(best).includes(id))) return undefined;
  if (suggests) return { ids: idsOf(best).slice(0, 1) };
  const narrowing = several ?? likeliest(beyond && chosen ? best.slice(0, 1) : best, match, need, picking);
  const isUnsure = query.isDoubtful || isApproximate || (match && !many && !match.isWhole);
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
    if ((need.many || need.isReplaced) && query.isReplacement) continue;
    if (!wish.key && !isOnTopic(query, need.topic)) continue;
    const isAnswer = wish.key === need.key;
    if (picking.ids && !query.revises && !isAnswer) continue;
    // "Both", as an answer to "how many?", chooses no further candidates.
    const isCounting = picking.ids && !query.revises;
    const isAll = query.scope === "all";
    const next = isCounting ? undefined : follow(query, need, picking, speech);
    if (next) [choice, picking] = [next, { ...next, shown: picking.shown, quantities: picking.quantities }];
    if (!need.hasQuantities) continue;
    const said = takeQuantities(query, isAll, need, picking, speech);
    if (Object.keys(said).length > 0) picking = { ...picking, quantities: { ...picking.quantities, ...said } };
  }
  // An answer to this pick is for no other.
  return {
    ...choice,
    quantities: picking.quantities,
    wishes: wishes.filter((wish) => !("query" in wish) || wish.key !== need.key),
  };
}
