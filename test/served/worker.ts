import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";
import { copyDatabases, ROOT } from "./server.ts";

async function modulesOf(entry: string) {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, entry)],
    bundle: true,
    minify: true,
    write: false,
    outdir: ROOT,
    format: "esm",
    conditions: ["workerd", "worker", "browser"],
    external: ["cloudflare:*"],
    loader: { ".sql": "text", ".wasm": "copy" },
  });
  const isScript = ({ path }) => path.endsWith(".js");
  return [
    ...outputFiles.filter(isScript).map(({ path, text }) => ({ type: "ESModule", path, contents: text })),
    ...outputFiles
      .filter((file) => !isScript(file))
      .map(({ path, contents }) => ({ type: "CompiledWasm", path, contents })),
  ];
}

/**
 * A Worker with the bindings and pages of `npm start`, and with data and secrets of its own. It starts several times
 * sooner, so it is for the tests that are not about that command.
 */
export async function startWorker(variables = {}, entry = "examples/worker.ts") {
  const data = await mkdtemp(join(tmpdir(), "saydo-"));
  await copyDatabases(process.env.FRESH_DATABASES, data);
  const [operatorToken, identitySecret] = [randomUUID(), randomUUID()];
  const { compatibilityDate, compatibilityFlags, assets, durableObjects, d1Databases, r2Buckets } =
    unstable_getMiniflareWorkerOptions(join(ROOT, "wrangler.toml")).workerOptions;
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      ...{ compatibilityDate, compatibilityFlags, assets, durableObjects, d1Databases, r2Buckets },
      name: "served",
      modulesRoot: ROOT,
      modules: await modulesOf(entry),
      host: "127.0.0.1",
      cf: false,
      resourcePersistencePath: join(data, "v3"),
      handleStructuredLogs: ({ message }) => console.log(message),
      bindings: {
        MODEL_PROVIDER: "none",
        SAYDO_LOCAL: "true",
        SAYDO_SECRET: randomUUID(),
        OPERATOR_TOKEN: operatorToken,
        IDENTITY_SECRET: identitySecret,
        ...variables,
      },
    }),
  );
  const { origin: url } = await miniflare.ready;

  async function remove() {
    await miniflare.dispose();
    await rm(data, { recursive: true, force: true, maxRetries: 3 });
  }
  return { access: { url, operatorToken, identitySecret }, remove };
}
