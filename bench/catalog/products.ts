import { type CatalogItem, money } from "saydo";

const split = (text: string) => text.split(" ");
const MATERIALS = split("oak walnut bamboo steel glass marble pine birch leather linen mesh brass");
const STYLES = split("standing writing corner folding compact classic modern stacking rolling tall low wide slim");
const KINDS = split("desk chair table lamp shelf cabinet stool sofa bench locker screen trolley");
const COLOURS = split("black white grey red blue green");
const SYLLABLES = split("ka lo mi ru ve sa to ne bi da fo gu ha je pi wo za li mo te");

/** One of 8,000 made-up range names. */
function rangeName(index: number): string {
  return [1, 20, 400].map((place) => SYLLABLES[Math.floor(index / place) % SYLLABLES.length]).join("");
}

/** Few kinds and materials, so that a common word matches a twelfth of the catalog. */
export function generateProducts(count: number): CatalogItem[] {
  let seed = 1;
  const next = (limit: number) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
  const oneOf = (words: string[]) => words[next(words.length)];
  return Array.from({ length: count }, (_, index) => ({
    id: `p${index}`,
    name: `${rangeName(next(8_000))} ${oneOf(MATERIALS)} ${oneOf(STYLES)} ${oneOf(KINDS)}`,
    description: `A ${oneOf(STYLES)} piece for the office, with ${oneOf(MATERIALS)} details`,
    price: money(1_000 + next(100_000), "USD"),
    attributes: { width: 20 + next(200), weight: (1 + next(600)) / 10, colour: oneOf(COLOURS) },
  }));
}
