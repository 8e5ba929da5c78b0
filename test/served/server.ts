import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

export const ROOT = join(import.meta.dirname, "../..");
const START_TIMEOUT_MS = 180_000;

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** Node's arguments for a server on this port, with its data in this folder. */
const npmStart = async (port: number, data: string) => ["scripts/start.ts", "--port", `${port}`, "--data", data];

/** Copies the migrated and seeded databases, with the stamps that say so, and no secret. */
export async function copyDatabases(from: string, to: string) {
  for (const path of ["v3/d1", "prepared"]) await cp(join(from, path), join(to, path), { recursive: true });
}

/** What `npm start` runs, with data and secrets of its own, and no model unless `variables` name one. */
export async function startServer(variables = {}, command = npmStart) {
  const data = await mkdtemp(join(tmpdir(), "saydo-"));
  if (process.env.FRESH_DATABASES) await copyDatabases(process.env.FRESH_DATABASES, data);
  const port = await freePort();
  const access = { url: `http://127.0.0.1:${port}`, operatorToken: randomUUID(), identitySecret: randomUUID() };
  const inherited = Object.entries(process.env).filter(([name]) => !/^(MODEL|SAYDO)_/.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    OPERATOR_TOKEN: access.operatorToken,
    IDENTITY_SECRET: access.identitySecret,
    ...variables,
  };
  let child: ChildProcess;
  let output = "";

  const isRunning = () => child.exitCode === null && child.signalCode === null;
  const isHealthy = () =>
    fetch(`${access.url}/health`, { signal: AbortSignal.timeout(5_000) }).then(
      ({ ok }) => ok,
      () => false,
    );

  async function start() {
    child = spawn(process.execPath, await command(port, data), { cwd: ROOT, env });
    output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on("data", (chunk: Buffer) => {
        output = (output + chunk).slice(-4_000);
      });
    }
    const deadline = Date.now() + START_TIMEOUT_MS;
    while (!(await isHealthy())) {
      if (!isRunning() || Date.now() > deadline) {
        await remove();
        throw new Error(`The server did not start:\n${output}`);
      }
      await pause(200);
    }
  }

  async function stop() {
    if (!isRunning()) return;
    child.kill("SIGTERM");
    await once(child, "exit");
  }

  async function remove() {
    await stop();
    await rm(data, { recursive: true, force: true, maxRetries: 3 });
  }

  await start();
  return { output: () => output, access, data, start, stop, remove };
}
