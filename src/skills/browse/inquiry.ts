import type { Say } from "../../agent/say.ts";
import type { BrowsingRequest, Listing } from "../../agent/skill.ts";
import type { Entity } from "../../agent/slots/slot.ts";
import { entityOf } from "../../agent/slots/slot.ts";
import { amountOf, type Finder, type Hits } from "./finder.ts";
import { asCards, type Display } from "./present.ts";
import type { Question } from "./read-question.ts";
import type { Row, Search } from "./search-tool.ts";
import type { Grade } from "./vocabulary.ts";

/** What is under discussion: the last listing, or the items that a flow holds. */
export type Topic = { items: Entity[]; search?: Search; superlative?: Grade };

/** One question, and all that answering it takes. */
export interface Inquiry {
  question: Question;
  request: BrowsingRequest;
  display: Display;
  finder: Finder;
  /** The last listing, while it is recent. */
  listed: Topic | undefined;
  topic: Topic;
}

/** More names do not fit in a sentence, nor in a comparison. */
export const MAX_NAMED = 3;

/** Those that a superlative means: the first and its equals, or as many as were asked for. */
export function bestOf({ superlative, count }: Question, rows: readonly Row[]): Row[] {
  const [first] = rows;
  if (!superlative || !first || count) return rows.slice(0, count);
  return rows.filter((row) => amountOf(row, superlative.field) === amountOf(first, superlative.field));
}

/** The listed items that "the second" and the like mean. A flow's own numbered list comes first. */
export function atOrdinals({ question, request, listed }: Inquiry): Entity[] {
  const items = (!request.hasOptions && listed?.items) || [];
  return question.ordinals.flatMap((place) => items.at(place < 0 ? place : place - 1) ?? []);
}

export function listingOf({ question, display }: Inquiry, say: Say, rows: readonly Row[], hits?: Hits): Listing {
  const memory: Topic = { items: rows.map(entityOf), search: hits?.search, superlative: question.superlative };
  return {
    say,
    shown: asCards(display, rows, [...new Set([...(hits?.askedAbout ?? []), ...question.asked])]),
    listed: { catalog: display.catalog, items: memory.items },
    memory,
  };
}
