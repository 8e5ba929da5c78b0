import type { Catalog } from "../../agent/catalog.ts";
import type { Entity, Grounding, SlotMatch } from "../../agent/slots/slot.ts";
import { entityOf } from "../../agent/slots/slot.ts";
import type { Message } from "../../protocol/messages.ts";
import type { Span } from "../../values/span.ts";
import { fold } from "../../values/words.ts";
import type { Context } from "../context.ts";
import { finishedValues } from "../finished.ts";
import { findItems, searchItems } from "../rules/items.ts";
import { expandedWordsOf, Reading } from "../rules/reading.ts";

/** Spacing, case and the kind of apostrophe aside. An accent makes another name. */
const plain = (text: string) => text.normalize().toLowerCase().replaceAll("’", "'").replace(/\s+/g, " ").trim();

/** Scripts that put no space between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

const isPartOfWord = (character = "") => /[\p{L}\p{N}@]/u.test(character) && !UNSPACED.test(character);
const JOINS = /[.+'’-]/;

/** Whether a text holds a piece whole: "neill@example.com" is not in "o’neill@example.com", nor "12 Oak Road" in "112 Oak Road". */
function holdsWhole(text: string, piece: string): boolean {
  const runsOn = (next: string | undefined, beyond: string | undefined) =>
    isPartOfWord(next) || (/[@\d]/.test(piece) && JOINS.test(next ?? "") && isPartOfWord(beyond));
  for (let at = text.indexOf(piece); piece && at >= 0; at = text.indexOf(piece, at + 1)) {
    const end = at + piece.length;
    if (!runsOn(text[at - 1], text[at - 2]) && !runsOn(text[end], text[end + 1])) return true;
  }
  return false;
}

/** The items that a model's name for one can mean, found by the same rules as a customer's. */
async function itemsNamed(name: string, catalog: Catalog, context: Context): Promise<SlotMatch<Entity> | undefined> {
  const reading = Reading.of(name, context.situation);
  const found = await searchItems(reading, reading.whole, catalog, context);
  const exact = found.filter((item) => fold(plain(item.name)) === fold(plain(name))).map(entityOf);
  if (exact.length > 0) return { ...reading.whole, readings: exact };
  const match = (await findItems(reading, reading.whole, catalog, { context, run: context.open }, true)).findLast(
    ({ isNarrowed }) => !isNarrowed,
  );
  return match && { ...match, isInexact: match.isInexact || reading.fork([match]).rest().length > 0 };
}

/** Of the agent's messages only the figures count: the example in a question is nobody's order number. */
const groundingTextsIn = ({ role, text, receipts }: Message) =>
  role === "agent" ? receipts.map(({ text }) => text) : text;

/** `history` is what a model is shown of the messages before this one. */
export function groundingOf(message: string, history: readonly Message[], context: Context): Grounding {
  const among = (messages: readonly Message[]) => (piece: string) =>
    [message, ...messages.flatMap(groundingTextsIn)].some((text) => holdsWhole(plain(text), plain(piece)));
  return {
    today: context.situation.today,
    earlier: (slot) => finishedValues(context).find(({ name }) => name === slot)?.value,
    isSaid: among(history),
    isWritten: among(history.filter(({ role }) => role === "customer")),
    items: (catalog, name) => itemsNamed(name, catalog, context),
  };
}

/** Where a quote stands in the message. A model may skip words, but not add or reorder any. */
export function locateQuote({ parsed: { words, text: message, situation } }: Reading, quote: string): Span | undefined {
  const start = UNSPACED.test(quote) ? message.indexOf(quote) : -1;
  if (start >= 0) return { start, end: start + quote.length };
  const wanted = expandedWordsOf(quote, situation).map(({ text }) => text);
  const isAt = (first: number) => wanted.every((text, at) => words[first + at]?.text === text);
  let next = Math.max(
    0,
    words.findIndex((_, first) => isAt(first)),
  );
  const found = wanted.map((text) => {
    next = words.findIndex((word, at) => at >= next && word.text === text) + 1 || words.length + 1;
    return words[next - 1];
  });
  const [first, last] = [found[0], found.at(-1)];
  return first && last && { start: first.start, end: last.end };
}
