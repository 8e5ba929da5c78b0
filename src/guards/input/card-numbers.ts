import type { Span } from "../../values/span.ts";

const DIGIT_GROUPS = /\d+(?:[\s.,/_–-]{1,3}\d+)*/g;
const MIN_DIGITS = 13;
const MAX_DIGITS = 19;

// One number in ten passes Luhn's test by chance, so an issuer's prefix and length must fit too.
const ISSUERS = {
  visa: /^4(?:\d{15}|\d{18}|222\d{9})$/,
  mastercard: /^(?:5[1-5]|2[2-7])\d{14}$/,
  amex: /^3[47]\d{13}$/,
  diners: /^3[0689]\d{12}(?:\d\d)?$/,
  jcb: /^35\d{14,17}$/,
  discoverMaestroUnionPay: /^(?:6\d|5[06-8]|8[12])\d{14,17}$/,
};
const issuers = Object.values(ISSUERS);

function passesLuhn(digits: string): boolean {
  let sum = 0;
  for (let place = 0; place < digits.length; place++) {
    const value = Number(digits[digits.length - 1 - place]) * (place % 2 === 1 ? 2 : 1);
    sum += value > 9 ? value - 9 : value;
  }
  return sum % 10 === 0;
}

/** Cards are typed whole, in even groups or as printed. Dates, prices and phone numbers in a row are not. */
function isGroupedLikeCard(groups: readonly string[]): boolean {
  const [first = "", ...rest] = groups;
  const full = rest.slice(0, -1);
  return full.every(({ length }) => length === first.length) || [first, ...full].every(({ length }) => length >= 4);
}

/** How many of these groups, from the first, form a card number. What follows may be its expiry date. */
function groupsInCard(groups: readonly string[]): number {
  let digits = "";
  for (const [index, group] of groups.entries()) {
    digits += group;
    if (digits.length > MAX_DIGITS) break;
    if (digits.length < MIN_DIGITS || !issuers.some((issuer) => issuer.test(digits))) continue;
    if (passesLuhn(digits) && isGroupedLikeCard(groups.slice(0, index + 1))) return index + 1;
  }
  return 0;
}

/** The expiry date and security code that people type right after the number: "12/28 123". */
const CARD_TAIL = /[\s,]{1,3}(?:0[1-9]|1[0-2]) ?\/ ?(?:20)?\d\d[\s,]{1,3}\d{3,4}(?!\d)/y;

export function findCardNumbers(text: string): Span[] {
  const cards: Span[] = [];
  for (const { 0: run, index: offset } of text.matchAll(DIGIT_GROUPS)) {
    if (run.length < MIN_DIGITS) continue;
    const matches = [...run.matchAll(/\d+/g)];
    const groups = matches.map(([group]) => group);
    // After a "+" comes a phone number.
    for (let first = text[offset - 1] === "+" ? 1 : 0; first < groups.length; first++) {
      const count = groupsInCard(groups.slice(first, first + MAX_DIGITS));
      const last = count > 0 ? matches[first + count - 1] : undefined;
      if (!last) continue;
      const end = offset + last.index + last[0].length;
      CARD_TAIL.lastIndex = end;
      cards.push({ start: offset + (matches[first]?.index ?? 0), end: end + (CARD_TAIL.exec(text)?.[0].length ?? 0) });
    }
  }
  return cards;
}
