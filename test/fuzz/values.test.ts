import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { languages } from "../../src/languages/index.ts";
import { isDay, isTime } from "../../src/values/calendar.ts";
import { readConsent } from "../../src/values/consent.ts";
import { findAnswer } from "../../src/values/read/find-answer.ts";
import { findValues } from "../../src/values/read/find-values.ts";
import { wordsOf } from "../../src/values/words.ts";
import { fuzz } from "./fuzz.ts";
import { expectInOrder } from "./spans.ts";
import { textsIn } from "./texts.ts";

const IS_SOUND = {
  number: Number.isFinite,
  percent: Number.isFinite,
  duration: Number.isFinite,
  ordinal: Number.isInteger,
  money: ({ amount, currency = "USD" }) => Number.isFinite(amount) && /^[A-Z]{3}$/.test(currency),
  date: isDay,
  time: isTime,
  email: (address) => /^[^@\s]+@[^@\s]+$/.test(address),
  phone: (number) => /^\+?\d+$/.test(number),
  link: (link) => /^\S+$/.test(link),
  code: (code) => code !== "" && code === code.toUpperCase(),
};

function expectSound(text: string, found) {
  expectInOrder(text, found);
  for (const { kind, readings } of found) {
    expect(readings, kind).toSatisfy((all) => all.length > 0 && all.every(IS_SOUND[kind]));
  }
}

describe.for(languages)("in $code", (language) => {
  const { any, sentence } = textsIn(language);
  const today = fc.constantFrom("2027-01-04", "2027-01-31", "2027-12-31", "2028-02-29");
  const context = fc.record({ language: fc.constant(language), today }).map((made) =>
    // A counterexample should not print the whole pack.
    Object.defineProperty(made, fc.toStringMethod, { value: () => made.today }),
  );

  test("words are in order, and safe to quote in a search", () =>
    fuzz(any, 300, (text) => {
      const words = wordsOf(text);
      expectInOrder(text, words);
      for (const word of words) expect(word.text).toMatch(/^[^"\0]+$/);
    }));

  test("values are sound and in order", () =>
    fuzz(fc.tuple(any, context), 400, ([text, context]) => expectSound(text, findValues(text, context))));

  test("an answer is sound, and of the kind that was asked for", () =>
    fuzz(fc.tuple(fc.constantFrom(...Object.keys(IS_SOUND)), any, context), 400, ([kind, text, context]) => {
      const found = findAnswer(kind, text, context);
      expectSound(text, found);
      expect(found.filter((value) => value.kind !== kind)).toEqual([]);
    }));

  const no = { en: "No, do not order it.", de: "Nein, nicht bestellen." }[language.code];

  test("consent is read within the text, and nothing turns a closing no into a yes", () =>
    fuzz(fc.tuple(any, sentence, context), 200, ([text, question, context]) => {
      expectInOrder(text, readConsent(text, { ...context, question }).spans);
      expect(readConsent(`${text}\n${no}`, { ...context, question }).answer).not.toBe("yes");
    }));
});
