import type { Speech } from "../../agent/speech.ts";
import type { ChoiceNeed } from "../../agent/turn/needs.ts";
import type { Query } from "../../agent/wish.ts";
import { isDayPart } from "../../values/day-parts.ts";
import type { LabelMatch } from "./match-labels.ts";
import { mentions } from "./topic.ts";

/** What of a query bore on a pick. */
export type Use = { match: LabelMatch | undefined; isByPrice: boolean; isCompared: boolean };

/** Takes from a query what a pick has used, and leaves the rest for the picks to come. */
export function useUp(
  query: Query,
  { match, isByPrice, isCompared }: Use,
  { many, topic }: ChoiceNeed,
  speech: Speech,
) {
  const { words, comparison, price, scope } = query;
  const isTaken = (word: string) => match && words.includes(word) && !match.unused.words.includes(word);
  const isOfTopic = (said: string) => topic && mentions({ said }, [...(topic.names ?? []), ...(topic.own ?? [])]);
  query.demands &&= query.demands
    .map((demand) => ({ ...demand, words: demand.words.filter((word) => !isTaken(word) && !isOfTopic(word)) }))
    .filter((demand) => demand.words.length > 0);
  // What an alias matched, such as an order by one of its items, may name the next pick too.
  const aliased = (many ? match?.onlyAliased : match?.aliased) ?? [];
  if (match) Object.assign(query, match.unused, { words: [...match.unused.words, ...aliased] });
  if (aliased.length === 0)
    Object.assign(query, { excluded: [], price: isByPrice ? undefined : price, scope: many ? undefined : scope });
  // "Four stars" and "cheaper" hold for every pick of a topic. A time is for the first of them.
  const isTime = (word: string) => isDayPart(word, speech.language);
  const isOnPrice = comparison === "cheaper" || comparison === "dearer";
  if (comparison === "other" || (isCompared && !(topic && isOnPrice))) query.comparison = undefined;
  if (topic) Object.assign(query, { price, words: words.filter((word) => !isTime(word) || !isTaken(word)) });
}
