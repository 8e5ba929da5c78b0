import { build } from "esbuild";
import { expect, test } from "vitest";

/** The files in the bundle of a Worker that has the shop, and imports this too. */
async function filesWith(entryPoint) {
  const contents = `export * from "saydo/worker"; export * from "./examples/shop/agent.ts"; export * from "${entryPoint}";`;
  const { metafile } = await build({
    stdin: { contents, resolveDir: process.cwd() },
    bundle: true,
    write: false,
    metafile: true,
    format: "esm",
    conditions: ["workerd", "worker", "browser"],
    external: ["cloudflare:*"],
    loader: { ".sql": "text", ".wasm": "binary" },
  });
  return Object.keys(metafile.inputs);
}

test.each([
  ["saydo", { wasm: false, quickjs: false, jsonata: false }],
  ["saydo/skills/report", { wasm: true, quickjs: true, jsonata: false }],
  ["saydo/skills/report-jsonata", { wasm: false, quickjs: false, jsonata: true }],
])("a Worker that imports %s bundles %j", async (entryPoint, expected) => {
  const files = await filesWith(entryPoint);
  const has = (pattern) => files.some((file) => pattern.test(file));
  expect({ wasm: has(/\.wasm$/), quickjs: has(/quickjs/), jsonata: has(/jsonata/) }).toEqual(expected);
});
