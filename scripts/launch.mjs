// Runs a script of this project on a Node that can run it, with the locked packages installed.
// Plain JavaScript, because it has to start on Node 20. It writes to stderr only: stdout is the script's.
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = join(dirname(fileURLToPath(import.meta.url)), "..");

function stop(message) {
  console.error(message);
  process.exit(1);
}

function findNode() {
  if (Number.parseInt(process.versions.node, 10) >= 24) return process.execPath;
  const prefix = join(root, ".saydo", "node");
  const node = join(prefix, process.platform === "win32" ? "node.exe" : "bin/node");
  if (existsSync(node)) return node;
  const create = ["create", "-y", "-q", "-p", prefix, "--override-channels", "-c", "conda-forge", "nodejs=24"];
  const { error, status } = spawnSync("micromamba", create, { stdio: ["ignore", 2, 2] });
  if (error) stop(`Saydo needs Node 24 and this is ${process.version}: install Node 24, or put micromamba on PATH.`);
  if (status !== 0) stop("micromamba could not fetch Node 24 from conda-forge: install Node 24 yourself.");
  return node;
}

function installPackages(env) {
  const stamp = join(root, "node_modules", ".lock-hash");
  const hash = createHash("sha256")
    .update(readFileSync(join(root, "package-lock.json")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  const options = { cwd: root, env, stdio: ["ignore", 2, 2], shell: true };
  if (spawnSync("npm ci --include=dev --no-audit --no-fund", options).status !== 0) stop("npm ci failed: see above.");
  writeFileSync(stamp, hash);
}

const node = findNode();
const env = {
  ...process.env,
  PATH: dirname(node) + delimiter + process.env.PATH,
  // These keep wrangler off the network.
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_HIDE_BANNER: "true",
};
installPackages(env);

const child = spawn(node, process.argv.slice(2), { env, stdio: "inherit" });
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
// npm runs this through a shell that passes no signal on, so the end of that shell has to be noticed.
const parent = process.ppid;
if (process.env.npm_lifecycle_event) setInterval(() => process.ppid === parent || child.kill(), 500).unref();
child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
