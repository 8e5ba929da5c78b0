import { type ModelQuery, scriptedModel } from "saydo/testing";

/** It passes every check and changes nothing, so that only the cost of calling it is measured. */
function answer({ stage, sections }: ModelQuery) {
  if (stage === "compose") return { text: sections.line };
  if (stage !== "understand") return { verdict: "ok" };
  // With no proposal, the rules' reading counts.
  return { proposals: [] };
}

/** A model that answers at once, behind the AI SDK like any other. */
export function instantModel(onCall: () => void) {
  const model = scriptedModel((query) => {
    // It would keep every prompt.
    model.queries.length = 0;
    onCall();
    return answer(query);
  });
  return model;
}
