import type { PickTopic } from "../../agent/steps.ts";
import type { Query } from "../../agent/wish.ts";
import { spellingOf } from "../../values/words.ts";

export function mentions({ said = "" }: Pick<Query, "said">, phrases: readonly string[] = []): boolean {
  return phrases.some((phrase) => ` ${said} `.includes(` ${spellingOf(phrase)} `));
}

/** A model's wish names what it is about, so one about a hotel needs no call for each flight. */
export function mayBearOn(wish: string, topic: PickTopic | undefined): boolean {
  const query = { said: spellingOf(wish) };
  return isOnTopic(query, topic) || mentions(query, topic?.names);
}

/** "A cheaper hotel" is no wish for a flight. */
export function isOnTopic(query: Pick<Query, "said" | "asked">, topic: PickTopic | undefined): boolean {
  if (!topic) return true;
  const { names, others, own = [] } = topic;
  const decisive = mentions(query, [...names, ...others, ...own]) ? query : { said: query.asked };
  return !mentions(decisive, others) || mentions(decisive, own);
}
