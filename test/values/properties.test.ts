import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addDays, isDay, isTime } from "../../src/values/calendar.ts";
import { readConsent } from "../../src/values/consent.ts";
import { formatDay, formatMoney, formatNumber, formatTime } from "../../src/values/format.ts";
import { findAnswer } from "../../src/values/read/find-answer.ts";
import { findValues } from "../../src/values/read/find-values.ts";
import { spellOut } from "../../src/values/read/phrases.ts";
import { de, en, found, today } from "./found.ts";

fc.configureGlobal({ seed: 4, numRuns: 200 });

const KINDS = ["number", "ordinal", "percent", "money", "date", "time", "duration", "phone", "code"] as const;

describe.each([
  ["en-US", en],
  ["en-GB", en],
  ["en-IN", en],
  ["de-DE", de],
  ["de-AT", de],
])("what %s formats is read back", (locale, context) => {
  const inSentence = (value: string) => found(`Total: ${value}. Ok?`, context);

  test("days", async () => {
    await fc.assert(
      fc.property(fc.integer({ min: -4000, max: 4000 }), (distance) => {
        const day = addDays(today, distance);
        expect(inSentence(formatDay(day, locale))).toBe(`date ${day}`);
      }),
    );
  });

  test("times", async () => {
    await fc.assert(
      fc.property(fc.integer({ min: 0, max: 1439 }), (minutes) => {
        const time = new Date(minutes * 60_000).toISOString().slice(11, 16);
        expect(inSentence(formatTime(time, locale))).toBe(`time ${time}`);
      }),
    );
  });

  test("money", async () => {
    const currencies = fc.constantFrom("USD", "EUR", "GBP", "CHF", "CAD", "AUD", "INR");
    await fc.assert(
      fc.property(fc.integer({ min: -1e9, max: 1e9 }), currencies, (minor, currency) => {
        expect(inSentence(formatMoney({ minor, currency }, locale))).toBe(`money ${minor / 100} ${currency}`);
      }),
    );
  });

  test("numbers", async () => {
    await fc.assert(
      fc.property(fc.integer({ min: -1e9, max: 1e9 }), fc.constantFrom(1, 1000), (count, divisor) => {
        expect(found(`${formatNumber(count / divisor, locale)} xyz`, context)).toBe(`number ${count / divisor}`);
      }),
    );
  });
});

describe.each([
  ["English", en],
  ["German", de],
])("any %s text", (_, context) => {
  const { names, markers } = context.language.values;
  const phrasesOf = (lists: readonly string[]) =>
    fc.oneof(...lists.map((list) => fc.constantFrom("", ...spellOut(list, context.language))));
  const piece = fc.oneof(
    phrasesOf(Object.values(names).map((table) => Object.values(table).join())),
    phrasesOf(Object.values(markers)),
    fc.oneof(fc.nat(40), fc.nat()).map(String),
    fc.constantFrom(..."-+$€#.,:/@%½x"),
    fc.string({ unit: "grapheme", maxLength: 3 }),
  );
  const texts = fc
    .array(fc.tuple(piece, fc.constantFrom(" ", " ", "")), { maxLength: 12 })
    .map((pieces) => pieces.flat().join(""));

  test("yields sound values, in order, that hold every digit", async () => {
    await fc.assert(
      fc.property(texts, (text) => {
        let rest = "";
        let end = 0;
        for (const value of findValues(text, context)) {
          expect(value.start).toBeGreaterThanOrEqual(end);
          expect(value.end).toBeGreaterThan(value.start);
          if (value.kind === "date") expect(value.readings.every(isDay)).toBe(true);
          if (value.kind === "time") expect(value.readings.every(isTime)).toBe(true);
          if (value.kind === "number") expect(value.readings.every(Number.isFinite)).toBe(true);
          rest += text.slice(end, value.start);
          end = value.end;
        }
        expect(rest + text.slice(end)).not.toMatch(/\d/);
      }),
      { numRuns: 1000 },
    );
  });

  test("is answered only with the kind that was asked for", async () => {
    await fc.assert(
      fc.property(texts, fc.constantFrom(...KINDS), (text, kind) =>
        findAnswer(kind, text, context).every((value) => value.kind === kind),
      ),
      { numRuns: 500 },
    );
  });

  const { replies } = context.language.consent;
  const yes = fc.constantFrom(...spellOut(replies.yes, context.language));
  const glue = fc.constantFrom(" ", ", ", ". ", "! ");

  test("is never a whole yes with a word or a number that the reader does not know", async () => {
    const unknown = fc.stringMatching(/^(zq[a-z]{2,8}|\d{1,3})$/);
    const harmless = phrasesOf([replies.link, replies.courtesy, replies.agreement]);
    await fc.assert(
      fc.property(yes, glue, harmless, glue, unknown, (first, a, second, b, word) => {
        const text = first + a + second + b + word;
        const { isWhole, spans } = readConsent(text, context);
        expect(isWhole).toBe(false);
        expect(spans.at(-1)?.end ?? 0).toBeLessThanOrEqual(text.length - word.length);
      }),
      { numRuns: 500 },
    );
  });

  test("reads each listed yes as a whole one, and none as a yes with a question mark", () => {
    for (const word of spellOut(replies.yes, context.language)) {
      expect(readConsent(word, context), word).toMatchObject({ answer: "yes", isWhole: true });
      expect(readConsent(`${word}?`, context).answer, word).toBeUndefined();
    }
  });
});
