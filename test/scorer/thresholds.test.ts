import { expect, it } from "vitest";
import { trainScorer } from "../../src/understand/scorer/index.ts";
import { examplesOf } from "./agents.ts";

const OPENINGS = ["please", "can you", "i want to", "help me", "how do i", "could someone", "kindly", "i must", "now"];
const ENDINGS = ["today", "for me", "at once", "online", "this week", "again", "thanks", "soon", "if possible"];
const variations = (request) => OPENINGS.flatMap((opening) => ENDINGS.map((end) => `${opening} ${request} ${end}`));

const flows = { pay: variations("pay the invoice"), move: variations("change my address") };
const thresholdsOf = (examples) => trainScorer(examples).thresholds;
const plain = thresholdsOf(examplesOf(flows));

it("asks for a greater lead when the examples often contradict each other", () => {
  const muddled = examplesOf(flows).map((example, at) => (at % 5 === 0 ? { ...example, flow: "pay" } : example));
  expect(thresholdsOf(muddled).lead).toBeGreaterThan(plain.lead + 0.2);
});

const nearMisses = ["print", "dispute", "explain", "split", "resend", "translate"].map(
  (verb, at) => `${OPENINGS[at]} ${verb} the invoice ${ENDINGS[at]}`,
);

it("asks for a closer fit when negative controls come near a flow, and not when they are far", () => {
  const far = ["tell a joke", "who won the match", "sing something", "weather in Oslo", "good night", "cats purr"];
  expect(thresholdsOf(examplesOf(flows, nearMisses)).fit).toBeGreaterThan(plain.fit);
  expect(thresholdsOf(examplesOf(flows, far)).fit).toBe(plain.fit);
});

it("still routes requests when a negative control is all but an example", () => {
  const scorer = trainScorer(examplesOf(flows, ["please pay the invoice", "tell a joke", "good night"]));
  expect(scorer.score("can you pay the invoice for me today").flow).toBe("pay");
});

it("learns the same from the same examples", () => {
  function train() {
    const { thresholds, score } = trainScorer(examplesOf(flows, nearMisses));
    return { thresholds, scores: [...variations("pay my address"), ...variations("change the bill")].map(score) };
  }
  expect(train()).toEqual(train());
});
