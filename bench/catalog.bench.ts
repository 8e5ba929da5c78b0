// Catalog search in workerd, on local D1, at two sizes.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unstable_startWorker } from "wrangler";
import { wrangler } from "../src/cli/wrangler.ts";
import { report } from "./measure.ts";

const SEARCHES = {
  "a whole name": "oak standing desk",
  "with typos": "walnt standng desk",
  "a rare word": "kalomi",
  "a common word": "desk",
  "no item has all the words": "need glass walnut desk chair office",
  "unknown words": "xylophone quartet",
};

const config = join(import.meta.dirname, "catalog/wrangler.toml");
const persist = mkdtempSync(join(tmpdir(), "saydo-bench-"));
await wrangler("d1", "migrations", "apply", "DB", "--local", "--config", config, "--persist-to", persist);
const worker = await unstable_startWorker({
  config,
  dev: { persist, logLevel: "error", inspector: false, server: { port: 0 } },
});
const ask = async (query: Record<string, string>) =>
  (await (await worker.fetch(`http://bench/?${new URLSearchParams(query)}`)).json()) as { ms: number; found: number };

try {
  for (const size of [10_000, 100_000]) {
    await ask({ fill: `${size}` });
    for (const [name, words] of Object.entries(SEARCHES)) {
      const { ms, found } = await ask({ words });
      report(`${size.toLocaleString("en")} products, ${name} (${found} found)`, ms, "ms", { max: 20 });
    }
  }
} finally {
  await worker.dispose();
  rmSync(persist, { recursive: true });
}
