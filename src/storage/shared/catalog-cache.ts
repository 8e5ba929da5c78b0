import { sql } from "drizzle-orm";
import type { Catalog, CatalogStore } from "../../agent/catalog.ts";
import type { ImportedAttributes } from "../../protocol/import.ts";
import { retry } from "../../values/retry.ts";
import { keepingAnswers } from "./catalog-answers.ts";
import { catalogInMemory, type ItemRow } from "./catalog-in-memory.ts";
import { vocabularyInMemory } from "./catalog-vocabulary.ts";
import { d1Catalogs, type ItemStore } from "./catalogs.ts";
import { liveBrowsing, liveEdition, liveVersion, runTogether } from "./import-editions.ts";
import type { Replica } from "./replica.ts";
import { StaleCache } from "./stale-cache.ts";

/** A catalog within both is read whole, in one round trip. */
const WHOLE = { items: 1_000, characters: 1_000_000 };
/** Of a larger one the vocabulary is, which spares each search a round trip. */
const MAX_WORDS = 20_000;

/** A catalog as it stood at one version. */
type Edition = { version: string; imported: ImportedAttributes | undefined; items: ItemStore };
type Heading = { version: string; browsing: string | null; isWhole: number; words: string | null };

/** One conversation's way to the catalogs. */
export interface CatalogReader extends CatalogStore {
  /** Begins to load a catalog that a turn may need. */
  prefetch(catalog: Catalog): void;
}

/** One round trip, which reads no item if `known` is still the live version. */
async function loadEdition({ db }: Replica, name: string, known: Edition | undefined): Promise<Edition> {
  const own = sql`from catalog_items where catalog = ${liveEdition("catalog", name)}`;
  const isKnown = sql`${liveVersion(name)} is ${known?.version ?? null}`;
  const isWhole = sql`iif(${isKnown}, 0, (
    select count(*) <= ${WHOLE.items} and total(size) <= ${WHOLE.characters}
    from (select length(item) as size ${own} limit ${WHOLE.items + 1})))`;
  const words = sql`iif(${isKnown} or ${isWhole}, null, (
    select iif(count(*) <= ${MAX_WORDS}, group_concat(word, ' '), null)
    from (select word from catalog_words where catalog = ${liveEdition("catalog", name)} limit ${MAX_WORDS + 1})))`;
  const [first, rows] = await runTogether<Heading & ItemRow>(db.$client, [
    sql`select ${liveVersion(name)} as version, ${liveBrowsing(name)} as browsing, ${isWhole} as isWhole, ${words} as words`,
    sql`select item, name_words, other_words ${own} order by row limit iif(${isWhole}, -1, 0)`,
  ]);
  const [heading] = first?.results ?? [];
  if (!heading || !rows) throw new Error("D1 left a statement unanswered.");
  if (heading.version === known?.version) return known;
  const vocabulary = heading.words ? vocabularyInMemory(heading.words.split(" ")) : undefined;
  return {
    version: heading.version,
    imported: heading.browsing ? JSON.parse(heading.browsing) : undefined,
    items: heading.isWhole ? catalogInMemory(rows.results) : keepingAnswers(d1Catalogs(db, vocabulary)),
  };
}

/** The catalogs as one isolate knows them. What it holds of each lasts until an import or `saveCatalog` changes it. */
export class CatalogCache {
  readonly #replica: Replica;
  readonly #editions = new StaleCache<Edition>();

  constructor(replica: Replica) {
    this.#replica = replica;
  }

  /** Makes a change that this isolate has made hold here at once. Without a name, to any catalog. */
  forget(name?: string): void {
    this.#editions.drop(name);
  }

  reader(): CatalogReader {
    const loading = new Map<string, Promise<Edition>>();
    /** The catalogs that the primary has vouched for since `revalidate`, once that has been called. */
    let checked: Set<string> | undefined;

    const editionOf = ({ name }: Catalog): Edition | Promise<Edition> => {
      const load = (known: Edition | undefined) => retry(() => loadEdition(this.#replica, name, known));
      const check = async (vouched: Set<string>) => {
        this.#replica.catchUp();
        const edition = await this.#editions.reload(name, load);
        vouched.add(name);
        return edition;
      };
      const due = checked?.has(name) ? undefined : checked;
      const atHand = (!due && this.#editions.ready(name, load)) || loading.get(name);
      if (atHand) return atHand;
      const edition = (due ? check(due) : this.#editions.get(name, load)).finally(() => {
        if (loading.get(name) === edition) loading.delete(name);
      });
      loading.set(name, edition);
      return edition;
    };

    return {
      get: async (catalog, ids) => (await editionOf(catalog)).items.get(catalog, ids),
      list: async (catalog, limit) => (await editionOf(catalog)).items.list(catalog, limit),
      query: async (catalog, query) => (await editionOf(catalog)).items.query(catalog, query),
      search: async (catalog, words) => (await editionOf(catalog)).items.search(catalog, words),
      imported: async (catalog) => (await editionOf(catalog)).imported,
      prefetch(catalog) {
        // A load that hangs must not hold up the turns after it.
        loading.delete(catalog.name);
        Promise.resolve(editionOf(catalog)).catch(() => undefined);
      },
      revalidate() {
        checked = new Set();
        loading.clear();
      },
    };
  }
}
