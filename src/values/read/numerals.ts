import { exact, parseFigure, parseFraction } from "./figures.ts";
import type { Passage, Read } from "./passage.ts";

const MAX_SPOKEN_DECIMALS = 6;

/** A number from 0 to 99, as days, hours and minutes are. */
export function smallNumber(passage: Passage, at: number): Read<number> | undefined {
  const digits = passage.digits(at);
  if (digits) return /^\d\d?$/.test(digits) ? { value: Number(digits), next: at + 1 } : undefined;
  const word = passage.number("cardinal", at);
  return word && Number.isInteger(word.value) && !passage.term("scale", word.next) ? word : undefined;
}

function fractionAt(passage: Passage, at: number): Read<number> | undefined {
  const token = passage.tokens[at];
  const value = token && token.type !== "word" ? parseFraction(token.text) : undefined;
  return value === undefined ? undefined : { value, next: at + 1 };
}

/** "two point five" */
function withSpokenDecimals(passage: Passage, whole: Read<number>): Read<number> {
  let next = passage.term("decimalPoint", whole.next)?.next;
  let decimals = "";
  while (next !== undefined && decimals.length < MAX_SPOKEN_DECIMALS) {
    const part = passage.number("cardinal", next) ?? smallNumber(passage, next);
    if (!part || !Number.isInteger(part.value)) break;
    decimals += part.value;
    next = part.next;
  }
  return next && decimals ? { value: Number(`${whole.value}.${decimals}`), next } : whole;
}

/** A number without its scale, in digits or words. */
function coefficient(passage: Passage, at: number): Read<number> | undefined {
  const digits = passage.digits(at);
  const value = digits && parseFigure(digits, passage.words.decimalMark);
  const whole = typeof value === "number" ? { value, next: at + 1 } : passage.number("cardinal", at);
  if (!whole) return fractionAt(passage, at);
  if (!Number.isInteger(whole.value)) return whole;
  const fraction = passage.number("addedFraction", whole.next) ?? fractionAt(passage, whole.next);
  return fraction ? { value: whole.value + fraction.value, next: fraction.next } : withSpokenDecimals(passage, whole);
}

/** What counts only before a unit or a scale: "a" week, "half a" dozen. */
export function impliedCoefficient(passage: Passage, at: number): Read<number> | undefined {
  const article = passage.term("indefiniteArticle", at);
  return passage.number("fraction", at) ?? (article && { value: 1, next: article.next });
}

function scaleAt(passage: Passage, at: number): Read<number> | undefined {
  const scale = passage.number("scale", passage.isAttached(at) ? passage.skipSymbol("-", at) : at);
  // "2 grand" is a number, and "2 grand pianos" are two.
  return scale && passage.term("homonym", at) && !passage.standsAlone(scale.next) ? undefined : scale;
}

/** A number with its scales, each of which must be below `ceiling`: "two hundred and five thousand". */
function scaled(passage: Passage, first: Read<number>, ceiling: number): Read<number> {
  let { value, next } = first;
  let floor = 0;
  for (let scale = scaleAt(passage, next); scale; scale = scaleAt(passage, next)) {
    if (scale.value <= floor || scale.value >= ceiling) break;
    floor = scale.value;
    const restAt = passage.skip("and", passage.skipSymbol("-", scale.next));
    const lead = floor >= 100 ? passage.number("cardinal", restAt) : undefined;
    const rest = lead && scaled(passage, lead, floor);
    const fits = rest && rest.value < floor;
    value = exact(value * floor + (fits ? rest.value : 0));
    next = fits ? rest.next : scale.next;
    const fraction = fits ? undefined : passage.number("addedFraction", next);
    if (fraction) [value, next] = [value + fraction.value * floor, fraction.next];
  }
  return { value, next };
}

function withScale(passage: Passage, plain: Read<number>): Read<number> {
  const suffix = passage.isAttached(plain.next) && passage.number("scaleSuffix", plain.next);
  return suffix ? { value: exact(plain.value * suffix.value), next: suffix.next } : scaled(passage, plain, Infinity);
}

/** The first number of "2 to 3 million" shares the scale of the second. That of "500 to 2 million" does not. */
function withSharedScale(passage: Passage, at: number, plain: Read<number>): Read<number> {
  const joined = passage.afterJoiner(at, plain.next);
  const second = joined === undefined ? undefined : coefficient(passage, joined);
  if (!second || second.value <= plain.value) return plain;
  return { value: withScale(passage, { value: plain.value, next: second.next }).value, next: plain.next };
}

function readUnsigned(passage: Passage, at: number): Read<number> | undefined {
  const fraction = passage.number("fraction", at);
  if (fraction && scaleAt(passage, fraction.next)) return scaled(passage, fraction, Infinity);
  const plain = coefficient(passage, at);
  if (plain) {
    const own = withScale(passage, plain);
    return own.next > plain.next ? own : withSharedScale(passage, at, plain);
  }
  const implied = impliedCoefficient(passage, at) ?? { value: 1, next: at };
  const isHomonym = implied.next === at && passage.term("homonym", at);
  return !isHomonym && scaleAt(passage, implied.next) ? scaled(passage, implied, Infinity) : undefined;
}

/** Most readers begin by asking for the number at a token, so it is read once. */
export function unsignedNumber(passage: Passage, at: number): Read<number> | undefined {
  if (!passage.numbers.has(at)) passage.numbers.set(at, readUnsigned(passage, at));
  return passage.numbers.get(at);
}

/** The index after a minus sign. The dash of "2-4" or "a - 4" is none. */
export function afterMinus(passage: Passage, at: number): number | undefined {
  const sign = passage.tokens[at]?.text;
  if (sign !== "-" && sign !== "−" && sign !== "–") return passage.term("minus", at)?.next;
  const opens = !passage.isAttached(at) || "([:=*".includes(passage.written(at - 1));
  return opens && passage.isAttached(at + 1) ? at + 1 : undefined;
}

export function signedNumber(passage: Passage, at: number): Read<number> | undefined {
  const afterSign = afterMinus(passage, at);
  const number = unsignedNumber(passage, afterSign ?? at);
  return number && afterSign ? { value: 0 - number.value, next: number.next } : number;
}

/** Where the unit of a number stands. The first number of "2 to 4 days" shares that of the second. */
export function unitPosition(passage: Passage, at: number, next: number): { at: number; shared: boolean } {
  const joined = passage.afterJoiner(at, next);
  const second = joined === undefined ? undefined : unsignedNumber(passage, joined);
  if (second) return { at: second.next, shared: true };
  return { at: passage.isAttached(next) ? passage.skipSymbol("-", next) : next, shared: false };
}
