import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unstable_startWorker } from "wrangler";
import { wrangler } from "../src/cli/wrangler.ts";

type Ask = (query: string | Record<string, string>) => Promise<{ ms: number; found: number }>;

/** Serves the Worker in this folder of bench/ on a fresh, migrated D1, for as long as `measure` runs. */
export async function inWorkerd(folder: string, measure: (ask: Ask) => Promise<void>): Promise<void> {
  const config = join(import.meta.dirname, folder, "wrangler.toml");
  const persist = mkdtempSync(join(tmpdir(), "saydo-bench-"));
  await wrangler("d1", "migrations", "apply", "DB", "--local", "--config", config, "--persist-to", persist);
  const worker = await unstable_startWorker({
    config,
    dev: { persist, logLevel: "error", inspector: false, server: { port: 0 } },
  });
  try {
    await measure(async (query) => {
      const response = await worker.fetch(`http://bench/?${new URLSearchParams(query)}`);
      return response.json() as ReturnType<Ask>;
    });
  } finally {
    await worker.dispose();
    rmSync(persist, { recursive: true });
  }
}
