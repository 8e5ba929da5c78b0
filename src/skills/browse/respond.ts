import { MAX_TOTAL } from "../../agent/catalog-query.ts";
import type { GoTo } from "../../agent/flow.ts";
import { PAGE_SIZE } from "../../agent/options.ts";
import { joined, type Say } from "../../agent/say.ts";
import type { BrowsingRequest, Listing } from "../../agent/skill.ts";
import type { Entity } from "../../agent/slots/slot.ts";
import { builtIn } from "../../agent/wording.ts";
import { difference } from "../../values/money.ts";
import { amountOf, beyond, type Finder, type Hits } from "./finder.ts";
import { inContext, nearest, type Topic } from "./follow-up.ts";
import { asCards, type Display, entityOf, shownValue, sideBySide, translated } from "./present.ts";
import type { Question } from "./read-question.ts";
import { MAX_ROWS, type Row, type Search } from "./search-tool.ts";

const MAX_COMPARED = 3;
const NEAREST = 3;

/** Answers one question. Each method returns undefined where the question is not for it. */
export class Responder {
  readonly #question: Question;
  readonly #request: BrowsingRequest;
  readonly #display: Display;
  readonly #finder: Finder;
  readonly #listed: Topic | undefined;
  readonly #topic: Topic;

  constructor(question: Question, request: BrowsingRequest, display: Display, finder: Finder) {
    this.#question = question;
    this.#request = request;
    this.#display = display;
    this.#finder = finder;
    this.#listed = request.earlier?.memory as Topic | undefined;
    const discussed = request.discussed(display.catalog);
    this.#topic =
      this.#listed && (request.earlier?.isLatest || discussed.length === 0) ? this.#listed : { items: discussed };
  }

