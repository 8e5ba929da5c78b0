import { type Language, perLanguage } from "../languages/index.ts";
import type { ReadingContext } from "../read/find-values.ts";
import { spellOutFolded } from "../read/phrases.ts";
import type { Span } from "../span.ts";
import { type Clause, clausesOf, type Item, is } from "./clauses.ts";
import { ACTIONS, Proposal } from "./proposal.ts";
import { asksForInformation, continuesQuestion, questionStart, readsAsQuestion } from "./side-questions.ts";
import { isNeutral, isPoliteOpener, judgeStatement, type Stance, type Verdict, withPointing } from "./statements.ts";

export interface ConsentReading {
  answer: "yes" | "no" | undefined;
  /** The text that is accounted for, in order. What lies outside is for the turn to explain. */
  spans: Span[];
  /** The reply changes, conditions, postpones or doubts, or may do so. Then it is never a yes. */
  hedged: boolean;
}

const DOUBT: Verdict = { stances: ["hedge"], covered: [] };

function judgeQuestion(items: readonly Item[], proposal: Proposal): Verdict {
  const asked = items.slice(is(items[0], "contrast") ? 1 : 0, is(items.at(-1), "contrast") ? -1 : undefined);
  const contrasts = asked.length < items.length;
  if (!asksForInformation(asked, proposal) || (contrasts && asked.some((item) => is(item, "cost")))) return DOUBT;
  return { stances: contrasts ? ["question", "contrast"] : ["question"], covered: [] };
}

function judgeClause({ items, asks }: Clause, inQuestion: boolean, proposal: Proposal): Verdict[] {
  const opener = questionStart(items, asks);
  const start = asks || inQuestion || readsAsQuestion(items.slice(opener)) ? opener : -1;
  if (start > 0) return [judgeStatement(items.slice(0, start), proposal), judgeQuestion(items.slice(start), proposal)];
  if (start === 0 || (inQuestion && !items.every(isNeutral) && continuesQuestion(items))) {
    return [judgeQuestion(items, proposal)];
  }

  const verdict = judgeStatement(items, proposal);
  // "Can you book it?" is a command. "Yes?" and "for two?" are doubts.
  const isPoliteCommand = items.some((_, index) => isPoliteOpener(items, index));
  const isCourtesy = inQuestion && items.every((item) => is(item, "courtesy"));
  return asks && !isPoliteCommand && !isCourtesy ? [verdict, DOUBT] : [verdict];
}

const plainYesesOf = perLanguage((language) => new Set(spellOutFolded(language.consent.statements.yes, language)));

/** The most common reply of all needs neither the question nor the large tables. */
function readPlainYes(text: string, language: Language): ConsentReading | undefined {
  const word = /^([a-z]+)[.! ]*$/i.exec(text)?.[1];
  if (!word || !plainYesesOf(language).has(word.toLowerCase())) return undefined;
  return { answer: "yes", spans: [{ start: 0, end: word.length }], hedged: false };
}

/** Joins items with nothing but spaces and punctuation between them. */
function spansOf(clauses: readonly Clause[], covered: ReadonlySet<Item>): Span[] {
  const spans: Span[] = [];
  let open: Span | undefined;
  for (const item of clauses.flatMap(({ items }) => items)) {
    if (!covered.has(item)) open = undefined;
    else if (open) open.end = item.end;
    else {
      open = { start: item.start, end: item.end };
      spans.push(open);
    }
  }
  return spans;
}

/**
 * Reads the reply to a yes-or-no question. It is a yes only if every clause is known to agree, to be polite, to repeat
 * the question or to ask for information, so a change in unknown words cannot pass.
 *
 * @example readConsent("yes, but make it 3", { language: english, today }) // no answer, and hedged
 */
export function readConsent(text: string, context: ReadingContext & { question?: string }): ConsentReading {
  const plainYes = readPlainYes(text, context.language);
  if (plainYes) return plainYes;

  const proposal = new Proposal(context.question ?? "", context);
  const clauses = clausesOf(text, context).map((clause) => ({ ...clause, items: withPointing(clause.items) }));
  const stances = new Set<Stance>();
  const covered = new Set<Item>();
  let inQuestion = false;
  for (const clause of clauses) {
    for (const verdict of judgeClause(clause, inQuestion, proposal)) {
      // After "what does oak cost?", "I'll take it" may mean oak.
      const shifts = stances.has("question") && verdict.covered.some((item) => is(item, "assent", ...ACTIONS));
      for (const stance of shifts ? DOUBT.stances : verdict.stances) stances.add(stance);
      for (const item of verdict.covered) covered.add(item);
      inQuestion ||= verdict.stances.includes("question");
    }
    if (clause.endsSentence) inQuestion = false;
  }

  const refuses = stances.has("no");
  const agrees = stances.has("yes") || (stances.has("echo") && !refuses);
  // "That's right, but …" has settled the matter, where "ok, nice, but …" has not.
  const holdsBack = stances.has("contrast") && ![...covered].some((item) => is(item, "firm"));
  const hedged = stances.has("hedge") || holdsBack || (agrees && (refuses || stances.has("unknown")));
  const answer = refuses && !agrees ? "no" : agrees && !hedged ? "yes" : undefined;
  return { answer, spans: spansOf(clauses, covered), hedged };
}
