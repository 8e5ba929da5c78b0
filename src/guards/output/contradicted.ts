import type { Found } from "../../values/found.ts";
import type { ActionClaim } from "./find-actions.ts";
import type { LedgerEvent } from "./ledger-events.ts";
import { lookUpValue } from "./look-up-value.ts";
import type { Reading } from "./reading.ts";
import type { SortedEvidence } from "./sorted-evidence.ts";
import type { Source } from "./source.ts";

const SHORTEST_ID = 4;
const CODE = /^#?(?!\d{4}-\d\d-)(?=\D*\d)(?=\P{L}*\p{L})[\p{L}\d_-]{4,40}$/u;

/** The first value of a claim that is not the call's. A call that shows no value of a kind contradicts none. */
export function contradicted(
  { about, hasDetails, kinds, things }: ActionClaim,
  { call, proof }: Pick<LedgerEvent, "call" | "proof">,
  { state }: SortedEvidence,
  reading: Reading,
): Found | undefined {
  const own = [call.result, call.input];
  const isIn = (sources: readonly Source[]) => (found: Found) => lookUpValue(found, sources, reading) !== undefined;
  const ofKind = (wanted: Found["kind"]) => about.filter(({ kind }) => kind === wanted);

  // "2L" and "4K" describe a thing, and do not tell which record is meant.
  const codes = ofKind("code").filter(({ start, end }) => end - start >= SHORTEST_ID);
  const namesCodes = (source: Source) =>
    source.fields().some(({ value }) => typeof value === "string" && CODE.test(value));
  if (codes.length > 0 && !codes.some(isIn(own)) && own.some(namesCodes)) return codes[0];

  if (!kinds.includes("book") && !things.includes("booking") && !things.includes("entry")) return undefined;
  for (const kind of ["date", "time"] as const) {
    const values = ofKind(kind);
    if (values.length === 0) continue;
    const showsOne = (source: Source) => source.tells(kind);
    const isShown = own.some(showsOne);
    // A write that shows none was made for what the conversation collected.
    const sources = isShown ? own : proof === "write" && showsOne(state) ? [...own, state] : [];
    const wrong = sources.length > 0 ? values.filter((found) => !isIn(sources)(found)) : [];
    // "Moved from 3 to 4 pm" names the old time too, and a list of details may name others.
    const oneIsEnough = !isShown || hasDetails || kinds.includes("change");
    if (wrong.length > (oneIsEnough ? values.length - 1 : 0)) return wrong[0];
  }
  return undefined;
}