  async answer(): Promise<Listing | GoTo | undefined> {
    const { cues, names, ordinals, filters, excluded, superlative, comparative, asked } = this.#question;
    const words = names.flat();
    const isLimited = filters.length + excluded.length > 0 || comparative !== undefined;
    const isCompared = names.filter(({ length }) => length > 0).length + ordinals.length > 1;
    // The open flow has the first claim, unless the question names what it is about.
    const standsAlone = cues.has("ask") && words.length > 0 && !cues.has("pronoun") && !cues.has("variant");
    if (this.#request.isForFlow && !standsAlone && !cues.has("compare") && !this.#request.earlier?.isLatest)
      return undefined;

    if (cues.has("compare") || (isCompared && this.#question.than === undefined && (comparative ?? superlative)))
      return this.#compare();
    if (ordinals.length > 0 || cues.has("take")) return this.#take();
    if (isCompared && this.#question.than === undefined) return undefined;
    if (isLimited || (superlative && !(cues.has("want") && !cues.has("ask") && words.length > 0))) return this.#list();
    // "How wide is it?" is for another skill, and "I need a desk" for a flow.
    if (asked.length > 0 || superlative || (cues.has("want") && !cues.has("range"))) return undefined;
    if (words.length > 0) {
      const isAsked = cues.has("ask") || cues.has("range") || (cues.has("ellipsis") && this.#topic === this.#listed);
      return isAsked ? this.#list() : this.#take();
    }
    if (cues.has("nextPage")) return this.#nextPage();
    return cues.has("range") ||
      (cues.has("ask") && this.#request.text.trim().includes(" ") && !this.#topic.items.length && !cues.has("pronoun"))
      ? this.#overview()
      : undefined;
  }

  async #search(): Promise<Hits | undefined> {
    const question = this.#question;
    const { names, than = names.length, excluded, filters, superlative, comparative, adjective } = question;
    const sort = superlative ? { field: superlative.field, order: superlative.order } : null;
    const own: Search = { words: names.slice(0, than).flat(), exclude: excluded, filters, sort, limit: PAGE_SIZE };
    const rival = names.slice(than).flat();
    if (rival.length > 0) {
      // "A chair lighter than the leather one".
      const found = await this.#finder.first([{ words: [...rival, ...own.words.slice(-1)] }, { words: rival }]);
      const [row] = found?.items ?? [];
      const limit = comparative && found && beyond(found.items, comparative);
      if (!row || !limit) return undefined;
      const words = own.words.length > 0 ? own.words : this.#finder.kindOf(row);
      return this.#finder.find({ ...own, words, filters: [...filters, limit] });
    }
    const hits = await inContext(question, own, this.#topic, this.#finder);
    if (!adjective || (hits?.total && !hits.describedWords)) return hits;
    // No name has "cheap" or "narrow", so it gives the order.
    const { field, order, text } = adjective;
    const ranked = { ...own, words: own.words.filter((word) => word !== text), sort: sort ?? { field, order } };
    return inContext(question, ranked, this.#topic, this.#finder);
  }

  /** Those that a superlative means: the first and its equals, or as many as were asked for. */
  #best({ items }: Hits): Row[] {
    const { superlative, count } = this.#question;
    const [first] = items;
    if (!superlative || !first || count) return items.slice(0, count);
    return items.filter((row) => amountOf(row, superlative.field) === amountOf(first, superlative.field));
  }

  async #list(): Promise<Listing | undefined> {
    const { superlative, comparative, count, filters } = this.#question;
    const hits = await this.#search();
    if (!hits) return undefined;
    if (hits.total === 0) {
      const near = comparative ? undefined : await nearest(hits, this.#finder);
      if (near) return this.#listing(builtIn("nearestItems"), near.items.slice(0, NEAREST), near);
      return { say: builtIn("noItemsFound"), memory: comparative ? undefined : { items: [], search: hits.search } };
    }

    const rows = this.#best(hits);
    const sold = rows[0]?.price?.currency;
    const isForeign = filters.some(({ field, unit }) => field === "price" && unit && unit !== sold);
    const lead =
      (superlative && !count && this.#extreme(rows, hits)) || this.#count(rows, count ? rows.length : hits.total);
    const listing = this.#listing(
      isForeign && sold ? joined([builtIn("otherCurrency", { currency: sold }), lead], " ") : lead,
      rows,
      hits,
    );
    const isSaidAlready =
      superlative?.superlative &&
      superlative.field === "price" &&
      !count &&
      !hits.askedAbout &&
      this.#question.asked.every((field) => field === "price");
    if (listing.shown && isSaidAlready && rows.length <= MAX_COMPARED) listing.shown.lines = undefined;
    return listing;
  }

  #extreme(rows: readonly Row[], { items, total }: Hits): Say | undefined {
    const { superlative, field = "" } = this.#question.superlative ?? {};
    const [first, second] = rows;
    const value = first && shownValue(this.#display.catalog, first, field);
    // More of them may tie than were read.
    const isCutOff = rows.length === items.length && total > rows.length;
    if (!first || !superlative || value === undefined || isCutOff || rows.length > MAX_COMPARED)
      return builtIn("itemsFound");
    return second
      ? builtIn("extremeItems", { superlative, names: rows.map(({ name }) => name), value })
      : builtIn("extremeItem", { superlative, name: first.name, value });
  }

  #count({ length: count }: readonly Row[], total: number): Say {
    if (total >= MAX_TOTAL) return builtIn("manyItemsFound", { count });
    return total > count ? builtIn("someItemsFound", { total, count }) : builtIn("itemsFound");
  }

  #listing(say: Say, rows: readonly Row[], { search, askedAbout = [] }: Partial<Hits>): Listing {
    const { catalog } = this.#display;
    const [only, other] = rows;
    return {
      say,
      shown: asCards(this.#display, rows, [...new Set([...askedAbout, ...this.#question.asked])]),
      subject: only && !other ? { catalog, item: entityOf(only) } : undefined,
      memory: { items: rows.map(entityOf), search },
    };
  }

  async #nextPage(): Promise<Listing | undefined> {
    const { search, items = [] } = (this.#request.earlier?.isLatest && this.#listed) || {};
    const hits = search && (await this.#finder.find({ ...search, limit: MAX_ROWS }));
    if (!hits) return undefined;
    const start = hits.items.findIndex(({ id }) => id === items.at(-1)?.id) + 1;
    const rows = hits.items.slice(start, start + PAGE_SIZE);
    if (rows.length > 0) return this.#listing(builtIn("itemsFound"), rows, hits);
    return { say: builtIn(hits.total > start ? "nameOne" : "noMore"), memory: this.#listed };
  }

  async #overview(): Promise<Listing | undefined> {
    const kinds = (await this.#finder.find({ limit: 1 }))?.kinds;
    return kinds?.length ? { say: builtIn("kindsOnSale", { kinds: kinds.map(translated) }) } : undefined;
  }

  #atOrdinals(): Entity[] {
    const items = (!this.#request.hasOptions && this.#listed?.items) || [];
    return this.#question.ordinals.flatMap((place) => items.at(place < 0 ? place : place - 1) ?? []);
  }

  /** "The second one", "I'll take it", "the brass one". */
  async #take(): Promise<Listing | GoTo | undefined> {
    const { cues, names, ordinals, asked, superlative, filters, excluded, comparative } = this.#question;
    const [{ add }, listed, words] = [this.#display, this.#listed, names.flat()];
    if (!listed || (ordinals.length === 0 && !this.#request.earlier?.isLatest)) return undefined;
    if (filters.length + excluded.length > 0 || comparative || (ordinals.length > 0 && words.length > 0))
      return undefined;
    let items = ordinals.length > 0 ? this.#atOrdinals() : listed.items;
    if (ordinals.length > 1 || items.length === 0) return undefined;
    // "How wide is the second one?"
    if (asked.length > 0 || cues.has("ask") || (!cues.has("take") && this.#request.text.includes("?"))) {
      const rows = ordinals.length > 0 ? await this.#finder.rowsOf(items) : [];
      return rows.length > 0 ? this.#listing(builtIn("itemsFound"), rows, {}) : undefined;
    }
    if (ordinals.length === 0 && (words.length > 0 || superlative)) {
      const search = listed.search;
      const hits = await this.#finder.find({
        ...search,
        words: [...words, ...(search?.words ?? [])],
        sort: superlative ?? null,
        limit: MAX_ROWS,
      });
      items = hits
        ? this.#best(hits)
            .filter(({ id }) => listed.items.some((item) => item.id === id))
            .map(entityOf)
        : [];
    }
    const [only, other] = items;
    if (!only || !add) return undefined;
    if (!other) return add(only);
    const now = listed.search && (await this.#finder.find({ ...listed.search, limit: MAX_ROWS }));
    const rows = now
      ? now.items.filter(({ id }) => items.some((item) => item.id === id))
      : await this.#finder.rowsOf(items);
    return rows.length > 0 && cues.has("take") ? this.#listing(builtIn("whichItem"), rows, now ?? {}) : undefined;
  }

  async #compare(): Promise<Listing | undefined> {
    const { names, ordinals, comparative, superlative, asked, filters, excluded } = this.#question;
    const sides = names.filter(({ length }) => length > 0);
    if (filters.length + excluded.length > 0 || sides.length + ordinals.length > MAX_COMPARED) return undefined;
    const implied = sides.length === 0 || this.#question.cues.has("pronoun") ? this.#topic.items : [];
    const [earlier, last] = [ordinals.length > 0 ? this.#atOrdinals() : implied, sides.at(-1) ?? []];
    if (earlier.length > MAX_COMPARED) return undefined;
    const rows = await this.#finder.rowsOf(earlier);
    for (const words of sides) {
      // In "the oak and the walnut desk", one name ends as the other does.
      const other = words === last ? (sides[0] ?? []) : last;
      const isWhole = this.#finder.kindIn(words) !== undefined || words.length >= other.length;
      const hits = await this.#finder.first([
        ...(isWhole ? [] : [{ words: [...words, ...other.slice(words.length)] }]),
        { words },
      ]);
      const found = hits?.items.filter(({ id }) => !rows.some((row) => row.id === id)) ?? [];
      if (found.length === 0) return undefined;
      rows.push(...found.slice(0, sides.length + earlier.length > 1 ? 1 : MAX_COMPARED));
    }
    const [first, second, third] = rows;
    if (!first || !second) return undefined;

    const { catalog } = this.#display;
    const named = [...asked, ...[comparative, superlative].flatMap((grade) => grade?.field ?? [])];
    const all = Object.keys(catalog.attributes ?? {}).filter((field) => field !== catalog.kind);
    const fields = [...new Set(["price", ...(named.length > 0 ? named : all)])];
    const gap =
      named.includes("price") && !third && first.price && second.price && difference(first.price, second.price);
    const lead = builtIn("itemsCompared");
    return {
      say: gap
        ? joined([builtIn("difference", { difference: { ...gap, minor: Math.abs(gap.minor) } }), lead], " ")
        : lead,
      shown: sideBySide(this.#display, rows, fields),
      memory: { items: rows.map(entityOf) },
    };
  }
}
