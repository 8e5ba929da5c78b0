// Plain JavaScript, because it has to start on an old Node. It writes to stderr only: stdout is the script's.
import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { constants } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export function stop(message) {
  console.error(message);
  process.exit(1);
}

function findNode() {
  if (Number.parseInt(process.versions.node, 10) >= 24) return process.execPath;
  const prefix = join(root, ".saydo", "node");
  const node = join(prefix, process.platform === "win32" ? "node.exe" : "bin/node");
  if (existsSync(node)) return node;
  console.error(`Saydo needs Node 24 and this is ${process.version}.`);
  const create = ["create", "-y", "-q", "-p", prefix, "--override-channels", "-c", "conda-forge", "nodejs=24"];
  const { error, status } = spawnSync("micromamba", create, { stdio: ["ignore", 2, 2] });
  if (error) stop("Install Node 24, or put micromamba on PATH to have it fetched.");
  if (status !== 0) stop("micromamba could not fetch it from conda-forge: install Node 24 yourself.");
  console.error(`It was fetched into ${prefix}.`);
  return node;
}

/** A Node that can run Saydo, and the environment to run it in. */
export function runtime() {
  const node = findNode();
  const env = {
    // Stripping types and compiling wrangler are most of a command's start.
    NODE_COMPILE_CACHE: join(root, ".saydo", "compile-cache"),
    ...process.env,
    PATH: dirname(node) + delimiter + process.env.PATH,
    // These keep wrangler off the network.
    CLOUDFLARE_CF_FETCH_ENABLED: "false",
    WRANGLER_SEND_ERROR_REPORTS: "false",
    WRANGLER_SEND_METRICS: "false",
    WRANGLER_HIDE_BANNER: "true",
  };
  return { node, env };
}

/** Runs Node with these arguments in this process's place: it gets the signals, and sets the exit code. */
export function launch({ node, env }, args) {
  const child = spawn(node, args, { env, stdio: "inherit" });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
  // npm runs this through a shell that passes no signal on, so the end of that shell has to be noticed.
  const parent = process.ppid;
  if (process.env.npm_lifecycle_event) setInterval(() => process.ppid === parent || child.kill(), 500).unref();
  child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
}
