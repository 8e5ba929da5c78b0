import { wordsOf } from "../../values/words.ts";

export interface Example {
  text: string;
  /** Null marks a negative control: text that must start no flow. */
  flow: string | null;
}

export interface Score {
  /** Undefined when the scorer abstains. */
  flow: string | undefined;
  /** The few flows that are plausible at all, best first. */
  candidates: { flow: string; score: number }[];
  /** The folded words that weighed most for the best flow. */
  because: string[];
}

export interface Scorer {
  score(text: string): Score;
}

/** Scores a flow by the share of rare words that the text has in common with its nearest example. */
export function trainScorer(examples: readonly Example[]): Scorer {
  const bag = (text: string) => new Set(wordsOf(text).map((word) => word.text));
  const known = examples.map(({ text, flow }) => ({ flow, words: bag(text) }));
  const counts = new Map<string, number>();
  for (const { words } of known) for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  const mass = (words: Set<string>) =>
    [...words].reduce((sum, word) => sum + Math.log(1 + known.length / (counts.get(word) ?? 1)), 0);

  return {
    score(text) {
      const words = bag(text);
      const ranked = known
        .map(({ flow, words: theirs }) => {
          const shared = new Set([...words].filter((word) => theirs.has(word)));
          return { flow, shared, score: (2 * mass(shared)) / (mass(words) + mass(theirs)) || 0 };
        })
        .sort((a, b) => b.score - a.score)
        .filter(({ flow }, index, all) => all.findIndex((other) => other.flow === flow) === index);
      const [best, next] = ranked;
      const sure = best && (best.score > 0.999 || (best.score > 0.5 && best.score - (next?.score ?? 0) > 0.15));
      return {
        flow: (sure && best.flow) || undefined,
        candidates: ranked.flatMap(({ flow, score }) => (flow && score > 0.25 ? [{ flow, score }] : [])).slice(0, 3),
        because: [...(best?.shared ?? [])],
      };
    },
  };
}
