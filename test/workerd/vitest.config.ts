import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { cloudflareTest, readD1Migrations } from "@cloudflare/vitest-plugin";
import { defineProject } from "vitest/config";
import { projectSettings } from "../support/project-settings.ts";

const secret = () => randomBytes(32).toString("base64url");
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
        modulesRules: [{ type: "CompiledWasm", include: ["**/*.wasm"] }],
        durableObjects: { CONVERSATIONS: { className: "Conversation", useSQLite: true } },
        d1Databases: ["DB", "EXAMPLES"],
        r2Buckets: ["FILES"],
        bindings: {
          SAYDO_SECRET: secret(),
          IDENTITY_SECRET: secret(),
          OPERATOR_TOKEN: secret(),
          MIGRATIONS: { DB: await migrationsIn("migrations"), EXAMPLES: await migrationsIn("examples/migrations") },
        },
      },
    })),
  ],
  test: {
    ...projectSettings,
    name: "workerd",
    setupFiles: ["harness/setup.ts"],
  },
});
