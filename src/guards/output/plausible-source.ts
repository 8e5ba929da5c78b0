import { within } from "../text/mapped-text.ts";
import { lazy } from "../text/patterns.ts";
import { findShownStatus } from "./binding/shown-status.ts";
import { placeOf, type Statement } from "./binding/statements.ts";
import { vocabularyOf } from "./binding/terms.ts";
import { mayHaveDone } from "./binding/unmapped-write.ts";
import { contradicted } from "./contradicted.ts";
import { keysOfField } from "./field-values.ts";
import { type Field, pathOf } from "./fields.ts";
import type { ActionClaim } from "./find-actions.ts";
import { isCandid } from "./find-gloss.ts";
import { lookUpValue } from "./look-up-value.ts";
import { nameReader, wordsOfName } from "./names.ts";
import type { Reading } from "./reading.ts";
import type { SortedEvidence } from "./sorted-evidence.ts";

/** "It was paid on 28 December" is history, and `fitting: "2027-01-07"` shows "You're booked for Thursday". */
function findShownDay(
  { about, voice, kinds }: ActionClaim,
  evidence: SortedEvidence,
  reading: Reading,
): Field | undefined {
  const date = about.find(({ kind }) => kind === "date");
  const nameOf = nameReader(reading.language);
  const own = evidence.calls.filter(({ ok, action }) => ok && !nameOf(action).tags.has("prospects"));
  const field =
    date && voice !== "own"
      ? lookUpValue(
          date,
          own.map(({ result }) => result),
          reading,
        )
      : undefined;
  const [day] = (field && keysOfField.date(field, reading)) ?? [];
  if (!field || !day) return undefined;
  const namesEvent = nameOf(field.key).words.every((word) => vocabularyOf(reading.language).termsOf(word).length > 0);
  return day < reading.today || (voice === "standing" && kinds.includes("book") && namesEvent) ? field : undefined;
}

/** Finds what could back a claim that no event proves. The rules refuse only what they are sure of, and leave this to the judge. */
export function plausibleSourceFinder(
  reading: Reading,
  evidence: SortedEvidence,
  statements: readonly Statement[],
): (claim: ActionClaim) => string | undefined {
  const lastTries = new Map(evidence.calls.filter(({ writes }) => writes).map((call) => [call.action, call]));
  const failure = [...lastTries.values()].findLast(({ ok }) => !ok);
  const ownsUp = lazy(() => reading.sentences.some(isCandid));
  /** Where the evidence shows the state that the claim tells of. */
  const lookUpReport = (claim: ActionClaim, statement: Statement): string | undefined => {
    const records = evidence.records();
    const isOwn = claim.voice === "own";
    // Only a write can show an event of the agent's.
    let fields = isOwn ? records.leaves.filter((field) => records.callOf(field)?.writes) : records.leaves;
    if (failure) {
      // What stood before a write failed says nothing about that write, but it may be the reason.
      if (isOwn || !ownsUp() || (claim.voice === "fresh" && claim.kinds.length === 0 && claim.things.length === 0))
        return undefined;
      fields = [...fields, ...failure.result.fields()];
    }
    const field = findShownStatus(claim, fields, { statement, records, reading });
    const call = field && records.callOf(field);
    if (call) return contradicted(claim, { call, proof: "status" }, evidence, reading) ? undefined : pathOf(field);
    const day = findShownDay(claim, evidence, reading);
    const holder = day && records.callOf(day);
    if (holder && !contradicted(claim, { call: holder, proof: "status" }, evidence, reading)) return pathOf(day);
    // "An extension is granted only with evidence" cites a rule.
    const isRule = !isOwn && claim.voice !== "fresh" && !statement.clause.survey.has("customer");
    const cited = isRule ? evidence.passages.findIndex((text) => wordsOfName(text).includes(claim.word)) : -1;
    return cited < 0 ? undefined : `passages[${cited}]`;
  };

  /** A successful write that the rules cannot map to the claim, and that is not plainly of another kind. */
  const lookUpWrite = (claim: ActionClaim, statement: Statement): string | undefined =>
    !failure
      ? evidence
          .written()
          .find(
            (event) => mayHaveDone(event, claim, statement, reading) && !contradicted(claim, event, evidence, reading),
          )?.source
      : undefined;

  const plausible = new Map<string, string | undefined>();
  return (claim: ActionClaim): string | undefined => {
    const [statement] = within(statements, claim);
    if (!statement) return undefined;
    const place = placeOf(claim, statement, reading);
    if (!plausible.has(place)) plausible.set(place, lookUpReport(claim, statement) ?? lookUpWrite(claim, statement));
    return plausible.get(place);
  };
}
