import { smallNumber } from "./numerals.ts";
import type { Passage } from "./passage.ts";

/** A time as it was written, before morning and evening are told apart. */
export interface ClockFace {
  hour: number;
  /** Negative in "ten to six". */
  minutes: number;
  next: number;
  /** How much the form alone says: "6:30" is a time, "6 30" may be one, and "6" is a number. */
  form: "certain" | "likely" | "bare";
  /** Whether the hour is written as the 24-hour clock writes it: "06:30", "11:15". */
  padded: boolean;
}

const WITH_MINUTES = /^(\d\d?)([:.]?)(\d\d)(?::[0-5]\d)?$/;

function hourAt(passage: Passage, at: number): ClockFace | undefined {
  const named = passage.number("namedTime", at);
  if (named) return { hour: named.value / 60, minutes: 0, next: named.next, form: "certain", padded: true };
  const hour = smallNumber(passage, at);
  if (!hour || hour.value > 24) return undefined;
  const digits = passage.digits(at) ?? "";
  const padded = digits.length === 2 && (passage.words.twentyFourHours || digits.startsWith("0"));
  return { hour: hour.value, minutes: 0, next: hour.next, form: "bare", padded };
}

/** "half past six", "halb sieben" */
function withOffset(passage: Passage, at: number): ClockFace | undefined {
  const offset = passage.number("clockOffset", at);
  const hour = offset && hourAt(passage, offset.next);
  if (!hour) return undefined;
  const isPlain = offset.next > at + 1 || passage.standsAlone(hour.next);
  const padded = hour.form === "certain";
  return { ...hour, minutes: offset.value, form: isPlain ? "certain" : "likely", padded };
}

/** "ten to six", "fünf nach halb sieben". After "from", the same words are a range. */
function withDirection(passage: Passage, at: number): ClockFace | undefined {
  const minutes = smallNumber(passage, at);
  if (!minutes || minutes.value === 0 || minutes.value >= 60) return undefined;
  const unit = passage.number("timeUnit", minutes.next);
  const direction = passage.number("clockDirection", unit?.value === 1 ? unit.next : minutes.next);
  if (!direction) return undefined;
  // Only a half that is one word takes minutes of its own.
  const takesMinutes = passage.term("clockOffset", direction.next)?.next === direction.next + 1;
  const face = takesMinutes ? withOffset(passage, direction.next) : hourAt(passage, direction.next);
  if (!face) return undefined;
  const mayBeRange = !unit && passage.term("to", minutes.next) !== undefined;
  if (mayBeRange && (passage.follows("from", at) || minutes.value % 5 !== 0)) return undefined;
  const form = !mayBeRange && passage.standsAlone(face.next) && !passage.digits(at) ? "certain" : "likely";
  const padded = passage.follows("namedTime", face.next);
  return { ...face, minutes: face.minutes + direction.value * minutes.value, form, padded };
}

/** "6:30", "6.30", "630" */
function inOneFigure(passage: Passage, at: number): ClockFace | undefined {
  const [, hour, mark, minutes] = WITH_MINUTES.exec(passage.digits(at) ?? "") ?? [];
  if (!hour) return undefined;
  const isPossible = Number(minutes) < 60 && Number(hour) * 60 + Number(minutes) <= 24 * 60;
  if (!isPossible) return undefined;
  const form = mark === ":" ? "certain" : mark ? "likely" : "bare";
  return { hour: Number(hour), minutes: Number(minutes), next: at + 1, form, padded: hour.length === 2 };
}

/** The minutes after an hour, which take two digits or a word from ten up. */
function withMinutes(passage: Passage, face: ClockFace, form: ClockFace["form"]): ClockFace {
  const zero = passage.term("spokenZero", face.next);
  const at = zero?.next ?? (passage.isWord(face.next - 1) ? passage.skipSymbol("-", face.next) : face.next);
  const minutes = smallNumber(passage, at);
  if (!minutes || minutes.value >= 60) return face;
  const isWhole = zero || minutes.value >= 10 || passage.digits(at)?.length === 2;
  const isCounting = !passage.standsAlone(minutes.next) && !passage.term("dayPartHint", minutes.next);
  // In "for 2 10am", the second number is the hour.
  const isHour =
    minutes.value >= 10 && minutes.value <= 12 && passage.isAttached(minutes.next) && passage.isWord(minutes.next);
  if (!isWhole || isHour || (isCounting && !passage.term("oClock", minutes.next))) return face;
  return { ...face, minutes: minutes.value, next: minutes.next, form };
}

/** The index after "o'clock", or after the "h" of "18h30" where that cannot be a duration. */
function afterOClock(passage: Passage, at: number, next: number): number | undefined {
  const isTime = passage.expected === "time" || passage.follows("timeCue", at);
  return isTime && passage.written(next) === "h" ? next + 1 : passage.term("oClock", next)?.next;
}

export function clockFaceAt(passage: Passage, at: number): ClockFace | undefined {
  const hour = hourAt(passage, at);
  const face =
    withDirection(passage, at) ??
    withOffset(passage, at) ??
    inOneFigure(passage, at) ??
    (hour?.form === "bare" ? withMinutes(passage, hour, "likely") : hour);
  const next = face && afterOClock(passage, at, face.next);
  if (!next) return face;
  const named: ClockFace = { ...face, next, form: "certain" };
  const takesMinutes = face.form === "bare" && (passage.words.twentyFourHours || passage.isAttached(next));
  return takesMinutes ? withMinutes(passage, named, "certain") : named;
}
