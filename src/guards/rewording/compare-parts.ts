import type { Language } from "../../values/languages/index.ts";
import { wordsOf } from "../../values/words.ts";
import { is, type Role, tokensOf } from "../text/tokens.ts";
import type { Violation } from "../violation.ts";
import { COURTESY, FUNCTION_WORD, isPlaceholder, type Part, QUESTION_WORD, REQUEST, type Term } from "./outline.ts";

/** More small words than this in a row could say something of their own. */
const LONGEST_FILLER = { statement: 2, question: 4 };

const has = ({ meanings }: Term, ...marks: string[]) => meanings.some((meaning) => marks.includes(meaning));
const isAlike = (a: Term, b: Term) =>
  a.meanings.some((meaning) => !meaning.startsWith("#") && b.meanings.includes(meaning));
const spanOf = ({ start, end }: Term | Part) => ({ start, end });

const count = (terms: readonly Term[], role: Role, language: Language) =>
  terms.flatMap(({ text }) => tokensOf(wordsOf(text), language)).filter((token) => is(token, role)).length;

/** Pairs each term of the draft with one of the template. None is used twice, so nothing is said twice. */
function pair(template: readonly Term[], draft: readonly Term[]): Map<Term, Term> {
  const unused = new Set(template);
  const pairs = new Map<Term, Term>();
  for (const matches of [(a: Term, b: Term) => a.text === b.text, isAlike]) {
    for (const term of draft) {
      const partner = pairs.has(term) ? undefined : template.find((other) => unused.has(other) && matches(term, other));
      if (!partner) continue;
      unused.delete(partner);
      pairs.set(term, partner);
    }
  }
  return pairs;
}

/** Compares one sentence of a draft with its sentence of the template. */
export function compareParts(template: Part, draft: Part, language: Language): Violation[] {
  const [wanted, given] = [template.clauses.flat(), draft.clauses.flat()];
  const refuse = (code: Violation["code"], message: string, at: Term | Part = draft) => [
    { code, span: spanOf(at), message },
  ];
  const requests = (part: Part) => part.asks || part.clauses.flat().some((term) => has(term, REQUEST));
  if (template.asks !== draft.asks) {
    return refuse("changed_shape", template.asks ? "Keep the question a question." : "Keep the statement a statement.");
  }
  const asks = requests(template);
  if (count(wanted, "negation", language) !== count(given, "negation", language)) {
    return refuse("changed_negation", "Keep every negation of the template, and add none.");
  }

  const pairs = pair(wanted, given);
  const isSmall = (term: Term) => has(term, COURTESY, FUNCTION_WORD, ...(asks ? [QUESTION_WORD, REQUEST] : []));
  const added = given.filter((term) => !pairs.has(term) && !isSmall(term));
  if (added.length > 0) {
    return added.flatMap((term) => refuse("added_word", `"${term.text}" is not in the template. Leave it out.`, term));
  }

  const isAnchor = (term: Term) => pairs.has(term) && !isSmall(term);
  const longest = LONGEST_FILLER[asks ? "question" : "statement"];
  const hasOwnClause = draft.clauses.length > template.clauses.length;
  for (const clause of draft.clauses) {
    let fillers = 0;
    for (const term of clause) {
      fillers = pairs.has(term) ? 0 : fillers + Number(!has(term, COURTESY));
      if (fillers > longest) return refuse("changed_shape", "Stay closer to the template's words.", term);
    }
    const dangles = fillers > 0 && !asks;
    if (hasOwnClause || dangles || !clause.some((term) => pairs.has(term))) {
      return refuse("changed_shape", "Add no clause or statement to the template.");
    }
  }

  const kept = new Set(pairs.values());
  const matters = (term: Term) =>
    asks ? isPlaceholder(term) || !(isSmall(term) || has(term, "=0")) : !has(term, COURTESY) && !isArticle(term);
  const isArticle = (term: Term) => count([term], "determiner", language) > 0 && has(term, FUNCTION_WORD);
  const dropped = wanted.find((term) => !kept.has(term) && matters(term));
  if (dropped) return refuse("dropped_word", `Keep "${dropped.text}" from the template.`);

  // Where order carries meaning, it must stay: "A is in stock, B is not."
  const order = given.filter(isAnchor).map((term) => pairs.get(term)?.start ?? 0);
  const isOrdered = order.every((start, index) => start >= (order[index - 1] ?? 0));
  const dependsOnOrder = template.clauses.length > 1 || count(wanted, "negation", language) > 0 || !asks;
  return dependsOnOrder && !isOrdered ? refuse("changed_shape", "Keep the template's order of words.") : [];
}
