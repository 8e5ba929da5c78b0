import { applyD1Migrations } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { beforeEach, vi } from "vitest";
import { NOW } from "../../support/depot.ts";
import { resetWorld } from "../../support/world.ts";
import { deploy } from "./worker.ts";

for (const [database, migrations] of Object.entries(env.MIGRATIONS)) await applyD1Migrations(env[database], migrations);

// The tests share an isolate with the Worker, and so its clock and its tools' world.
beforeEach(() => {
  vi.setSystemTime(NOW);
  resetWorld();
  deploy();
});
