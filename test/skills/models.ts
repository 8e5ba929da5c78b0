import { scriptedModel } from "saydo/testing";

/** A model that passes every message, keeps every line, and gives a skill's calls to `script`. */
export function skillModel(script, verdict = "ok") {
  const asked = [];
  const model = scriptedModel((query) => {
    if (query.stage === "compose") return { text: query.sections.line };
    if (query.stage === "screen") return { verdict };
    if (query.stage === "understand") return { proposals: [] };
    asked.push(query);
    return script(query, asked.length);
  });
  return Object.assign(model, { asked });
}
