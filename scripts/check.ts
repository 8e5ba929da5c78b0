import { spawnSync } from "node:child_process";

const checks = [
  "biome check --error-on-warnings",
  "tsc -p tsconfig.json",
  "tsc -p tsconfig.node.json",
  "tsc -p web/tsconfig.json",
];

const failed = checks.filter((check) => spawnSync(check, { shell: true, stdio: "inherit" }).status !== 0);
for (const check of failed) console.error(`Failed: ${check}`);
process.exitCode = failed.length > 0 ? 1 : 0;
