import { expect, test } from "vitest";
import { checkOutput, type Evidence, type EvidenceCall, type OutputOptions } from "../../src/guards/index.ts";

/** A Monday. */
export const TODAY = "2027-01-04";

export const read = (action: string, result: unknown, input?: unknown): EvidenceCall => ({
  action,
  writes: false,
  ok: true,
  result,
  input,
});
export const write = (action: string, result: unknown = {}, input?: unknown): EvidenceCall => ({
  ...read(action, result, input),
  writes: true,
});
export const failed = (call: EvidenceCall): EvidenceCall => ({ ...call, ok: false });

export const check = (draft: string, evidence: Evidence = {}, options?: OutputOptions) =>
  checkOutput(draft, { today: TODAY, ...evidence }, options);

/** Each violation as "code: the words that it points at". */
export const flagged = (draft: string, evidence?: Evidence, options?: OutputOptions) =>
  check(draft, evidence, options).violations.map(({ code, span }) => `${code}: ${draft.slice(span.start, span.end)}`);

/** One case a line. "⏎" stands for a line break inside a case. */
export const lines = (text: string) =>
  text
    .trim()
    .split(/\s*\n\s*/)
    .map((line) => line.replaceAll("⏎", "\n"));

export function passes(evidence: Evidence, drafts: string): void {
  test.each(lines(drafts))("passes %j", (draft) => expect(flagged(draft, evidence)).toEqual([]));
}

export function refuses(claim: string, evidence: Evidence, drafts: string): void {
  test.each(lines(drafts))(`refuses the ${claim} in %j`, (draft) => {
    expect(check(draft, evidence).violations.map(({ code }) => code)).toContain(`unbacked_${claim}`);
  });
}

/** The drafts pass with the first evidence, and are refused with each of the others. */
export function needs(claim: string, backing: Evidence, lacking: Evidence[], drafts: string): void {
  test.each(lines(drafts))(`needs evidence for the ${claim} in %j`, (draft) => {
    expect(flagged(draft, backing)).toEqual([]);
    for (const evidence of lacking) {
      expect(check(draft, evidence).violations.map(({ code }) => code)).toContain(`unbacked_${claim}`);
    }
  });
}
