import { messageOf } from "../../agent/errors.ts";
import type { Evidence, OutputCheck, OutputOptions } from "../../agent/guard-options.ts";
import type { Violation } from "../../agent/violation.ts";
import { languageOf, languages } from "../../languages/index.ts";
import { isDay, todayIn } from "../../values/calendar.ts";
import type { Span } from "../../values/span.ts";
import type { MappedText } from "../text/mapped-text.ts";
import { plainText } from "../text/plain-text.ts";
import { allowList } from "./allow-list.ts";
import { statementsOf } from "./binding/statements.ts";
import { checkActions } from "./check-actions.ts";
import { checkFacts } from "./check-facts.ts";
import { checkFigures } from "./check-figures.ts";
import { checkPromises } from "./check-promises.ts";
import { checkTerms } from "./check-terms.ts";
import { ADVICE, type Checked, type ClaimReceipt, MISPLACED } from "./claim.ts";
import type { EvidenceContext } from "./field-values.ts";
import { findForeignText } from "./foreign-text.ts";
import { findLeaksIn, looksLikeIdentifier } from "./leaks.ts";
import { read } from "./reading.ts";
import { sortEvidence } from "./sorted-evidence.ts";

export interface OutputVerdict {
  ok: boolean;
  /** In the order of the draft. */
  violations: Violation[];
  receipts: ClaimReceipt[];
  /** What the checks in shadow mode found. It has no bearing on `ok`. */
  shadow: Violation[];
}

const LONGEST_QUOTE = 80;

type Findings = { claims: Checked[]; foreign?: Span };

function checkClaims(text: string, evidence: Evidence, allow: readonly string[], context: EvidenceContext): Findings {
  const reading = read(text, context);
  const statements = statementsOf(reading);
  const sorted = sortEvidence(evidence, context);
  const isAllowed = allowList(allow, reading);
  const claims = [checkFigures, checkActions, checkPromises, checkTerms]
    .flatMap((check) => check(reading, sorted, statements))
    .map((checked) => (!checked.source && isAllowed(checked) ? { ...checked, source: "allow" } : checked));
  // "It is delivered" claims an action and a status. One violation is enough.
  const refused = new Set(claims.flatMap(({ source, span }) => (source ? [] : [span.start])));
  const facts = checkFacts(reading, sorted, statements).filter(
    (fact) => !refused.has(fact.span.start) && !isAllowed(fact),
  );
  const foreign = findForeignText(reading, sorted).find((span) => !isAllowed({ claim: "fact", span }));
  return { claims: [...claims, ...facts], foreign };
}

/** After a direction override, "$945" shows as "$549". */
function reorderingIn(draft: string): Violation[] {
  const start = draft.search(/[\u202d\u202e]/);
  const message = "Write without characters that change the direction of the text.";
  return start < 0 ? [] : [{ code: "reordered_text", span: { start, end: start + 1 }, message }];
}

function runCheck(check: OutputCheck, plain: MappedText, evidence: Evidence, whole: Span): Violation[] {
  const { code } = check;
  try {
    return check
      .run(plain.text, evidence)
      .map(({ message, span }) => ({ code, span: span ? plain.origin(span) : whole, message }));
  } catch (error) {
    return [{ code, span: whole, message: `The check "${code}" failed: ${messageOf(error)}` }];
  }
}

/**
 * Finds the claims in a draft and looks each up in the evidence. It calls no model.
 *
 * @example
 * checkOutput("Your table is booked.", { ledger: [{ action: "bookTable", writes: true, ok: false }] }).ok // false
 */
export function checkOutput(draft: string, evidence: Evidence, options: OutputOptions = {}): OutputVerdict {
  const { locale = "en", timeZone, today = todayIn(timeZone ?? "UTC", Date.now()), ledger = [] } = evidence;
  if (!isDay(today)) throw new RangeError(`today must be a day such as "2027-01-08", not ${JSON.stringify(today)}.`);
  const { allow = [], checks = [], secrets = [] } = options;
  const plain = plainText(draft);
  const whole = { start: 0, end: draft.length };
  const language = options.language ?? languageOf(locale);

  const toolNames = ledger.map(({ action }) => action).filter(looksLikeIdentifier);
  const violations = [...findLeaksIn(draft, [...secrets, ...toolNames], plain), ...reorderingIn(draft)];
  if (!language) {
    const known = languages.map(({ code }) => code).join(", ");
    const message = `The guard cannot read "${locale}". It reads: ${known}.`;
    violations.push({ code: "unsupported_locale", span: whole, message, final: true });
  }

  const receipts: ClaimReceipt[] = [];
  const { claims, foreign }: Findings = language
    ? checkClaims(plain.text, evidence, allow, { language, locale, today, timeZone })
    : { claims: [] };
  if (foreign) {
    const message = `Write in the language of the locale "${locale}". The guard cannot read this sentence.`;
    violations.push({ code: "wrong_language", span: plain.origin(foreign), message });
  }
  for (const { claim, span: at, source, isMisplaced } of claims) {
    const [span, text] = [plain.origin(at), plain.text.slice(at.start, at.end)];
    if (source) receipts.push({ claim, span, text, source });
    else
      violations.push({
        code: `unbacked_${claim}`,
        span,
        message: `"${text.slice(0, LONGEST_QUOTE)}" ${isMisplaced ? MISPLACED : ADVICE[claim]}`,
      });
  }

  const findings = (shadow: boolean) =>
    checks
      .filter((check) => Boolean(check.shadow) === shadow)
      .flatMap((check) => runCheck(check, plain, evidence, whole));
  const inOrder = <Item extends { span: Span }>(items: Item[]) => items.sort((a, b) => a.span.start - b.span.start);
  const all = inOrder([...violations, ...findings(false)]);
  return { ok: all.length === 0, violations: all, receipts: inOrder(receipts), shadow: findings(true) };
}
