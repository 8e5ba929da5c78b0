import { PAGE_SIZE } from "../../agent/options.ts";
import type { Listing } from "../../agent/skill.ts";
import { builtIn } from "../../agent/wording.ts";
import { type Inquiry, listingOf, MAX_NAMED } from "./inquiry.ts";

/** "How heavy is the folding bike?", "how much is it?" Undefined unless every name and every fact is known. */
export async function facts(inquiry: Inquiry): Promise<Listing | undefined> {
  const { question, topic, finder } = inquiry;
  const { asked, filters, excluded, ordinals, comparative, superlative } = question;
  const names = question.names.filter(({ length }) => length > 0);
  const isPlain = filters.length + excluded.length + ordinals.length === 0 && !comparative && !superlative;
  if (asked.length === 0 || !isPlain || names.length > MAX_NAMED) return undefined;

  const found = await Promise.all(names.map((words) => finder.find({ words, limit: PAGE_SIZE })));
  if (found.some((hits) => !hits?.total || hits.describedWords || hits.total > hits.items.length)) return undefined;
  const rows = names.length > 0 ? found.flatMap((hits) => hits?.items ?? []) : await finder.rowsOf(topic.items);
  const isKnown = rows.length > 0 && rows.every((row) => asked.every((field) => row[field] !== undefined));
  return isKnown ? listingOf(inquiry, builtIn("itemsFound"), rows, found.length === 1 ? found[0] : undefined) : undefined;
}
