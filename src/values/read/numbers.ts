import { impliedCoefficient, signedNumber, smallNumber, unitPosition } from "./numerals.ts";
import type { Match, Passage, Read } from "./passage.ts";

const MAX_ADJECTIVES = 3;

const isTimesSign = (passage: Passage, at: number) => ["x", "×"].includes(passage.tokens[at]?.text ?? "");

/** Whether a token ends a phrase such as "the big blue". */
function followsDeterminer(passage: Passage, at: number): boolean {
  for (let before = at - 1; before >= at - 1 - MAX_ADJECTIVES && passage.isWord(before); before--) {
    if (passage.follows("determiner", before + 1)) return true;
    if (passage.term("functionWord", before) || passage.term("countCue", before)) return false;
  }
  return false;
}

/** Tells "just one" from "the blue one", and from "one with drawers", which may be either. */
function senseOfOne(passage: Passage, at: number): "number" | "unsure" | "pronoun" {
  const alone = passage.standsAlone(at + 1);
  if (followsDeterminer(passage, at)) {
    if (alone) return "pronoun";
    return passage.follows("indefiniteArticle", at) ? "number" : "unsure";
  }
  if (passage.term("qualifier", at + 1)) return "unsure";
  if (passage.follows("countCue", at)) return "number";
  if (passage.words.oneIsArticle) return "unsure";
  if (!alone || !passage.isWord(at - 1)) return "number";
  return passage.follows("functionWord", at) ? "unsure" : "pronoun";
}

export function readNumber(passage: Passage, at: number): Match<"number"> | undefined {
  const asked = passage.expected === "number";
  const count = signedNumber(passage, at) ?? impliedCoefficient(passage, at);
  const group = count && passage.number("group", count.next);
  // "2 pairs" are 2 of what is sold in pairs, and 4 of anything else.
  if (group) return { kind: "number", readings: [count.value, count.value * group.value], next: group.next };
  const implied = asked ? passage.number("impliedCount", at) : undefined;
  if (implied) return { kind: "number", readings: [implied.value], next: implied.next, weak: true };

  const hasPrefix = isTimesSign(passage, at) && passage.isAttached(at + 1);
  const number = signedNumber(passage, hasPrefix ? at + 1 : at);
  if (!number) return undefined;
  const sense = passage.term("one", at)?.next === number.next ? senseOfOne(passage, at) : "number";
  if (sense === "pronoun" || (sense === "unsure" && !asked)) return undefined;
  const hasSuffix = isTimesSign(passage, number.next) && passage.isAttached(number.next);
  return { kind: "number", readings: [number.value], next: number.next + Number(hasSuffix), weak: sense === "unsure" };
}

export function readPercent(passage: Passage, at: number): Match<"percent"> | undefined {
  const number = signedNumber(passage, at);
  if (!number) return undefined;
  const unit = unitPosition(passage, at, number.next);
  const end = Math.max(passage.skipSymbol("%", unit.at), passage.skip("percent", unit.at));
  if (end > unit.at) return { kind: "percent", readings: [number.value], next: unit.shared ? number.next : end };
  return isBareAnswer(passage, "percent", at, number.next)
    ? { kind: "percent", readings: [number.value], next: number.next, weak: true }
    : undefined;
}

/** Whether a number with no unit is of the kind that was asked for. */
export function isBareAnswer(passage: Passage, kind: Match["kind"], at: number, next: number): boolean {
  // "Twelve fifty" is not fifty.
  if (passage.expected !== kind || !passage.standsAlone(next) || passage.follows("cardinal", at)) return false;
  return passage.term("one", at)?.next !== next || senseOfOne(passage, at) === "number";
}

/** "third", "3rd", or "3." where the language writes it so. */
export function ordinalNumber(passage: Passage, at: number): Read<number> | undefined {
  const word = passage.number("ordinal", at);
  const digits = passage.digits(at);
  if (word || !digits || !/^\d{1,3}$/.test(digits) || !passage.isAttached(at + 1)) return word;
  const next = passage.words.ordinalDot ? passage.skipSymbol(".", at + 1) : at + 1;
  const end = passage.skip("ordinalSuffix", passage.isAttached(next) ? next : -1);
  return Math.max(next, end) > at + 1 ? { value: Number(digits), next: Math.max(next, end) } : undefined;
}

/** Whether an ordinal is only digits and a dot, which may as well end a sentence. */
export const isDotted = (passage: Passage, { next }: Read<number>): boolean => passage.written(next - 1) === ".";

export function readOrdinal(passage: Passage, at: number): Match<"ordinal"> | undefined {
  const label = passage.term("one", at) ? undefined : passage.term("listItem", at);
  const labelled = label && smallNumber(passage, label.next);
  if (labelled) return { kind: "ordinal", readings: [labelled.value], next: labelled.next };

  const start = passage.skip("definiteArticle", at);
  const ordinal = ordinalNumber(passage, start);
  if (!ordinal) {
    const bare = smallNumber(passage, at);
    if (!bare?.value || !isBareAnswer(passage, "ordinal", at, bare.next)) return undefined;
    return { kind: "ordinal", readings: [bare.value], next: bare.next, weak: true };
  }

  const next = passage.skip("listItem", ordinal.next);
  const match: Match<"ordinal"> = { kind: "ordinal", readings: [ordinal.value], next };
  if (start > at || next > ordinal.next || (passage.digits(start) && !isDotted(passage, ordinal))) return match;
  // With nothing to mark it, "second" is as likely a moment, and "first" an adverb.
  const isWholeText = at === 0 && passage.tokens.length <= next + 1 && !passage.isWord(next) && !passage.digits(at);
  const isAnswer = isBareAnswer(passage, "ordinal", at, next) && !passage.follows("indefiniteArticle", at);
  return isWholeText || isAnswer ? { ...match, weak: isAnswer } : undefined;
}
