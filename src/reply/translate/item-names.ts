import type { Catalog, CatalogStore } from "../../agent/catalog.ts";
import type { CatalogItem } from "../../agent/catalog-item.ts";
import { catalogsOf } from "../../agent/catalogs-of.ts";
import { isOwnLanguage } from "../../agent/turn/situation.ts";
import type { Turn } from "../../agent/turn/turn.ts";
import { languageCode } from "../../languages/index.ts";
import { withDeadline } from "../../values/deadline.ts";
import { singularsOf } from "../../values/singulars.ts";

const MAX_SEARCHES = 12;
const LONGEST_NAME = 120;
const TIMEOUT_MS = 1_000;
const FRESH_MS = 60_000;
const MAX_CACHED = 2_000;

type Cache = Map<string, { items: readonly CatalogItem[]; until: number }>;
const caches = new WeakMap<CatalogStore, Cache>();

const couldBeName = (text: string) => text.length <= LONGEST_NAME && /\p{L}/u.test(text) && !text.includes("@");

/** The items of a stored catalog that bear these names. A name that is not found in time stays as it is. */
async function storedItems({ host: { catalogs }, situation }: Turn, catalog: Catalog, names: readonly string[]) {
  const cache: Cache = caches.get(catalogs) ?? new Map();
  caches.set(catalogs, cache);
  if (cache.size >= MAX_CACHED) cache.clear();
  const keyOf = (name: string) => `${catalog.name} ${name}`;

  async function search(name: string): Promise<void> {
    const words = singularsOf(name, situation.language);
    const found = await withDeadline(TIMEOUT_MS, () => catalogs.search(catalog, words));
    cache.set(keyOf(name), { items: found.filter((item) => item.name === name), until: situation.now + FRESH_MS });
  }
  const stale = names.filter((name) => (cache.get(keyOf(name))?.until ?? 0) <= situation.now);
  await Promise.allSettled(stale.slice(0, MAX_SEARCHES).map(search));
  return names.flatMap((name) => cache.get(keyOf(name))?.items ?? []);
}

/** What the catalogs call these texts in the customer's language. A fact does not say that it is a name, so each is tried. */
export async function itemNames(turn: Turn, texts: readonly string[]): Promise<Map<string, string>> {
  const { agent, customerLocale } = turn.situation;
  const wanted = texts.filter(couldBeName);
  if (wanted.length === 0 || isOwnLanguage(agent, customerLocale)) return new Map();
  const found = await Promise.all(
    catalogsOf(agent).map(
      (catalog) => catalog.items?.filter(({ name }) => wanted.includes(name)) ?? storedItems(turn, catalog, wanted),
    ),
  );
  const names = [...Map.groupBy(found.flat(), ({ name }) => name)].flatMap(([name, items]) => {
    const [only, ...others] = new Set(items.map(({ names }) => names?.[languageCode(customerLocale)]));
    // Of two items with one name, nobody can tell which is meant.
    return only && others.length === 0 ? [[name, only] as const] : [];
  });
  return new Map(names);
}
