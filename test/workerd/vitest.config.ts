import { join } from "node:path";
import { cloudflareTest, readD1Migrations } from "@cloudflare/vitest-plugin";
import { defineProject } from "vitest/config";

const migrationsIn = (folder: string) => readD1Migrations(join(import.meta.dirname, "../..", folder));

export default defineProject({
  plugins: [
    // Wrangler imports SQL as text.
    { name: "sql", transform: (sql, id) => (id.endsWith(".sql") ? `export default ${JSON.stringify(sql)}` : null) },
    cloudflareTest(async () => ({
      main: join(import.meta.dirname, "harness/worker.ts"),
      remoteBindings: false,
      miniflare: {
        compatibilityDate: "2026-12-01",
        cf: false,
        durableObjects: { CONVERSATIONS: { className: "Conversation", useSQLite: true } },
        d1Databases: ["DB", "EXAMPLES"],
        bindings: {
          SAYDO_SECRET: "a secret that signs the tests' conversations",
          IDENTITY_SECRET: "a secret that signs the tests' identities",
          OPERATOR_TOKEN: "the-tests-operator",
          MIGRATIONS: { DB: await migrationsIn("migrations"), EXAMPLES: await migrationsIn("examples/migrations") },
        },
      },
    })),
  ],
  test: {
    name: "workerd",
    setupFiles: ["harness/setup.ts"],
    // Loading the Worker takes longer than most files' tests, so they share one.
    isolate: false,
    fileParallelism: false,
    testTimeout: 30_000,
    silent: "passed-only",
  },
});
