// Catalog search in workerd, on local D1, at two sizes.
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

await inWorkerd("catalog", async (ask) => {
  for (const size of [10_000, 100_000]) {
    await ask({ fill: `${size}` });
    for (const [name, words] of Object.entries(SEARCHES)) {
      const { ms, found } = await ask({ words });
      report(`${size.toLocaleString("en")} products, ${name} (${found} found)`, ms, "ms", { max: 20 });
    }
  }
});
