import type { Catalog } from "../../agent/catalog.ts";
import type { GoTo } from "../../agent/flow.ts";
import type { Skill } from "../../agent/skill.ts";
import type { Entity } from "../../agent/slots/slot.ts";
import { entityOf } from "../../agent/slots/slot.ts";
import { perLanguage } from "../../languages/index.ts";
import { isObject, type Json } from "../../values/json.ts";
import { memoize } from "../../values/memoize.ts";
import { Finder } from "./finder.ts";
import type { Topic } from "./inquiry.ts";
import { cardOf } from "./present.ts";
import { readQuestion } from "./read-question.ts";
import { respond } from "./respond.ts";
import { type SearchResult, searchTool } from "./search-tool.ts";
import { tokensOf } from "./tokens.ts";
import { measuresOf, vocabularyOf } from "./vocabulary.ts";

export interface BrowseOptions {
  catalog: Catalog;
  /** What a card's button does, and "I'll take it". Without it, items are only shown. */
  add?(item: Entity): GoTo;
  /** The attribute that holds an item's picture: an https URL, or a path on the site that embeds the widget. */
  picture?: string;
  /** The name of its read tool, "searchCatalog" by default. An agent that browses two catalogs needs two. */
  name?: string;
}

/** Anything longer is no plain question about a catalog. */
const MAX_LENGTH = 240;
const MAX_WORDS = 8;

const isResult = (result: Json): result is SearchResult => isObject(result) && Array.isArray(result.items);

/**
 * Answers questions about what a catalog holds, with cards.
 * @example browse({ catalog: products, picture: "image", add: (product) => addTo(order, "items", { product }) })
 */
export function browse({ catalog: declared, add, picture, name = "searchCatalog" }: BrowseOptions): Skill {
  const tool = searchTool(declared, name, picture);
  // By the measures, which an import may change.
  const vocabularyFor = perLanguage((language) => memoize((measures) => vocabularyOf(JSON.parse(measures), language)));

  return {
    name: `browse ${declared.name}`,
    description: `which ${declared.name} there are, and how they compare`,
    tools: [tool],
    readable: [{ tool }],
    ownsTools: true,
    // `browse` has had its turn by then.
    answer: async () => undefined,

    async browse(request, { language, read, describe }) {
      const { text, values } = request;
      if (text.trim().length > MAX_LENGTH) return undefined;
      const catalog = await describe(declared);
      const finder = new Finder(catalog, language, (search) => read(tool, search) as Promise<SearchResult | undefined>);
      const tokens = tokensOf(text, values, vocabularyFor(language)(JSON.stringify(measuresOf(catalog))), language);
      const amounts = tokens.flatMap(({ quantity, bounds = [] }) => quantity ?? bounds.map(({ amount }) => amount));
      const sample = amounts.some(({ unit, currency }) => unit && currency)
        ? await finder.find({ limit: 1 })
        : undefined;
      const question = readQuestion(tokens, text, { catalog, language, currency: sample?.items[0]?.price?.currency });
      if (!question || question.names.flat().length + question.excluded.length > MAX_WORDS) return undefined;
      // "And the chairs?"
      if (tokens[0]?.cue === "separator" || (question.cues.has("variant") && text.includes("?")))
        question.cues.add("ellipsis");
      const listed = request.earlier?.memory as Topic | undefined;
      const discussed = request.discussed(declared);
      // A listing of one makes that the item under discussion, and still knows what it was chosen from.
      const isSame = listed?.items.length === 1 && discussed.every(({ id }) => id === listed.items[0]?.id);
      const isCurrent = request.earlier?.isLatest || discussed.length === 0 || isSame;
      const topic = listed && isCurrent ? listed : { items: discussed };
      const answer = await respond({
        question,
        request,
        display: { catalog, add, isUnnumbered: request.hasOptions },
        finder,
        listed,
        topic,
      });
      // Slots know their catalog as it was declared.
      return answer && "listed" in answer && answer.listed
        ? { ...answer, listed: { ...answer.listed, catalog: declared } }
        : answer;
    },

    cards(results, ids) {
      const found = results.filter(isResult);
      const shown = [...new Set(ids)].flatMap((id) => {
        const holders = found.filter(({ items }) => items.some((item) => item.id === id));
        const row = holders.at(-1)?.items.find((item) => item.id === id);
        return row ? [{ row, fields: [...new Set(holders.flatMap(({ askedAbout = [] }) => askedAbout))] }] : [];
      });
      const attributes: Catalog["attributes"] = Object.assign(
        {},
        declared.attributes,
        ...found.map(({ fields }) => fields),
      );
      const display = { catalog: { ...declared, attributes }, add };
      const items = shown.map(({ row }) => entityOf(row));
      return {
        blocks: shown.map(({ row, fields }) => cardOf(display, row, fields)),
        listed: { catalog: declared, items },
        memory: { items } satisfies Topic,
      };
    },
  };
}
