import { isTypoOf } from "../../values/similar.ts";
import { type Bag, bagOf, sharesGist, similarity } from "./bag.ts";
import type { Labelled } from "./corpus.ts";
import { type Feature, stemOf, type Worded } from "./features.ts";

/** How much of a text's wording one label's examples share. */
export interface Likeness {
  /** The share of its words that occur in any of them, rare words counting most. */
  familiar: number;
  /** Its overlap with the nearest of them from 0 to 1, rare and long words counting most. */
  nearest: number;
  /** Whether it shares what they are about, and not only the words around that. */
  anchored: boolean;
  exampleCount: number;
}

type Counts = Map<Feature, number>;
type Profile = { counts: Counts; examples: { bag: Bag; marks: Bag }[] };

/** This many examples of other labels would have shown a word to be common, if it were. */
const AMPLE_CONTRAST = 150;

/** In how many of the examples each stem occurs. */
function countStems(examples: readonly Worded[]): Counts {
  const counts: Counts = new Map();
  for (const { stems } of examples) {
    for (const stem of new Set(stems)) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  }
  return counts;
}

/** What the examples say, word for word. The classifier weighs what tells labels apart; this sees what they lack. */
export class Wording {
  readonly #examples: Map<number, Worded[]>;
  readonly #exampleCount: number;
  readonly #counts: Counts;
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
    const { counts, examples } = this.#profile(label);
    const typed = this.#bag(text);

    let familiar = 0;
    let total = 0;
    for (const stem of typed.stems) {
      total += this.#rarity(stem);
      if (counts.has(stem)) familiar += this.#rarity(stem);
    }

    const nearest = examples.reduce((best, { bag }) => Math.max(best, similarity(typed, bag)), 0);
    const anchored =
      (this.#exampleCount - examples.length >= AMPLE_CONTRAST &&
        text.stems.some((stem) => this.#exclusiveness(stem, counts) > 0.5)) ||
      examples.some(({ marks }) => sharesGist(typed, marks, counts));
    return { familiar: familiar / total, nearest, anchored, exampleCount: examples.length };
  }

  #rarity(stem: Feature): number {
    return 0.5 + Math.log((this.#exampleCount + 1) / ((this.#counts.get(stem) ?? 0) + 1));
  }

  /** The share of a stem's examples that belong to the label with these counts. */
  #exclusiveness(stem: Feature, counts: Counts): number {
    return (counts.get(stem) ?? 0) / (this.#counts.get(stem) ?? 1);
  }

  #bag(text: Worded): Bag {
    return bagOf(text, (stem) => this.#rarity(stem));
  }

  #profile(label: number): Profile {
    const made = this.#profiles.get(label);
    if (made) return made;
    const own = this.#examples.get(label) ?? [];
    const counts = countStems(own);
    // A word marks a label when it recurs in the label's examples and stays out of the others.
    const markOf = (stem: Feature) => Math.sqrt(counts.get(stem) ?? 0) * this.#exclusiveness(stem, counts);
    const examples = own.map((example) => ({ bag: this.#bag(example), marks: bagOf(example, markOf) }));
    const profile = { counts, examples };
    this.#profiles.set(label, profile);
    return profile;
  }
}
