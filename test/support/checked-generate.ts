import { registerHooks } from "node:module";
import { generate as original } from "../../src/agent/generate.ts";
import { strictRefusals } from "./strict-mode.ts";

const ORIGINAL = import.meta.resolve("../../src/agent/generate.ts");

export const refusals = new Set();

export function generate(model, request, options) {
  for (const why of strictRefusals(request.schema)) refusals.add(`${options.stage}: ${why}`);
  return original(model, request, options);
}

// Whatever is loaded from now on gets this module in the original's place.
registerHooks({
  resolve(specifier, context, next) {
    const resolved = next(specifier, context);
    return resolved.url === ORIGINAL ? { ...resolved, url: import.meta.url } : resolved;
  },
});
