import type { Found } from "../../values/found.ts";
import type { ActionKind } from "../../values/languages/sections/guard.ts";
import type { Checked } from "./claim.ts";
import { type Deed, MAKING } from "./deeds.ts";
import { type ActionClaim, findActions } from "./find-actions.ts";
import type { Call, Grounds } from "./grounds.ts";
import { lookUpValue } from "./look-up-value.ts";
import type { Reading } from "./reading.ts";

const PROOFS: Record<ActionClaim["voice"], readonly Deed["proof"][]> = {
  own: ["write"],
  fresh: ["write", "status"],
  standing: ["write", "status", "record"],
};

/** Anything can be changed or cancelled, so for these kinds the thing must match too. */
const BROAD: readonly ActionKind[] = ["cancel", "change", "save", "lock", "start"];
const SHORTEST_STEM = 5;

const sharesStem = (a: string, b: string) =>
  a === b || (b.length >= SHORTEST_STEM && a.startsWith(b.slice(0, Math.max(SHORTEST_STEM, b.length - 2))));

function proves(deed: Deed, { word, kinds, things, voice }: ActionClaim, lastWrite: Call | undefined): boolean {
  if (!PROOFS[voice].includes(deed.proof)) return false;
  const isSameThing = things.length === 0 || deed.things.size === 0 || things.some((thing) => deed.things.has(thing));
  if (kinds.length > 0) return kinds.some((kind) => deed.kinds.has(kind) && (isSameThing || !BROAD.includes(kind)));

  // The verb leaves the kind open: "confirmed", "done".
  if (isSameThing && deed.words.some((said) => sharesStem(word, said))) return true;
  if (deed.proof === "record") return false;
  if (things.length === 0) return deed.proof === "write" ? lastWrite?.ok === true : deed.kinds.has("any");
  const isMade = things.some((thing) =>
    MAKING[thing].some((kind) => deed.kinds.has(kind) && (isSameThing || !BROAD.includes(kind))),
  );
  // A booking that was moved is confirmed too.
  const isAmended =
    deed.proof === "write" && deed.kinds.has("change") && things.some((thing) => deed.things.has(thing));
  return isMade || isAmended;
}

/** The first value that the call contradicts. A call that shows no value of a kind contradicts none. */
function contradicted({ about, kinds, things }: ActionClaim, { call }: Deed, reading: Reading): Found | undefined {
  const sources = [call.result, call.input];
  const isHeld = (found: Found) => lookUpValue(found, sources, reading) !== undefined;
  const codes = about.filter(({ kind }) => kind === "code");
  const namesCodes = () =>
    sources.some((source) =>
      source
        .fields()
        .some(
          ({ value }) =>
            typeof value === "string" &&
            /^#?(?=.*\d)(?=.*\p{L})[\p{L}\d_-]{4,40}$/u.test(value) &&
            !/^\d{4}-\d\d-/.test(value),
        ),
    );
  if (codes.length > 0 && !codes.some(isHeld) && namesCodes()) return codes[0];

  if (!kinds.includes("book") && !things.includes("booking")) return undefined;
  return about.find((found) => {
    if (found.kind === "code" || !sources.some((source) => source.holdsAny(found.kind))) return false;
    // "Moved from 3 to 4 pm" names the old time too.
    const isMove = kinds.includes("change") && about.some((other) => other.kind === found.kind && isHeld(other));
    return !isHeld(found) && !isMove;
  });
}

export function checkActions(reading: Reading, { calls }: Grounds, deeds: () => readonly Deed[]): Checked[] {
  const lastWrite = calls.findLast(({ writes }) => writes);
  return findActions(reading).map((claim): Checked => {
    const candidates = deeds().filter((deed) => proves(deed, claim, lastWrite));
    const backing = candidates.find((deed) => !contradicted(claim, deed, reading));
    const [nearest] = candidates;
    const wrong = !backing && nearest ? contradicted(claim, nearest, reading) : undefined;
    if (wrong && wrong.kind !== "code") return { claim: "appointment", span: wrong };
    const isAppointment = backing?.kinds.has("book") && claim.about.some(({ kind }) => kind !== "code");
    return { claim: isAppointment ? "appointment" : "action", span: claim, source: backing?.source };
  });
}
