import type { Span } from "../../values/span.ts";
import { is } from "../text/tokens.ts";
import type { ReadClause, Reading, ReadSentence } from "./reading.ts";

/** "Shall I try 8 pm?" hints at a failure, and "Anything else?" does not. */
const asksOn = ({ clauses }: ReadSentence) =>
  clauses.some(({ mark }) => mark.includes("?")) && !clauses.some(({ survey }) => survey.has("courtesy"));

export const isCandid = (sentence: ReadSentence) =>
  asksOn(sentence) || sentence.clauses.some(({ survey }) => survey.has("negation", "apology", "trouble"));

/** "Your contact has your location." */
const statesDeal = ({ placed, survey }: ReadClause) =>
  survey.topic !== undefined &&
  survey.has("customer") &&
  survey.has("copula", "have") &&
  !survey.has("harmless", "price") &&
  placed.every(({ mood }) => mood === "fact");

/**
 * What passes for success after a failed write, though no word of it claims any: a cheer such as "Great, enjoy!", or
 * a plain statement about the customer's booking or order. A draft that owns up to the failure has none.
 */
export function findGloss({ sentences, values }: Reading): Span | undefined {
  if (sentences.some(isCandid)) return undefined;
  const clauses = sentences.flatMap((sentence) => sentence.clauses);
  const cheer = clauses.flatMap(({ tokens }) => tokens).find((token) => is(token, "cheer"));
  // With a figure, the statement may be the reason: "Your balance is $12."
  return cheer ?? (values.length === 0 ? clauses.find(statesDeal) : undefined);
}
