import type { Found } from "../../values/found.ts";
import { within } from "../text/mapped-text.ts";
import { lazy } from "../text/patterns.ts";
import { bindFigure } from "./binding/bind-figure.ts";
import { findUnitPrice } from "./binding/multiples.ts";
import { placeOf, type Statement } from "./binding/statements.ts";
import type { Checked } from "./claim.ts";
import { type Field, pathOf } from "./fields.ts";
import { type Figure, findFigures } from "./find-figures.ts";
import { keysOfClaim } from "./keys.ts";
import { lookUpValue, quotesOf } from "./look-up-value.ts";
import { nameReader } from "./names.ts";
import type { Reading } from "./reading.ts";
import type { SortedEvidence } from "./sorted-evidence.ts";

function claimOf({ found: { kind }, isPrice }: Figure): Checked["claim"] {
  if (isPrice || kind === "money") return "price";
  return kind === "ordinal" || kind === "percent" ? "number" : kind;
}

/** A lookup that returned one record, and no count that could say otherwise. */
function findSingleResult({ calls }: SortedEvidence, { language }: Reading): string | undefined {
  const isCount = ({ key, value }: Field) =>
    Array.isArray(value) || (typeof value === "number" && nameReader(language)(key).tags.has("counts"));
  const call = calls.find(
    ({ ok, writes, result }) => ok && !writes && result.fields().length > 1 && !result.fields().some(isCount),
  );
  return call && `${call.path}.result`;
}

/** "One open claim" picks an item of a list, unless a field counts what it names: "one bedroom". */
function findItem({ end }: Found, { words }: Statement, evidence: SortedEvidence): Field | undefined {
  const records = evidence.records();
  const noun = words.find(({ start }) => start >= end)?.terms ?? [];
  if (records.labelled(noun).some(({ value }) => typeof value === "number")) return undefined;
  return records.titles().find(({ item }) => item.siblings.length > 1)?.item.field;
}

export function checkFigures(reading: Reading, evidence: SortedEvidence, statements: readonly Statement[]): Checked[] {
  const singleResult = lazy(() => findSingleResult(evidence, reading));
  const fields = new Map<string, Field | undefined>();
  const remembered = (identity: string, find: () => Field | undefined) =>
    fields.has(identity) ? fields.get(identity) : fields.set(identity, find()).get(identity);

  return findFigures(reading).map((figure): Checked => {
    const { found, isPrice } = figure;
    const claim = claimOf(figure);
    const sources = isPrice ? evidence.quoted() : evidence.all();
    const written = reading.text.slice(found.start, found.end);
    const identity = `${claim} ${keysOfClaim(found)} ${written} ${quotesOf(found, reading.text)}`;
    const anywhere = remembered(identity, () => lookUpValue(found, sources, reading));

    const [statement] = within(statements, found);
    const field = statement
      ? remembered(`${identity} ${placeOf(found, statement, reading)}`, () => {
          const binding = { statement, records: evidence.records(), reading };
          const bound = anywhere && bindFigure(found, anywhere, sources, binding);
          return bound ?? findUnitPrice(binding);
        })
      : anywhere;
    const { asTime } = figure;
    const time = !field && asTime && remembered(`hour ${asTime.readings}`, () => lookUpValue(asTime, sources, reading));
    if (time) return { claim: "time", span: found, source: pathOf(time) };
    const backing =
      field ??
      (figure.isOne && statement
        ? remembered(`one ${placeOf(found, statement, reading)}`, () => findItem(found, statement, evidence))
        : undefined);
    const source = backing ? pathOf(backing) : figure.presentsOne ? singleResult() : undefined;
    return { claim, span: found, source, isMisplaced: anywhere !== undefined };
  });
}
