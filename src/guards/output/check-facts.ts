import { findFalseChoice, reversalFinder } from "./binding/contradictions.ts";
import { findFalseAttribute, findFalseName } from "./binding/false-attribute.ts";
import { findFalseFlag } from "./binding/false-flag.ts";
import { findFalseStatus } from "./binding/false-status.ts";
import { placeOf, type Statement } from "./binding/statements.ts";
import { isUnasserted } from "./binding/subjects.ts";
import type { Checked } from "./claim.ts";
import type { Reading } from "./reading.ts";
import type { SortedEvidence } from "./sorted-evidence.ts";

/** Statements without a figure that the records contradict. What the records are silent on is left to the judge. */
export function checkFacts(reading: Reading, evidence: SortedEvidence, statements: readonly Statement[]): Checked[] {
  if (!evidence.calls.some(({ ok }) => ok) && evidence.passages.length === 0) return [];
  const reverses = reversalFinder(evidence.passages, reading);
  const seen = new Set<string>();
  return statements.flatMap((statement): Checked[] => {
    const words = placeOf(statement, statement, reading);
    if (isUnasserted(statement) || seen.has(words)) return [];
    seen.add(words);
    const binding = { statement, records: evidence.records(), reading };
    const status = findFalseStatus(binding);
    if (status) return [{ claim: "status", span: status }];
    const fact =
      findFalseFlag(binding) ??
      findFalseAttribute(binding) ??
      findFalseName(binding) ??
      findFalseChoice(binding) ??
      (reverses(statement) ? statement : undefined);
    return fact ? [{ claim: "fact", span: fact }] : [];
  });
}
