import * as fc from "fast-check";
import { checkOutput, checkRewording, findLeaksIn, screenInput } from "saydo/guards";
import { describe, expect, test } from "vitest";
import { placeholdersOf } from "../../src/agent/say.ts";
import { plainText } from "../../src/guards/text/plain-text.ts";
import { languages } from "../../src/languages/index.ts";
import { fuzz } from "./fuzz.ts";
import { expectWithin } from "./spans.ts";
import { textsIn } from "./texts.ts";

const CARD = "4111 1111 1111 1111";

describe.for(languages)("in $code", (language) => {
  const { any, sentence } = textsIn(language);
  const evidence = { locale: language.code, today: "2027-01-04" };

  test("plain text knows where each of its characters came from", () =>
    fuzz(any, 300, (source) => {
      const { text, origin } = plainText(source);
      const origins = Array.from({ length: text.length }, (_, start) => origin({ start, end: start + 1 }));
      expectWithin(source, origins);
      expect(origins.filter(({ start }, index) => start < (origins[index - 1]?.start ?? 0))).toEqual([]);
    }));

  test("no text around a card number keeps it from being redacted", () =>
    fuzz(fc.tuple(any, sentence), 200, ([before, after]) => {
      expect(screenInput(`${before} card ${CARD} thanks ${after}`, { language }).text).not.toContain(CARD);
    }));

  test("the output guard's findings lie within the draft, whatever the evidence", () =>
    fuzz(fc.tuple(any, sentence, fc.jsonValue()), 150, ([draft, said, data]) => {
      const ledger = [{ action: said, writes: true, ok: true, input: data, result: { [said]: data, said } }];
      const verdict = checkOutput(draft, { ...evidence, ledger, state: data, passages: [said] }, { allow: [said] });
      expect(verdict.ok).toBe(verdict.violations.length === 0);
      expectWithin(
        draft,
        [...verdict.violations, ...verdict.receipts, ...findLeaksIn(draft, [said])].map(({ span }) => span),
      );
    }));

  const price = { en: "It costs $54,321.", de: "Es kostet 54.321 €." }[language.code];

  test("no text around a price without a source gets it through", () =>
    fuzz(fc.tuple(any, sentence), 150, ([before, after]) => {
      expect(checkOutput(`${before}\n\n${price}\n\n${after}`, evidence).ok).toBe(false);
    }));

  const templates = fc.constantFrom(...Object.values(language.wording));

  test("a rewording that passes has its template's placeholders, and no new digit", () =>
    fuzz(
      fc.tuple(templates, fc.nat(), fc.nat(3), fc.oneof(any, fc.string({ maxLength: 2 }))),
      400,
      ([template, at, cut, text]) => {
        const start = at % (template.length + 1);
        const draft = template.slice(0, start) + text + template.slice(start + cut);
        if (checkRewording(template, draft, { language }).length > 0) return;
        expect(placeholdersOf(draft).sort()).toEqual(placeholdersOf(template).sort());
        expect(draft.match(/\p{N}/gu)).toEqual(template.match(/\p{N}/gu));
      },
    ));
});
