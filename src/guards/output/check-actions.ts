import type { Found } from "../../values/found.ts";
import type { ActionKind } from "../../values/languages/sections/guard.ts";
import type { Statement } from "./binding/statements.ts";
import type { Call } from "./call.ts";
import type { Checked } from "./claim.ts";
import { isVague, type Voice } from "./completion.ts";
import { contradicted } from "./contradicted.ts";
import type { Deed } from "./deeds.ts";
import { type ActionClaim, findActions } from "./find-actions.ts";
import { findGloss } from "./find-gloss.ts";
import { FOLLOW_UP, type Grounds } from "./grounds.ts";
import { plausibleSourceFinder } from "./plausible-source.ts";
import type { Reading } from "./reading.ts";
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

type Outcome = { backing?: Deed; wrongValue?: Found };

export function checkActions(reading: Reading, grounds: Grounds, statements: readonly Statement[]): Checked[] {
  const lastWrite = grounds.calls.findLast(({ writes }) => writes);
  const lookUp = (claim: ActionClaim): Outcome => {
    const deeds = claim.voice === "own" ? grounds.written() : grounds.deeds();
    const candidates = deeds.filter((deed) => proves(deed, claim, lastWrite));
    const wrongValues = candidates.map((deed) => contradicted(claim, deed, grounds, reading));
    return { backing: candidates[wrongValues.indexOf(undefined)], wrongValue: wrongValues[0] };
  };

  const lookUpPlausible = plausibleSourceFinder(reading, grounds, statements);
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
    const source = backing?.source ?? lookUpPlausible(claim);
    if (!source && wrongValue && wrongValue.kind !== "code") return { claim: "appointment", span: wrongValue };
    const isAppointment = backing?.kinds.includes("book") && claim.about.some(({ kind }) => kind !== "code");
    return { claim: isAppointment ? "appointment" : "action", span: claim, source };
  });
}
