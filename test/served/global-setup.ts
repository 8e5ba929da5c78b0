import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startChromium } from "./chromium.ts";
import { copyDatabases, startServer } from "./server.ts";

export default async function setUp({ provide }) {
  const browser = await startChromium();
  const server = await startServer();
  // Migrating and seeding is most of a first start. Only this server does it, and the others begin with a copy.
  const fresh = await mkdtemp(join(tmpdir(), "saydo-fresh-"));
  await copyDatabases(server.data, fresh);
  process.env.FRESH_DATABASES = fresh;
  provide("browser", browser?.wsEndpoint());
  provide("server", server.access);
  return () => Promise.all([browser?.close(), server.remove(), rm(fresh, { recursive: true })]);
}
