import type { ActionKind } from "../../languages/sections/guard.ts";
import type { Found } from "../../values/found.ts";
import type { Statement } from "./binding/statements.ts";
import type { Call } from "./call.ts";
import type { Checked } from "./claim.ts";
import { isVague, type Voice } from "./completion.ts";
import { contradicted } from "./contradicted.ts";
import { type ActionClaim, findActions } from "./find-actions.ts";
import { findGloss } from "./find-gloss.ts";
import type { LedgerEvent } from "./ledger-events.ts";
import { plausibleSourceFinder } from "./plausible-source.ts";
import type { Reading } from "./reading.ts";
import { FOLLOW_UP, type SortedEvidence } from "./sorted-evidence.ts";
import { kindsOfMaking } from "./write-kinds.ts";

const PROOFS: Record<Voice, readonly LedgerEvent["proof"][]> = {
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
  event: LedgerEvent,
  { word, kinds, things, voice, isOrigin }: ActionClaim,
  lastWrite: Call | undefined,
): boolean {
  if (!PROOFS[voice].includes(event.proof)) return false;
  if (event.proof === "lookup" || event.proof === "prospect") return lastWrite?.ok !== false;
  const sharesThing = things.some((thing) => event.things.has(thing));
  if (event.proof === "file") return isOrigin && sharesThing;
  const fits = sharesThing || things.length === 0 || event.things.size === 0;
  const did = (kind: ActionKind) => event.kinds.includes(kind) && (fits || !BROAD.includes(kind));
  if (kinds.length > 0) return kinds.some(did);

  // The verb leaves the kind open: "confirmed", "done".
  if (event.proof === "record") return isVague(voice) && sharesThing;
  if (fits && event.words.some((said) => sharesStem(word, said))) return true;
  if (things.length === 0) return event.proof === "write" ? lastWrite?.ok === true : event.kinds.includes("any");
  // A booking that was moved is confirmed too.
  const isAmended = event.proof === "write" && event.kinds.includes("change") && sharesThing;
  return isAmended || kindsOfMaking(things).some(did);
}

type Outcome = { backing?: LedgerEvent; wrongValue?: Found };

export function checkActions(reading: Reading, evidence: SortedEvidence, statements: readonly Statement[]): Checked[] {
  const lastWrite = evidence.calls.findLast(({ writes }) => writes);
  const lookUp = (claim: ActionClaim): Outcome => {
    const events = claim.voice === "own" ? evidence.written() : evidence.events();
    const candidates = events.filter((event) => proves(event, claim, lastWrite));
    const wrongValues = candidates.map((event) => contradicted(claim, event, evidence, reading));
    return { backing: candidates[wrongValues.indexOf(undefined)], wrongValue: wrongValues[0] };
  };

  const lookUpPlausible = plausibleSourceFinder(reading, evidence, statements);
  const outcomes = new Map<string, Outcome>();
  const claims = findActions(reading);
  const gloss = claims.length === 0 && lastWrite?.ok === false ? findGloss(reading) : undefined;
  if (gloss) return [{ claim: "action", span: gloss }];

  return claims.map((claim): Checked => {
    const { word, kinds, things, voice, about } = claim;
    if (evidence.hasFollowUp && kinds.includes("handoff") && things.every((thing) => thing !== "payment"))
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
