import type { Found, ValueKind } from "../found.ts";
import type { ActionKind } from "../languages/sections/consent.ts";
import type { ReadingContext } from "../read/find-values.ts";
import { wordsOf } from "../words.ts";
import { clausesOf, type Item, is, isContent } from "./clauses.ts";

export const ACTIONS: readonly ActionKind[] = ["order", "pay", "start", "cancel", "return", "change"];

/** These undo or alter something, so they agree only with a question that is plainly about them. */
export const UNDOING: readonly ActionKind[] = ["cancel", "return", "change"];

const RELATIONS = ["with", "without", "conjunction", "from", "to"] as const;
/** These add or take away, so a reply repeats the question only if both use them. */
const BINDING: readonly Use["relation"][] = ["with", "without", "conjunction"];
const STEM_LENGTH = 4;
const LONGEST_ENDING = 3;
const LONGEST_NOUN_PHRASE = 3;

/** How a word is used: "without" a case, "2" desks. */
type Use = { relation: (typeof RELATIONS)[number] | undefined; count: number | undefined };

function useOf(items: readonly Item[], index: number): Use {
  let count: number | undefined;
  for (let at = index - 1; at >= Math.max(0, index - LONGEST_NOUN_PHRASE - 1); at--) {
    const item = items[at];
    if (item?.value?.kind === "number") count ??= item.value.readings[0];
    else if (is(item, "singular")) count ??= 1;
    else if (item?.senses.length && !is(item, "article", "topic")) {
      return { relation: is(item, "negation", "no") ? "without" : RELATIONS.find((sense) => is(item, sense)), count };
    }
  }
  return { relation: undefined, count };
}

function isSameUse(said: Use, asked: Use): boolean {
  const isOpen =
    said.relation === undefined ? asked.relation !== "without" : !asked.relation && !BINDING.includes(said.relation);
  const keepsRelation = isOpen || said.relation === asked.relation;
  return keepsRelation && (said.count === undefined || said.count === (asked.count ?? 1));
}

/** A word and what remains of it without an ending, so that "desk" repeats "desks". */
function stemsOf(word: string): string[] {
  const stems = [word];
  for (let cut = 1; cut <= LONGEST_ENDING && word.length - cut >= STEM_LENGTH; cut++) stems.push(word.slice(0, -cut));
  return stems;
}

const keysOf = ({ kind, readings }: Found) => readings.map((reading) => `${kind} ${JSON.stringify(reading)}`);

/** The question that a reply answers: what it proposes to do, and in which words and values. */
export class Proposal {
  readonly #uses = new Map<string, Map<string, Use>>();
  readonly #values = new Set<string>();
  readonly #valuesByKind = new Map<string, Set<string>>();
  readonly #named: ReadonlySet<ActionKind>;
  /** The first action of the sentence that asks, or else of the whole question. */
  readonly #main: Item | undefined;

  constructor(question: string, context: ReadingContext) {
    const clauses = clausesOf(question, context);
    for (const { items } of clauses) {
      // What the question denies is no part of the deal: "Assembly is not included."
      const excludes = items.some((item) => is(item, "negation", "off"));
      for (const index of items.keys()) this.#note(items, index, excludes);
    }
    const actions = (asking: boolean) =>
      clauses.flatMap(({ items, asks }) => (asks || !asking ? items.filter((item) => is(item, ...ACTIONS)) : []));
    const all = actions(false);
    this.#main = actions(true)[0] ?? all[0];
    this.#named = new Set(ACTIONS.filter((kind) => all.some((item) => is(item, kind))));
  }

  #note(items: readonly Item[], index: number, excludes: boolean): void {
    const { value, text = "" } = items[index] ?? {};
    if (value) {
      for (const key of keysOf(value)) this.#values.add(key);
      // "Tuesday" repeats "Tuesday, January 12", though it is not the coming one.
      if (value.kind === "date") this.#values.add(`date ${wordsOf(text)[0]?.text}`);
      const ofKind = this.#valuesByKind.get(value.kind) ?? new Set();
      this.#valuesByKind.set(value.kind, ofKind.add(keysOf(value).join()));
    }
    const use: Use = { ...useOf(items, index), ...(excludes && { relation: "without" }) };
    for (const stem of value ? [] : text.split(" ").flatMap(stemsOf)) {
      this.#uses.set(stem, (this.#uses.get(stem) ?? new Map()).set(`${use.relation} ${use.count}`, use));
    }
  }

  #usesOf(word: string): Map<string, Use> | undefined {
    return this.#uses.get(word) ?? this.#uses.get(word.slice(0, -1));
  }

  /** Whether it proposes to take something back. */
  get withdraws(): boolean {
    return is(this.#main, "cancel", "return");
  }

  hasValueOf(kind: ValueKind): boolean {
    return this.#valuesByKind.has(kind);
  }

  names(word: string): boolean {
    return this.#usesOf(word) !== undefined;
  }

  /** Whether a command asks for what the question proposes. */
  isCommandedBy(command: Item): boolean {
    const kinds = ACTIONS.filter((kind) => is(command, kind));
    if (is(this.#main, ...kinds)) return true;
    if (this.withdraws || is(command, ...UNDOING)) return false;
    // "Book it" agrees to a new time or a start as well, but not to a payment.
    const isGeneral = is(command, "order") && !is(this.#main, "pay");
    return this.#main === undefined || isGeneral || kinds.some((kind) => this.#named.has(kind));
  }

  /** Whether a word or value of a reply says only what the question said. */
  isRepeatedBy(items: readonly Item[], index: number): boolean {
    const { value, text = "" } = items[index] ?? {};
    if (!value) {
      const said = useOf(items, index);
      const uses = this.#usesOf(text);
      return uses !== undefined && [...uses.values()].some((asked) => isSameUse(said, asked));
    }
    if (![...keysOf(value), `${value.kind} ${text}`].some((key) => this.#values.has(key))) return false;
    // Of two dates or two counts, a reply could mean the one for the other. A noun, checked in its turn, tells which.
    const noun = items[index + 1];
    const hasNoun = value.kind === "number" && isContent(noun) && !noun?.value;
    return hasNoun || this.#valuesByKind.get(value.kind)?.size === 1;
  }
}
