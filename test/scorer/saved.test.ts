import { expect, it } from "vitest";
import { loadScorer, trainScorer } from "../../src/turn/scorer/index.ts";
import { bikeShop, examplesOf, praxis } from "./agents.ts";

const trained = trainScorer(examplesOf({ ...bikeShop, ...praxis, praise: ["👍"] }, ["Where is the order form?"]));
const saved = JSON.parse(JSON.stringify(trained));

it.each(["wheres my oder", "I want to return my order", "Where is the order form?", "Termin bitte", "👍", "yes"])(
  "scores %j as before once loaded",
  (text) => {
    expect(loadScorer(saved).score(text)).toEqual(trained.score(text));
  },
);

it("saves a loaded scorer unchanged, even an empty one", () => {
  for (const json of [saved, trainScorer([]).toJSON()]) expect(loadScorer(json).toJSON()).toEqual(json);
});

it.each([
  ["nothing", undefined],
  ["another version", { ...saved, version: 0 }],
  ["cut weights", { ...saved, weights: saved.weights.slice(0, 40) }],
  ["a missing flow", { ...saved, flows: saved.flows.slice(1) }],
  ["text that is not base64", { ...saved, labels: "???" }],
])("refuses %s", (_, json) => {
  expect(() => loadScorer(json)).toThrow(/cannot be read .* Train it again/);
});
