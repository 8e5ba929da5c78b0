import { scriptedModel } from "saydo/testing";

/** A model's answer of these proposals. One without a quote rests on the whole message. */
export const proposing = (message, ...proposals) => ({
  proposals: proposals.map((proposal) => ({ target: "", values: [], text: "", quote: message, ...proposal })),
});

/** A model that passes every check, keeps every line as it is, and makes these proposals for each message. */
export function modelThatReads(proposals = [], verdict = "ok") {
  return scriptedModel(({ stage, sections }) => {
    if (stage === "compose") return { text: sections.line };
    if (stage !== "understand") return { verdict: stage === "screen" ? verdict : "ok" };
    return proposing(sections.message, ...proposals);
  });
}
