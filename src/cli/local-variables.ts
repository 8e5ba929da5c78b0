import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { randomSecret } from "./random-secret.ts";

const SECRETS = ["SAYDO_SECRET", "OPERATOR_TOKEN", "IDENTITY_SECRET"];
const MODEL = ["MODEL_BASE_URL", "MODEL_API_KEY", "MODEL_SMALL", "MODEL_STRONG", "MODEL_BUDGET_MS"];
const FROM_ENVIRONMENT = [...SECRETS, ...MODEL, "WEBHOOK_URL", "WEBHOOK_SECRET", "SAYDO_LOG"];

type Variables = Record<string, string>;

/** Made once and kept, so that a conversation's token survives a restart. */
function localSecrets(directory: string): Variables {
  const file = join(directory, "secrets.json");
  if (!existsSync(file)) {
    const secrets = SECRETS.map((name) => [name, randomSecret()]);
    writeFileSync(file, JSON.stringify(Object.fromEntries(secrets), null, 2), { mode: 0o600 });
  }
  return JSON.parse(readFileSync(file, "utf8"));
}

/** Wrangler skips this file when it is given another. */
const devVars = () => (existsSync(".dev.vars") ? parseEnv(readFileSync(".dev.vars", "utf8")) : {});

export function localVariables(directory: string): Variables {
  const given = FROM_ENVIRONMENT.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : []));
  return {
    ...localSecrets(directory),
    SAYDO_LOCAL: "true",
    MODEL_PROVIDER: "none",
    ...devVars(),
    ...Object.fromEntries(given),
  };
}

/** A file keeps secrets out of the process list. Wrangler expands `$NAME` in one, even within quotes. */
export function writeEnvFile(file: string, variables: Variables): void {
  const lines = Object.entries(variables).map(([name, value]) => `${name}='${value.replaceAll("$", "\\$")}'\n`);
  writeFileSync(file, lines.join(""), { mode: 0o600 });
}
