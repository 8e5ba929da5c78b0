import { isTypoOf } from "../../values/similar.ts";
import type { Labelled } from "./corpus.ts";
import { type Feature, stemOf, type Worded } from "./features.ts";

/** How much of a text's wording one label's examples share. */
export interface Likeness {
  /** The share of its words that occur in any of them, rare words counting most. */
  familiar: number;
  /** Its overlap with the nearest of them from 0 to 1, rare and long words counting most. */
  nearest: number;
  /** Whether it has a word that one of them is about, and not only words that surround those. */
  anchored: boolean;
}

type Bag = { weights: Map<Feature, number>; total: number };
type Profile = { counts: Map<Feature, number>; bags: Bag[]; anchors: Set<Feature> };

/** Words that only hold a sentence together are short in every language. Past this length, length says no more. */
const LONG_WORD = 6;
/** An example is about those of its words that mark its label at least this well, compared with its best. */
const ANCHOR_SHARE = 0.5;

const bulkOf = (word = ""): number => Math.min(word.length, LONG_WORD) ** 2;

/** In how many of the examples each stem occurs. */
function countStems(examples: readonly Worded[]): Map<Feature, number> {
  const counts = new Map<Feature, number>();
  for (const { stems } of examples) {
    stems.forEach((stem, at) => {
      if (stems.indexOf(stem) === at) counts.set(stem, (counts.get(stem) ?? 0) + 1);
    });
  }
  return counts;
}

/** What the examples say, word for word. The classifier weighs what tells labels apart; this sees what they lack. */
export class Wording {
  readonly #examples: Map<number, Worded[]>;
  readonly #exampleCount: number;
  readonly #counts: Map<Feature, number>;
  readonly #words = new Set<string>();
  readonly #wordsByInitial: Map<string | undefined, string[]>;
  readonly #profiles = new Map<number, Profile>();

  constructor(examples: readonly Labelled[]) {
    this.#examples = Map.groupBy(examples, ({ label }) => label);
    this.#exampleCount = examples.length;
    this.#counts = countStems(examples);
    for (const { words } of examples) for (const word of words) this.#words.add(word);
    this.#wordsByInitial = Map.groupBy(this.#words, (word) => word[0]);
  }

  /** The word itself, or, if no example has it, the commonest word of the examples that it is a typo of. */
  correct(word: string): string {
    if (this.#words.has(word)) return word;
    const meant = this.#wordsByInitial.get(word[0])?.filter((known) => isTypoOf(word, known)) ?? [];
    return meant.sort((a, b) => this.#rarity(stemOf(a)) - this.#rarity(stemOf(b)))[0] ?? word;
  }

  likeness(text: Worded, label: number): Likeness {
    const { counts, bags, anchors } = this.#profile(label);
    const typed = this.#bag(text);
    let familiar = 0;
    let total = 0;
    for (const stem of typed.weights.keys()) {
      total += this.#rarity(stem);
      if (counts.has(stem)) familiar += this.#rarity(stem);
    }
    return {
      familiar: familiar / total,
      nearest: bags.reduce((best, bag) => Math.max(best, overlap(typed, bag)), 0),
      anchored: text.stems.some((stem) => anchors.has(stem)),
    };
  }

  #rarity(stem: Feature): number {
    return 0.5 + Math.log((this.#exampleCount + 1) / ((this.#counts.get(stem) ?? 0) + 1));
  }

  #bag({ words, stems }: Worded): Bag {
    const bag: Bag = { weights: new Map(), total: 0 };
    stems.forEach((stem, at) => {
      if (bag.weights.has(stem)) return;
      const weight = this.#rarity(stem) * bulkOf(words[at]);
      bag.weights.set(stem, weight);
      bag.total += weight;
    });
    return bag;
  }

  /** A word marks a label when it is long, recurs in the label's examples and stays out of the others. */
  #anchors({ words, stems }: Worded, counts: Profile["counts"]): Feature[] {
    const marks = stems.map((stem, at) => {
      const count = counts.get(stem) ?? 0;
      return (bulkOf(words[at]) * Math.sqrt(count) * count) / (this.#counts.get(stem) ?? 1);
    });
    const best = marks.reduce((a, b) => Math.max(a, b), 0);
    return stems.filter((_, at) => (marks[at] ?? 0) >= ANCHOR_SHARE * best);
  }

  #profile(label: number): Profile {
    const made = this.#profiles.get(label);
    if (made) return made;
    const examples = this.#examples.get(label) ?? [];
    const counts = countStems(examples);
    const profile = {
      counts,
      bags: examples.map((example) => this.#bag(example)),
      anchors: new Set(examples.flatMap((example) => this.#anchors(example, counts))),
    };
    this.#profiles.set(label, profile);
    return profile;
  }
}

function overlap(a: Bag, b: Bag): number {
  let shared = 0;
  b.weights.forEach((weight, stem) => {
    shared += Math.min(weight, a.weights.get(stem) ?? 0);
  });
  return shared && shared / Math.sqrt(a.total * b.total);
}
