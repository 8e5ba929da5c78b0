import { lazy } from "../text/patterns.ts";
import type { Checked } from "./claim.ts";
import { type Field, pathOf } from "./fields.ts";
import { type Figure, findFigures } from "./find-figures.ts";
import type { Grounds } from "./grounds.ts";
import { keysOfClaim } from "./keys.ts";
import { lookUpValue, quotesOf } from "./look-up-value.ts";
import { nameReader } from "./names.ts";
import type { Reading } from "./reading.ts";

function claimOf({ found: { kind }, isPrice }: Figure): Checked["claim"] {
  if (isPrice || kind === "money") return "price";
  return kind === "ordinal" || kind === "percent" ? "number" : kind;
}

/** A lookup that returned one record, and no count that could say otherwise. */
function findSingleResult({ calls }: Grounds, { language }: Reading): string | undefined {
  const isCount = ({ key, value }: Field) =>
    Array.isArray(value) || (typeof value === "number" && nameReader(language)(key).tags.has("counts"));
  const call = calls.find(
    ({ ok, writes, result }) => ok && !writes && result.fields().length > 1 && !result.fields().some(isCount),
  );
  return call && `${call.path}.result`;
}

export function checkFigures(reading: Reading, grounds: Grounds): Checked[] {
  const singleResult = lazy(() => findSingleResult(grounds, reading));
  const sources = new Map<string, string | undefined>();
  return findFigures(reading).map((figure) => {
    const { found, isPrice } = figure;
    const claim = claimOf(figure);
    const written = reading.text.slice(found.start, found.end);
    const identity = `${claim} ${keysOfClaim(found)} ${written} ${quotesOf(found, reading.text)}`;
    if (!sources.has(identity)) {
      const field = lookUpValue(found, isPrice ? grounds.quoted() : grounds.all(), reading);
      sources.set(identity, field && pathOf(field));
    }
    return { claim, span: found, source: sources.get(identity) ?? (figure.presentsOne ? singleResult() : undefined) };
  });
}
