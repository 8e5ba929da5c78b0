import { PAGE_SIZE } from "../../agent/options.ts";
import type { Listing } from "../../agent/skill.ts";
import { builtIn } from "../../agent/wording.ts";
import { valuesOf } from "./categorise.ts";
import { type Inquiry, listingOf, MAX_NAMED } from "./inquiry.ts";
import { list } from "./list.ts";
import { translated } from "./present.ts";
import { MAX_ROWS } from "./search-tool.ts";

/** "How heavy is the folding bike?", "how much is it?" Undefined unless every name and every fact is known. */
export async function facts(inquiry: Inquiry): Promise<Listing | undefined> {
  const { question, topic, finder } = inquiry;
  const { asked, filters, excluded, ordinals, comparative, superlative } = question;
  const names = question.names.filter(({ length }) => length > 0);
  const isPlain =
    filters.length + excluded.length + ordinals.length === 0 && !comparative && !superlative && !question.pieces;
  if (asked.length === 0 || !isPlain || names.length > MAX_NAMED) return undefined;

  // "What are your prices?"
  if (names.length + topic.items.length === 0) return question.cues.has("which") ? list(inquiry) : undefined;

  const found = await Promise.all(names.map((words) => finder.find({ words, limit: PAGE_SIZE })));
  if (found.some((hits) => !hits?.total || hits.describedWords || hits.total > hits.items.length)) return undefined;
  const rows = names.length > 0 ? found.flatMap((hits) => hits?.items ?? []) : await finder.rowsOf(topic.items);
  const isKnown = rows.length > 0 && rows.every((row) => asked.every((field) => row[field] !== undefined));
  return isKnown
    ? listingOf(inquiry, builtIn("itemsFound"), rows, found.length === 1 ? found[0] : undefined)
    : undefined;
}

/** "What colours do you have?": the declared values, less those that no item is seen to have. */
export async function valuesOnSale({ question, display, finder }: Inquiry): Promise<Listing | undefined> {
  const [field = "", other] = question.asked;
  const declared = Object.keys(valuesOf(display.catalog.attributes?.[field]));
  const hits = declared.length > 0 && !other && (await finder.find({ limit: MAX_ROWS }));
  if (!hits) return undefined;
  const kinds = declared.filter((value) => hits.total > MAX_ROWS || hits.items.some((row) => row[field] === value));
  return kinds.length > 0 ? { say: builtIn("kindsOnSale", { kinds: kinds.map(translated) }) } : undefined;
}
