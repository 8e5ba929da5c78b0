import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { promisify } from "node:util";

export const WRANGLER = join(
  dirname(createRequire(import.meta.url).resolve("wrangler/package.json")),
  "bin/wrangler.js",
);

/** Runs a wrangler command to its end. Without a terminal it asks nothing. */
export async function wrangler(...args: string[]): Promise<string> {
  const running = promisify(execFile)(process.execPath, [WRANGLER, ...args]);
  running.child.stdin?.end();
  return (await running).stdout;
}
