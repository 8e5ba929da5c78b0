import { exact, parseFigure } from "./figures.ts";
import type { Term } from "./lexicon.ts";
import { isBareAnswer } from "./numbers.ts";
import { afterMinus, impliedCoefficient, signedNumber, smallNumber, unitPosition } from "./numerals.ts";
import type { Match, Passage, Read } from "./passage.ts";

function money(amounts: readonly number[], currency: string | undefined, next: number): Match<"money"> {
  return { kind: "money", readings: amounts.map((amount) => (currency ? { amount, currency } : { amount })), next };
}

/** A sign such as "US$" is written without spaces, so "a $5 fee" is not in Australian dollars. */
function signAt(passage: Passage, at: number): Term | undefined {
  const sign = passage.term("currencySign", at);
  if (!sign || sign.next === at + 1) return sign;
  return passage.isAttached(at + 1) ? sign : undefined;
}

/** A currency after its amount. In "2 $50 vouchers" the sign belongs to the next number. */
function currencyAfter(passage: Passage, at: number): Term | undefined {
  const sign = signAt(passage, at);
  const leadsNext = sign && !passage.isAttached(at) && passage.isAttached(sign.next) && passage.digits(sign.next);
  return passage.term("currency", at) ?? (leadsNext ? undefined : sign);
}

/** "5 dollars and 20 cents", "5 Euro 20" */
function withCents(passage: Passage, whole: Read<number>): Read<number> {
  const fraction = passage.number("addedFraction", whole.next);
  if (fraction && whole.value > 0) return { value: whole.value + fraction.value, next: fraction.next };
  const cents = smallNumber(passage, passage.skip("and", whole.next));
  if (!cents || !Number.isInteger(whole.value)) return whole;
  const unit = passage.term("cent", cents.next);
  const endsClause = passage.endsSentence(cents.next) || passage.term("functionWord", cents.next);
  if (!unit && (passage.term("and", whole.next) || cents.value < 10 || !endsClause)) return whole;
  return {
    value: exact(whole.value + (whole.value < 0 ? -cents.value : cents.value) / 100),
    next: unit?.next ?? cents.next,
  };
}

/** The index after the ",-" of a round price. */
function afterNoCents(passage: Passage, at: number): number {
  const hasMark = passage.isAttached(at) && [",", "."].includes(passage.written(at));
  return hasMark && passage.isDash(at + 1) ? at + 2 : at;
}

/** What follows a figure that has its sign in front: "$1.5M", "$5 and 20 cents". */
function withRest(passage: Passage, figure: Read<number>): Read<number> {
  const suffix = passage.isAttached(figure.next) && passage.number("amountSuffix", figure.next);
  if (suffix) return { value: exact(figure.value * suffix.value), next: suffix.next };
  const total = passage.term("and", figure.next) ? withCents(passage, figure) : figure;
  return passage.follows("cent", total.next) ? total : figure;
}

/** "$5", "-$5", "EUR 5", "$5 CAD" */
function signFirst(passage: Passage, at: number): Match<"money"> | undefined {
  const afterSign = afterMinus(passage, at);
  const sign = signAt(passage, afterSign ?? at);
  if (!sign) return undefined;
  const amountAt = passage.isAttached(sign.next) && passage.isDash(sign.next) ? sign.next + 1 : sign.next;
  const figure = passage.digits(amountAt) ? signedNumber(passage, amountAt) : undefined;
  if (!figure) return undefined;
  const number = withRest(passage, figure);
  const next = afterNoCents(passage, number.next);
  const repeated = passage.isWord(next) ? currencyAfter(passage, next) : undefined;
  const currency = repeated?.role === "currencySign" ? repeated.key : sign.key;
  const isNegative = afterSign !== undefined || amountAt > sign.next;
  return money([isNegative ? 0 - number.value : number.value], currency, repeated?.next ?? next);
}

/** "1 500 €" may be one amount, or one thing for 500 €. */
function spacedThousands(passage: Passage, at: number): Match<"money"> | undefined {
  const currency = passage.digits(at + 1) ? currencyAfter(passage, at + 2) : undefined;
  if (!currency || !passage.digits(at)) return undefined;
  const [whole, last] = [`${passage.digits(at)} ${passage.digits(at + 1)}`, `${passage.digits(at + 1)}`].map((figure) =>
    parseFigure(figure, passage.words.decimalMark),
  );
  return whole === undefined || last === undefined ? undefined : money([whole, last], currency.key, currency.next);
}

/** "Two fifty dollars" may be 250 or 2.50. Before a noun, it counts things of 50 dollars. */
function spokenPrice(passage: Passage, at: number): Match<"money"> | undefined {
  const first = passage.term("cardinal", at) && smallNumber(passage, at);
  const second = first && passage.isWord(first.next) ? smallNumber(passage, first.next) : undefined;
  const currency = second && second.value >= 10 ? passage.term("currency", second.next) : undefined;
  if (!first || !second || !currency || !passage.standsAlone(currency.next)) return undefined;
  const whole = first.value * 100 + second.value;
  return money([whole, exact(whole / 100)], currency.key, currency.next);
}

/** The sign that the second number of "$10-20" shares with the first. */
function signOfRange(passage: Passage, at: number): Term | undefined {
  // Without "from", the second number of "$50 to 1234" may be an account.
  const isOpened = passage.follows("between", at - 3) || passage.follows("from", at - 3);
  const isRange = isOpened && passage.afterJoiner(at - 3, at - 1) === at;
  const isJoined = passage.isDash(at - 1) ? passage.isAttached(at) : isRange || passage.follows("or", at);
  return isJoined && passage.digits(at - 2) && !passage.isAttached(at - 3) ? signAt(passage, at - 3) : undefined;
}

function amountFirst(passage: Passage, at: number): Match<"money"> | undefined {
  const number = signedNumber(passage, at);
  const count = number ?? impliedCoefficient(passage, at);
  if (!count) return undefined;
  const unit = unitPosition(passage, at, afterNoCents(passage, count.next));
  const currency = number ? currencyAfter(passage, unit.at) : passage.term("currency", count.next);
  if (currency && unit.shared) return money([count.value], currency.key, count.next);
  if (currency) {
    const whole = { value: count.value, next: currency.next };
    const { value, next } = currency.role === "currency" ? withCents(passage, whole) : whole;
    return money([value], currency.key, next);
  }
  if (!number) return undefined;
  const cent = passage.term("cent", number.next);
  if (cent) return money([exact(number.value / 100)], undefined, cent.next);
  const shared = passage.standsAlone(number.next) ? signOfRange(passage, at) : undefined;
  if (shared) return money([number.value], shared.key, number.next);
  if (!isBareAnswer(passage, "money", at, number.next)) return undefined;
  return { ...money([number.value], undefined, number.next), weak: true };
}

export function readMoney(passage: Passage, at: number): Match<"money"> | undefined {
  return signFirst(passage, at) ?? spacedThousands(passage, at) ?? spokenPrice(passage, at) ?? amountFirst(passage, at);
}
