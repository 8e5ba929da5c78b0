import type { Checked } from "./claim.ts";
import { pathOf } from "./fields.ts";
import { type Figure, findFigures } from "./find-figures.ts";
import type { Grounds } from "./grounds.ts";
import { lookUpValue } from "./look-up-value.ts";
import type { Reading } from "./reading.ts";

function claimOf({ found: { kind }, isPrice }: Figure): Checked["claim"] {
  if (isPrice || kind === "money") return "price";
  return kind === "ordinal" || kind === "percent" ? "number" : kind;
}

export function checkFigures(reading: Reading, grounds: Grounds): Checked[] {
  const sources = new Map<string, string | undefined>();
  return findFigures(reading).map((figure) => {
    const { found, isPrice } = figure;
    const claim = claimOf(figure);
    const identity = JSON.stringify([claim, reading.text.slice(found.start, found.end), found.readings]);
    if (!sources.has(identity)) {
      const field = lookUpValue(found, isPrice ? grounds.quoted() : grounds.all(), reading);
      sources.set(identity, field && pathOf(field));
    }
    return { claim, span: found, source: sources.get(identity) };
  });
}
