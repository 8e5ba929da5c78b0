/** Returns numbers from 0 up to 1. */
export type Random = () => number;

/** The same numbers for the same seed: Park and Miller's generator. */
export function seeded(seed: string): Random {
  const MODULUS = 2 ** 31 - 1;
  let state = [...seed].reduce((hash, character) => (hash * 31 + character.charCodeAt(0)) % MODULUS, 7) || 1;
  return () => {
    state = (state * 48_271) % MODULUS;
    return state / MODULUS;
  };
}

export function chance(random: Random) {
  const below = (limit: number) => Math.floor(random() * limit);
  return {
    below,
    oneOf: <Item>(items: readonly Item[]) => items[below(items.length)],
    upTo: <Item>(most: number, make: () => Item) => Array.from({ length: below(most + 1) }, make),
  };
}
