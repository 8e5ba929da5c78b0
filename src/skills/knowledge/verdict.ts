import type { Passage } from "../../agent/skill.ts";
import type { Language } from "../../languages/index.ts";
import { topicWordsOf } from "../../values/question-words.ts";
import { fold, foldedWordsOf, wordsOf } from "../../values/words.ts";

const OPENING = /^([\p{L} ]+?)\s*([.!,:;–—]|- |$)\s*(.*)$/su;

/** A passage's text for another question than its heading, which a "Yes" or "No" at its start would seem to answer. */
export function withoutVerdict({ heading, text }: Passage, language: Language): string {
  const [, opening = "", mark, rest = ""] = OPENING.exec(text) ?? [];
  const { yes, no } = language.dialog.questions.verdicts;
  const opensWith = (verdicts: readonly string[]) => verdicts.map(fold).includes(fold(opening));
  const [first = ""] = foldedWordsOf(opening);
  // "Yes you can." has no comma, where "No pets." is a statement of its own.
  const isShortAnswer =
    [...yes, ...no].includes(first) && topicWordsOf(wordsOf(opening).slice(1), language).topicWords.length === 0;
  if (!opensWith(yes) && !opensWith(no) && !isShortAnswer) return text;
  // "No. Guide dogs are welcome." and "Yes, but only on Mondays." mean something else without their start.
  return opensWith(yes) && (mark === "." || mark === "!") && rest ? rest : `${heading} ${text}`;
}
