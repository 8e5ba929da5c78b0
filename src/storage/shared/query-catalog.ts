import { type SQL, sql } from "drizzle-orm";
import type { CatalogQuery, Filter, QueryResult } from "../../agent/catalog-query.ts";
import { comparable, DEFAULT_LIMIT, MAX_TOTAL, spellingsAmong } from "../../agent/catalog-query.ts";
import { decimalsOf } from "../../values/format.ts";
import type { WordsNear } from "./catalog-vocabulary.ts";
import { anyOf, canHaveTypo } from "./catalog-words.ts";
import { firstLiveRow, liveEdition, runTogether } from "./import-editions.ts";

/** A condition that fewer items meet is cheaper to start from than the sort's index. */
const FEW = 5_000;
const COLUMNS = { name: "name_words", description: "other_words" } as const;
const OPERATORS = { "<": sql`<`, "<=": sql`<=`, "=": sql`=`, "!=": sql`!=`, ">=": sql`>=`, ">": sql`>` };

/** Items that meet one condition. */
interface Condition {
  /** Then its index holds them in the catalog's order. */
  isOneValue?: boolean;
  /** Selects them as `row`, from an index. */
  rows: SQL;
  /** Whether `found.row` is among them. */
  test: SQL;
}

const all = (parts: readonly SQL[]) => sql.join([sql`true`, ...parts], sql` and `);

const searched = (catalog: string, match: string) => sql`
  select rowid as row from catalog_search where catalog_search match ${match} and rowid >= ${firstLiveRow(catalog)}`;

/** The full-text index is shared by all catalogs and editions. */
const isLive = (catalog: string) => sql`
  (select catalog from catalog_items where catalog_items.row = found.row) = ${liveEdition("catalog", catalog)}`;

/** For each word that the catalog has, where it has it and an FTS5 query for that. */
async function locate(db: D1Database, catalog: string, words: readonly string[], wordsNear: WordsNear) {
  if (words.length === 0) return [];
  const known = await wordsNear(words);
  const tries = words.flatMap((word) => {
    const spellings = canHaveTypo(word) ? spellingsAmong(known, word) : [word];
    const places = spellings.length > 0 ? (["name", "description"] as const) : [];
    return places.map((place) => ({ word, place, match: `${COLUMNS[place]}: ${anyOf(spellings)}` }));
  });
  if (tries.length === 0) return [];
  const hits = await runTogether(
    db,
    tries.map(
      ({ match }) => sql`select 1 from (${searched(catalog, match)}) as found where ${isLive(catalog)} limit 1`,
    ),
  );
  const found = tries.filter((_, index) => hits[index]?.results.length);
  return found.filter(({ word }, index) => found[index - 1]?.word !== word);
}

/** Prices are stored in minor units, and a catalog has one currency. */
async function minorUnitsOf(db: D1Database, catalog: string): Promise<number> {
  const [priced] = await runTogether<{ currency: string }>(db, [
    sql`select item ->> '$.price.currency' as currency from catalog_facts cross join catalog_items using (row)
      where catalog_facts.catalog = ${liveEdition("catalog", catalog)} and field = 'price' limit 1`,
  ]);
  return 10 ** decimalsOf(priced?.results[0]?.currency ?? "");
}

/** SQLite ranks all text above all numbers, so "below the empty text" means "a number". */
const IS_NUMBER = sql`value < ''`;

function byField(
  catalog: string,
  field: string,
  filters: readonly Filter[],
  scale: number,
  isSorted: boolean,
): Condition {
  const tests = filters.map(({ op, value }) => {
    const wanted = comparable(value);
    if (typeof wanted === "number") return sql`value ${OPERATORS[op]} ${Number((wanted * scale).toPrecision(15))}`;
    return wanted !== undefined && (op === "=" || op === "!=") ? sql`value ${OPERATORS[op]} ${wanted}` : sql`false`;
  });
  // A second upper end could take the first one's place in the index search.
  const hasUpperEnd = filters.some(({ op }) => op.startsWith("<"));
  const needsNumber = isSorted || filters.some(({ op }) => op.startsWith(">"));
  const meets = all([sql`field = ${field}`, ...tests, ...(needsNumber && !hasUpperEnd ? [IS_NUMBER] : [])]);
  return {
    isOneValue: filters.some(({ op }) => op === "="),
    rows: sql`select row, value from catalog_facts where catalog = ${liveEdition("catalog", catalog)} and ${meets}`,
    test: sql`exists (select 1 from catalog_facts where catalog_facts.row = found.row and ${meets})`,
  };
}

