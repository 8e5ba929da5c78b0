import { joined } from "../../agent/say.ts";
import type { Listing } from "../../agent/skill.ts";
import { entityOf } from "../../agent/slots/slot.ts";
import { builtIn } from "../../agent/wording.ts";
import { atOrdinals, type Inquiry, MAX_NAMED } from "./inquiry.ts";
import { sideBySide } from "./present.ts";
import type { Row } from "./search-tool.ts";

/** An item for each name, after those that "them" or "the first" mean. Of a name's variants, the first stands for all. */
async function itemsToCompare(inquiry: Inquiry): Promise<Row[]> {
  const { question, topic, finder } = inquiry;
  const names = question.names.filter(({ length }) => length > 0);
  const implied = names.length === 0 || question.cues.has("pronoun") ? topic.items : [];
  const earlier = question.ordinals.length > 0 ? atOrdinals(inquiry) : implied;
  if (earlier.length + names.length > MAX_NAMED) return [];

  const rows = await finder.rowsOf(earlier);
  const [longest = []] = names.toSorted((a, b) => b.length - a.length);
  for (const words of names) {
    // In "the oak and the walnut desk", one name ends as the other does.
    const ending = finder.kindIn(words) ? [] : longest.slice(words.length);
    const hits = await finder.first([{ words: [...words, ...ending] }, { words }]);
    const found = hits?.items.filter(({ id }) => !rows.some((row) => row.id === id)) ?? [];
    // "Compare the lamps" means them all.
    const isAlone = names.length + earlier.length === 1;
    if (found.length === 0 || (isAlone && found.length > MAX_NAMED)) return [];
    rows.push(...(isAlone ? found : found.slice(0, 1)));
  }
  return rows;
}

export async function compare(inquiry: Inquiry): Promise<Listing | undefined> {
  const { comparative, superlative, asked, filters, excluded } = inquiry.question;
  const rows = filters.length + excluded.length > 0 ? [] : await itemsToCompare(inquiry);
  const [first, second, third] = rows;
  if (!first || !second) return undefined;

  const { attributes = {}, kind } = inquiry.display.catalog;
  const named = [...asked, ...[comparative, superlative].flatMap((grade) => grade?.field ?? [])];
  const fields = named.length > 0 ? named : Object.keys(attributes).filter((field) => field !== kind);
  const sentences = [builtIn("itemsCompared")];
  if (named.includes("price") && !third && first.price && first.price.currency === second.price?.currency) {
    const difference = { ...first.price, minor: Math.abs(first.price.minor - second.price.minor) };
    sentences.unshift(builtIn("difference", { difference }));
  }
  return {
    say: joined(sentences, " "),
    shown: sideBySide(inquiry.display, rows, [...new Set(["price", ...fields])]),
    memory: { items: rows.map(entityOf) },
  };
}
