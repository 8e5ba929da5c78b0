import { scriptedModel } from "saydo/testing";

/** A model that passes every check, keeps every line as it is, and reads each message as told. */
export function modelThatReads(reading = {}, verdict = "ok") {
  return scriptedModel(({ stage, fields, sections }) => {
    if (stage === "compose") return { text: sections.line };
    if (stage !== "understand") return { verdict: stage === "screen" ? verdict : "ok" };
    const nothing = Object.fromEntries(Object.keys(fields).map((field) => [field, "none"]));
    return { ...nothing, request: "something else", sure: true, ...reading };
  });
}
