import { scriptedModel } from "saydo/testing";

/** Models that pass every message, and answer it with the proposals that `script` makes of its text. */
export function proposing(script) {
  const small = scriptedModel(({ stage, sections }) =>
    stage === "screen" ? { verdict: "ok" } : { proposals: script(sections.message) },
  );
  return { small, compose: null };
}
