import type { Found, ValueKind } from "../found.ts";
import type { ActionKind } from "../languages/sections/consent.ts";
import type { ReadingContext } from "../read/find-values.ts";
import { wordsOf } from "../words.ts";
import { clausesOf, type Item, is, isContent } from "./clauses.ts";

export const ACTIONS: readonly ActionKind[] = [
  "order",
  "buy",
  "rent",
  "pay",
  "collect",
  "start",
  "cancel",
  "return",
  "change",
];

/** These undo or alter something, so they agree only with a question that is plainly about them. */
export const UNDOING: readonly ActionKind[] = ["cancel", "return", "change"];

/** What is proposed, and a command that asks for something else, however alike they sound. */
const RIVALS: readonly (readonly [ActionKind, ActionKind])[] = [
  ["pay", "order"],
  ["pay", "buy"],
  ["collect", "pay"],
  ["rent", "buy"],
];

const RELATIONS = ["with", "without", "conjunction", "from", "to"] as const;
/** These add or take away, so a reply repeats the question only if both use them. */
const BINDING: readonly Use["relation"][] = ["with", "without", "conjunction"];
const SHORTEST_STEM = 3;
const LONGEST_NOUN_PHRASE = 3;

/** How a word is used: "without" a case, "2" desks. */
type Use = { relation: (typeof RELATIONS)[number] | undefined; count: number | undefined };

export function useOf(items: readonly Item[], index: number): Use {
  let count: number | undefined;
  for (let at = index - 1; at >= Math.max(0, index - LONGEST_NOUN_PHRASE - 1); at--) {
    const item = items[at];
    if (item?.value?.kind === "number") count ??= item.value.readings[0];
    else if (is(item, "singular")) count ??= 1;
    else if (!isContent(item) && !is(item, "article", "topic")) {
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

/** A word and what remains of it without an ending, so that "desk" repeats "desks", but "Mario" not "Maria". */
function stemsOf(word: string, endings: readonly string[]): string[] {
  const fitting = endings.filter((ending) => word.endsWith(ending) && word.length - ending.length >= SHORTEST_STEM);
  return [word, ...fitting.map((ending) => word.slice(0, -ending.length))];
}

const keysOf = ({ kind, readings }: Found) => readings.map((reading) => `${kind} ${JSON.stringify(reading)}`);

/** The question that a reply answers: what it proposes to do, and in which words and values. */
export class Proposal {
  readonly #uses = new Map<string, Map<string, Use>>();
  readonly #values = new Set<string>();
  readonly #valuesByKind = new Map<string, Set<string>>();
  readonly #endings: readonly string[];
  readonly #named: ReadonlySet<ActionKind>;
  /** The first action of the sentence that asks, or else of the whole question. */
  readonly #main: Item | undefined;

  constructor(question: string, context: ReadingContext) {
    this.#endings = context.language.consent.endings;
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
    const use = useOf(items, index);
    // "Boston to Denver" leaves from Boston.
    if (is(items[index + 1], "to") && isContent(items[index + 2])) use.relation ??= "from";
    if (excludes) use.relation = "without";
    for (const stem of value ? [] : text.split(" ").flatMap((word) => stemsOf(word, this.#endings))) {
      this.#uses.set(stem, (this.#uses.get(stem) ?? new Map()).set(`${use.relation} ${use.count}`, use));
    }
  }

  #usesOf(word: string): Map<string, Use> | undefined {
    return stemsOf(word, this.#endings)
      .map((stem) => this.#uses.get(stem))
      .find(Boolean);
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
    if (kinds.some((kind) => this.#named.has(kind))) return true;
    const isRival = RIVALS.some(([proposed, other]) => is(this.#main, proposed) && is(command, other));
    // "Book it" agrees to a new time or a start as well, and "play it" to renting a film.
    const isGeneral = is(command, "order", "buy") || (is(command, "start") && is(this.#main, "rent"));
    return this.#main === undefined || (isGeneral && !isRival);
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
