/** Keeps each statement's one JSON parameter well under D1's 2 MB. */
const ROWS_PER_STATEMENT = 400;

/** Rows as JSON arrays, for statements that read them with `json_each`: one takes at most 100 parameters. */
export function chunksOf<Row>(rows: readonly Row[]): string[] {
  const chunks = Map.groupBy(rows, (_, index) => Math.floor(index / ROWS_PER_STATEMENT));
  return [...chunks.values()].map((chunk) => JSON.stringify(chunk));
}
