import type { GoTo } from "../../agent/flow.ts";
import type { Listing } from "../../agent/skill.ts";
import type { Entity, Slots } from "../../agent/slots/slot.ts";
import { entityOf } from "../../agent/slots/slot.ts";
import { builtIn } from "../../agent/wording.ts";
import { atOrdinals, bestOf, type Inquiry, listingOf } from "./inquiry.ts";
import { MAX_ROWS } from "./search-tool.ts";

/** A count goes to the slot that counts the item. Without such a slot it would be lost, so the flows get the message. */
function add({ display, question: { pieces } }: Inquiry, item: Entity): GoTo | undefined {
  const next = display.add?.(item);
  if (!next || !pieces) return next;
  const { goTo, adds } = next;
  const slots: Slots | undefined = adds ? goTo.slots?.[adds.slot]?.list?.fields : goTo.slots;
  const [counter] = Object.entries(slots ?? {}).find(([, { countsItem }]) => countsItem) ?? [];
  if (!counter) return undefined;
  return adds
    ? { ...next, adds: { ...adds, entry: { ...adds.entry, [counter]: pieces } } }
    : { ...next, slots: { ...next.slots, [counter]: pieces } };
}

/** "The second one", or "how wide is the second one?" */
async function byPlace(inquiry: Inquiry, isQuestion: boolean): Promise<Listing | GoTo | undefined> {
  const [item] = atOrdinals(inquiry);
  if (!item || inquiry.question.names.flat().length > 0) return undefined;
  if (!isQuestion) return add(inquiry, item);
  const rows =
    inquiry.question.cues.has("which") && inquiry.question.asked.length === 0
      ? []
      : await inquiry.finder.rowsOf([item]);
  return rows.length > 0 ? listingOf(inquiry, builtIn("itemsFound"), rows) : undefined;
}

/** Takes up a listed item: "the second one", "I'll take it", "the brass one". Where several fit, they are shown. */
export async function take(inquiry: Inquiry): Promise<Listing | GoTo | undefined> {
  const { question, request, finder, listed } = inquiry;
  const { cues, names, ordinals, asked, superlative, filters, excluded, comparative } = question;
  if (!listed || filters.length + excluded.length > 0 || comparative) return undefined;
  const isQuestion = asked.length > 0 || cues.has("ask") || cues.has("which") || request.text.includes("?");
  if (question.pieces && (isQuestion || (ordinals.length === 0 && listed.items.length > 1))) return undefined;
  if (ordinals.length > 0) return byPlace(inquiry, isQuestion);
  if (isQuestion || !request.earlier?.isLatest) return undefined;

  const words = [...names.flat(), ...(listed.search?.words ?? [])];
  const sort = superlative ? { field: superlative.field, order: superlative.order } : listed.search?.sort;
  const hits = await finder.find({ ...listed.search, words, sort: sort ?? null, limit: MAX_ROWS });
  const found = words.length > 0 || listed.search ? (hits?.items ?? []) : await finder.rowsOf(listed.items);
  const shown = found.filter(({ id }) => listed.items.some((item) => item.id === id));
  // Without "I'll take", "the white ones" narrows the whole search, and not only the page on screen.
  const rows =
    cues.has("take") || !listed.search || listed.superlative
      ? bestOf(question, shown)
      : found.slice(0, listed.items.length);
  const [only, other] = rows;
  if (!only) return undefined;
  if (!other && shown.includes(only)) return add(inquiry, entityOf(only));
  return cues.has("take")
    ? listingOf(inquiry, builtIn("whichItem"), rows)
    : listingOf(inquiry, builtIn("itemsFound"), rows, hits);
}
