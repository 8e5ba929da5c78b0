// Serves the examples on 127.0.0.1, with no account, key or network: npm start -- --port 8787 --data .saydo/data
import { spawn } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { WRANGLER } from "../src/cli/wrangler.ts";
import { webhookMisconfiguration } from "../src/durable-objects/webhook-target.ts";
import { modelMisconfiguration } from "../src/models/from-environment.ts";
import { prepareData } from "./local/data.ts";
import { localVariables, writeEnvFile } from "./local/variables.ts";

function stop(message: string): never {
  console.error(message);
  process.exit(2);
}

function readOptions() {
  try {
    const options = {
      port: { type: "string", default: "8787" },
      data: { type: "string", default: ".saydo/data" },
    } as const;
    return parseArgs({ options }).values;
  } catch {
    return stop("Usage: npm start -- [--port NUMBER] [--data FOLDER]");
  }
}

const { port, data } = readOptions();
if (!/^\d+$/.test(port) || Number(port) > 65_535) stop(`--port takes a number up to 65535, not "${port}".`);
const directory = resolve(data);
mkdirSync(directory, { recursive: true });

const variables = localVariables(directory);
const fault = modelMisconfiguration(variables) ?? webhookMisconfiguration(variables);
if (fault) stop(fault);
await Promise.all([import("./build.ts"), prepareData(directory)]);

const envFile = join(directory, `${process.pid}.env`);
writeEnvFile(envFile, variables);
console.log(`
  Shop            http://127.0.0.1:${port}/
  Console         http://127.0.0.1:${port}/console
  Model           ${variables.MODEL_BASE_URL ? (variables.MODEL_SMALL ?? variables.MODEL_STRONG) : "none: rules and templates"}
  Operator name   admin
  Operator token  ${process.env.OPERATOR_TOKEN ? "from OPERATOR_TOKEN" : variables.OPERATOR_TOKEN}

  Log in to the console with that name, and the token as the password.
`);

// Without --local, the AI binding would open a remote session.
const flags = { ip: "127.0.0.1", port, "inspector-port": "0", "persist-to": directory, "env-file": envFile };
const args = Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`);
const server = spawn(process.execPath, [WRANGLER, "dev", "--local", "--show-interactive-dev-session=false", ...args], {
  stdio: "inherit",
});
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => server.kill("SIGTERM"));
server.on("exit", (code) => {
  rmSync(envFile, { force: true });
  process.exit(code ?? 0);
});