/** SQLite has no statistics on these tables, so this counts a little of each condition to find the one to start from. */
async function narrowest(db: D1Database, conditions: readonly Condition[]): Promise<Condition | undefined> {
  if (conditions.length < 2) return conditions[0];
  const counted = await runTogether<{ count: number }>(
    db,
    conditions.map(({ rows }) => sql`select count(*) as count from (${rows} limit ${FEW})`),
  );
  const counts = counted.map(({ results }) => results[0]?.count ?? 0);
  const least = Math.min(...counts);
  return least < FEW ? conditions[counts.indexOf(least)] : undefined;
}

/** `runQuery` in D1. */
export async function queryCatalog(
  db: D1Database,
  catalog: string,
  query: CatalogQuery,
  wordsNear: WordsNear,
): Promise<QueryResult> {
  const { words = [], excluded = [], filters = [], sort, limit = DEFAULT_LIMIT } = query;
  const [located, minorUnits] = await Promise.all([
    locate(db, catalog, [...new Set([...words, ...excluded])], wordsNear),
    filters.some(({ field }) => field === "price") ? minorUnitsOf(db, catalog) : 1,
  ]);
  const places = Object.fromEntries(located.map(({ word, place }) => [word, place]));
  if (!words.every((word) => Object.hasOwn(places, word))) return { total: 0, items: [], places };

  const matches = (some: readonly string[]) =>
    located.filter(({ word }) => some.includes(word)).map(({ match }) => match);
  const [wanted, unwanted] = [matches(words).join(" AND "), matches(excluded).join(" OR ")];
  const rows = searched(catalog, unwanted ? `(${wanted}) NOT (${unwanted})` : wanted);
  // The plus keeps SQLite from starting at these rows.
  const byWords: Condition | undefined = wanted ? { rows, test: sql`+found.row in (${rows})` } : undefined;
  const byFields = [...new Set([...(sort ? [sort] : []), ...filters].map(({ field }) => field))].map((field) => {
    const own = filters.filter((filter) => filter.field === field);
    return byField(catalog, field, own, field === "price" ? minorUnits : 1, field === sort?.field);
  });
  const conditions = byWords ? [byWords, ...byFields] : byFields;

  // Where many items fit, reading them in the order that is wanted can stop early.
  const everything = sql`select row from catalog_items
    where row >= ${firstLiveRow(catalog)} and +catalog = ${liveEdition("catalog", catalog)}`;
  const inOrder = sort ? byFields[0] : (byWords ?? conditions.find(({ isOneValue }) => isOneValue));
  const first = (await narrowest(db, conditions)) ?? inOrder;
  const tests = [
    ...conditions.filter((condition) => condition !== first).map(({ test }) => test),
    ...(byWords && first === byWords ? [isLive(catalog)] : []),
    ...(unwanted && !wanted ? [sql`+found.row not in (${searched(catalog, unwanted)})`] : []),
  ];
  const fitting = sql`from (${first?.rows ?? everything}) as found where ${all(tests)}`;
  const rank = !sort
    ? sql`null`
    : first === byFields[0]
      ? sql`found.value`
      : sql`(select value from catalog_facts where catalog_facts.row = found.row and field = ${sort.field})`;
  const order = sort ? sql`rank ${sort.order === "asc" ? sql`asc` : sql`desc`}, row` : sql`row`;

  const [page] = await runTogether<{ total: number; item: string }>(db, [
    sql`with fitting as materialized (
        select found.row as row, ${rank} as rank ${fitting} order by ${order} limit ${Math.max(MAX_TOTAL, limit)})
      select item, (select count(*) from fitting) as total
      from (select * from fitting order by ${order} limit ${Math.max(limit, 1)}) cross join catalog_items using (row)
      order by ${order}`,
  ]);
  const found = page?.results ?? [];
  const items = found.slice(0, limit).map(({ item }) => JSON.parse(item));
  return { total: Math.min(found[0]?.total ?? 0, MAX_TOTAL), items, places };
}
