import type { Found } from "../../values/found.ts";
import type { ActionKind } from "../../values/languages/sections/guard.ts";
import { within } from "../text/mapped-text.ts";
import { findShownStatus } from "./binding/shown-status.ts";
import { placeOf, type Statement } from "./binding/statements.ts";
import type { Call } from "./call.ts";
import type { Checked } from "./claim.ts";
import { isVague, type Voice } from "./completion.ts";
import type { Deed } from "./deeds.ts";
import { type Field, pathOf } from "./fields.ts";
import { type ActionClaim, findActions } from "./find-actions.ts";
import { findGloss } from "./find-gloss.ts";
import { FOLLOW_UP, type Grounds } from "./grounds.ts";
import { lookUpValue } from "./look-up-value.ts";
import type { Reading } from "./reading.ts";
import type { Source } from "./source.ts";
import { kindsOfMaking } from "./write-kinds.ts";

const PROOFS: Record<Voice, readonly Deed["proof"][]> = {
  own: ["write"],
  fresh: ["write", "status"],
  standing: ["write", "status", "record", "file"],
  implied: ["write", "status", "record", "file", "lookup"],
  loose: ["write", "status", "record", "file", "lookup", "prospect"],
};

/** Anything can be changed or cancelled, so for these kinds the thing must match too. */
const BROAD: readonly ActionKind[] = ["cancel", "change", "save", "lock", "start"];
const SHORTEST_STEM = 5;
const SHORTEST_ID = 4;
const CODE = /^#?(?!\d{4}-\d\d-)(?=\D*\d)(?=\P{L}*\p{L})[\p{L}\d_-]{4,40}$/u;

const sharesStem = (word: string, other: string) =>
  word === other ||
  (other.length >= SHORTEST_STEM && word.startsWith(other.slice(0, Math.max(SHORTEST_STEM, other.length - 2))));

function proves(
  deed: Deed,
  { word, kinds, things, voice, isOrigin }: ActionClaim,
  lastWrite: Call | undefined,
): boolean {
  if (!PROOFS[voice].includes(deed.proof)) return false;
  if (deed.proof === "lookup" || deed.proof === "prospect") return lastWrite?.ok !== false;
  const sharesThing = things.some((thing) => deed.things.has(thing));
  if (deed.proof === "file") return isOrigin && sharesThing;
  const fits = sharesThing || things.length === 0 || deed.things.size === 0;
  const did = (kind: ActionKind) => deed.kinds.includes(kind) && (fits || !BROAD.includes(kind));
  if (kinds.length > 0) return kinds.some(did);

  // The verb leaves the kind open: "confirmed", "done".
  if (deed.proof === "record") return isVague(voice) && sharesThing;
  if (fits && deed.words.some((said) => sharesStem(word, said))) return true;
  if (things.length === 0) return deed.proof === "write" ? lastWrite?.ok === true : deed.kinds.includes("any");
  // A booking that was moved is confirmed too.
  const isAmended = deed.proof === "write" && deed.kinds.includes("change") && sharesThing;
  return isAmended || kindsOfMaking(things).some(did);
}

/** The first value of a claim that is not the call's. A call that shows no value of a kind contradicts none. */
function contradicted(
  { about, hasDetails, kinds, things }: ActionClaim,
  { call, proof }: Pick<Deed, "call" | "proof">,
  { state }: Grounds,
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

type Outcome = { backing?: Deed; wrongValue?: Found };

export function checkActions(reading: Reading, grounds: Grounds, statements: readonly Statement[]): Checked[] {
  const lastWrite = grounds.calls.findLast(({ writes }) => writes);
  const lookUp = (claim: ActionClaim): Outcome => {
    const deeds = claim.voice === "own" ? grounds.written() : grounds.deeds();
    const candidates = deeds.filter((deed) => proves(deed, claim, lastWrite));
    const wrongValues = candidates.map((deed) => contradicted(claim, deed, grounds, reading));
    return { backing: candidates[wrongValues.indexOf(undefined)], wrongValue: wrongValues[0] };
  };

  const shown = new Map<string, Field | undefined>();
  /** Where a lookup shows the state that the claim only reports. */
  const lookUpStatus = (claim: ActionClaim): string | undefined => {
    const [statement] = within(statements, claim);
    // What stood before a write failed says nothing about that write.
    if (!statement || claim.voice === "own" || lastWrite?.ok === false) return undefined;
    const place = placeOf(claim, statement, reading);
    const records = grounds.records();
    if (!shown.has(place)) shown.set(place, findShownStatus(claim, { statement, records, reading }));
    const field = shown.get(place);
    const call = field && records.callOf(field);
    return call && !contradicted(claim, { call, proof: "status" }, grounds, reading) ? pathOf(field) : undefined;
  };

  const outcomes = new Map<string, Outcome>();
  const claims = findActions(reading);
  const gloss = claims.length === 0 && lastWrite?.ok === false ? findGloss(reading) : undefined;
  if (gloss) return [{ claim: "action", span: gloss }];

  return claims.map((claim): Checked => {
    const { word, kinds, things, voice, about } = claim;
    if (grounds.hasFollowUp && kinds.includes("handoff") && things.every((thing) => thing !== "payment"))
      return { claim: "action", span: claim, source: FOLLOW_UP };
    // A claim about no value has the same outcome wherever it stands.
    const identity = [word, kinds, things, voice, about.length > 0 && claim.start].join("|");
    const { backing, wrongValue } = outcomes.get(identity) ?? lookUp(claim);
    outcomes.set(identity, { backing, wrongValue });
    if (!backing && wrongValue && wrongValue.kind !== "code") return { claim: "appointment", span: wrongValue };
    const isAppointment = backing?.kinds.includes("book") && claim.about.some(({ kind }) => kind !== "code");
    return {
      claim: isAppointment ? "appointment" : "action",
      span: claim,
      source: backing?.source ?? lookUpStatus(claim),
    };
  });
}
