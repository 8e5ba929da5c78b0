// Catalog searches and queries in workerd, on local D1, at two sizes.
import type { CatalogQuery } from "saydo";
import { report } from "./measure.ts";
import { inWorkerd } from "./workerd.ts";

const SEARCHES = {
  "a whole name": "oak standing desk",
  "with typos": "walnt standng desk",
  "a rare word": "kalomi",
  "a common word": "desk",
  "no item has all the words": "need glass walnut desk chair office",
  "unknown words": "xylophone quartet",
};

const cheap = { field: "price", op: "<", value: 350 } as const;
const narrow = { field: "width", op: "<=", value: 120 } as const;
const blue = { field: "colour", op: "=", value: "blue" } as const;
const byPrice = { field: "price", order: "asc" } as const;

const QUERIES: Record<string, CatalogQuery> = {
  "a filter": { filters: [cheap] },
  "three filters": { filters: [cheap, narrow, blue] },
  "a sort": { sort: { field: "weight", order: "desc" } },
  "a sort and a filter": { filters: [narrow], sort: byPrice },
  "a word and a filter": { words: ["desk"], filters: [cheap] },
  "words, exclusion, filter and sort": {
    words: ["oak", "desk"],
    excluded: ["standing"],
    filters: [narrow],
    sort: byPrice,
  },
  "a common word and a sort": { words: ["desk"], sort: byPrice },
  "few fit several broad filters": {
    words: ["desk"],
    filters: [blue, narrow, { field: "weight", op: "<", value: 3 }],
    sort: byPrice,
  },
};

await inWorkerd("catalog", async (ask) => {
  for (const size of [10_000, 100_000]) {
    await ask({ fill: `${size}` });
    for (const [name, words] of Object.entries(SEARCHES)) {
      const { ms, found } = await ask({ words });
      report(`${size.toLocaleString("en")} products, ${name} (${found} found)`, ms, "ms", { max: 20 });
    }
    for (const [name, query] of Object.entries(QUERIES)) {
      const { ms, found } = await ask({ query: JSON.stringify({ ...query, limit: 6 }) });
      report(`${size.toLocaleString("en")} products, query: ${name} (${found} counted)`, ms, "ms", { max: 25 });
    }
  }
});
