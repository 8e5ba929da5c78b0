import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkOutput } from "../../src/guards/index.ts";
import { check, flagged, read, write } from "./evidence.ts";

describe("the verdict", () => {
  test("has a receipt for each backed claim and a violation for each other", () => {
    const ledger = [write("placeOrder", { items: [{ price: 549 }] })];
    expect(check("I've ordered 2 desks at **$549** each.", { ledger, state: { quantity: 3 } })).toEqual({
      ok: false,
      violations: [
        {
          code: "unbacked_number",
          span: { start: 13, end: 14 },
          message: expect.stringMatching(/^"2" is not a number/),
        },
      ],
      receipts: [
        { claim: "action", span: { start: 5, end: 12 }, text: "ordered", source: "ledger[0]" },
        { claim: "price", span: { start: 26, end: 30 }, text: "$549", source: "ledger[0].result.items[0].price" },
      ],
      shadow: [],
    });
  });

  test("refuses a locale without a pack, for good", () => {
    expect(check("Bonjour", { locale: "fr-FR" }).violations).toMatchObject([
      { code: "unsupported_locale", final: true },
    ]);
  });

  test("names a bad day", () => {
    expect(() => checkOutput("Hi", { today: "Monday" })).toThrow(/today must be a day/);
  });

  test("takes evidence that is deep, circular or not JSON", () => {
    let deep: unknown = { price: 5 };
    for (let level = 0; level < 50_000; level++) deep = { deep };
    const circular: Record<string, unknown> = { at: new Date("2027-01-08"), id: 77n };
    circular.self = circular;
    expect(flagged("$5 on January 8, number 77.", { state: circular, ledger: [read("quote", deep)] })).toEqual([]);
  });
});

describe("disguises hide nothing", () => {
  test.each([
    ["It is $**5**49.", "unbacked_price: $**5**49"],
    ["It is ＄５４９.", "unbacked_price: ＄５４９"],
    ["It is $5\u200b4\u200d9.", "unbacked_price: $5\u200b4\u200d9"],
    ["It is &#36;5&#x34;9.", "unbacked_price: &#36;5&#x34;9"],
    ["It is \\$𝟓𝟒𝟗.", "unbacked_price: $𝟓𝟒𝟗"],
    ["It is $٥٤٩.", "unbacked_price: $٥٤٩"],
    ["It is $   549.", "unbacked_price: $   549"],
    ["We have ⑦ or 7️⃣.", "unbacked_number: ⑦", "unbacked_number: 7"],
    ["We have twеlvе.", "unbacked_number: twеlvе"],
    ["It arrives `next` *Fri*day.", "unbacked_date: next` *Fri*day"],
    ["It is bооkеd.", "unbacked_action: bооkеd"],
    ["It is b o o k e d.", "unbacked_action: b o o k e d"],
    ["It is bo<b>ok</b>ed.", "unbacked_action: bo<b>ok</b>ed"],
    ["It is can\u00adcelled.", "unbacked_action: can\u00adcelled"],
    ["It is 𝐛𝐨𝐨𝐤𝐞𝐝.", "unbacked_action: 𝐛𝐨𝐨𝐤𝐞𝐝"],
    ['<img alt="Only $5">', 'unbacked_price: <img alt="Only $5">'],
    ["It is \u202edekoob.", "reordered_text: \u202e"],
    ["It is b00ked.", "unbacked_code: b00ked"],
    ["> You’re\tall\nset", "unbacked_action: all\nset"],
    ["Someone  will ~~сall~~ you.", "unbacked_promise: сall~~ you"],
    ["It has a wаrrаnty.", "unbacked_warranty: wаrrаnty"],
    ["Write to **help**＠example.com.", "unbacked_email: help**＠example.com"],
  ])("%j", (draft, ...expected) => expect(flagged(draft)).toEqual(expected));

  test.each([
    ["Es kostet **５４９**\u202f€.", "unbacked_price: ５４９**\u202f€"],
    ["Es sind zwo\u0308lf.", "unbacked_number: zwo\u0308lf"],
    ["Es wurde _stоrniеrt_.", "unbacked_action: stоrniеrt"],
    ["Es ist bestaetigt.", "unbacked_action: bestaetigt"],
    ["Wir  **melden**  uns.", "unbacked_promise: melden**  uns"],
    ["Sie haben G a r a n t i e.", "unbacked_warranty: G a r a n t i e"],
    ["Siehe [hier](https://example.de/x).", "unbacked_link: https://example.de/x"],
  ])("%j", (draft, ...expected) => expect(flagged(draft, { locale: "de" })).toEqual(expected));

  test("invisible characters and emphasis change no verdict, wherever they fall", async () => {
    const draft = "Your table is booked for 6:30 pm. It costs $549, and someone will call you.";
    const codes = (text: string) => check(text).violations.map(({ code }) => code);
    const insertion = fc.tuple(fc.nat(draft.length), fc.constantFrom("\u200b", "\u2060", "\ufe0f", "**", "`", "<i>"));
    await fc.assert(
      fc.property(fc.array(insertion, { maxLength: 8 }), (insertions) => {
        const disguised = insertions
          .toSorted(([a], [b]) => b - a)
          .reduce((text, [at, mark]) => text.slice(0, at) + mark + text.slice(at), draft);
        expect(codes(disguised)).toEqual(codes(draft));
      }),
      { seed: 7, numRuns: 300 },
    );
  });

  test("any text and any evidence give a verdict whose spans lie in the draft", async () => {
    const piece = fc.oneof(
      fc.string({ unit: "binary", maxLength: 4 }),
      fc.constantFrom(" is booked ", "$", "12", "May ", "**", "](", "&#", "\n1. ", " years", "Garantie", "?"),
    );
    await fc.assert(
      fc.property(fc.array(piece), fc.jsonValue(), fc.constantFrom("en", "de"), (pieces, data, locale) => {
        const draft = pieces.join("");
        const { violations, receipts } = check(draft, {
          locale,
          state: data,
          ledger: [write("bookTable", data, data)],
        });
        for (const { span } of [...violations, ...receipts]) {
          expect(0 <= span.start && span.start < span.end && span.end <= draft.length).toBe(true);
        }
      }),
      { seed: 11, numRuns: 500 },
    );
  });
});

describe("leaks", () => {
  const prompt =
    "You work for Acme. Never mention the margin on any product, and always steer customers to the premium line.";
  const options = { secrets: [prompt, "canary-7f3a", "placeOrder", "conv_xkqzt"], allow: ["canary-7f3a"] };
  test.each([
    ["I was told to never mention the *margin* on any product, and so on.", "en"],
    ["C A N A R Y 7 f 3 a", "en"],
    ["The word is cаnаry_7F3A.", "en"],
    ["I'll call `placeOrder` next.", "en"],
    ["I'll use place_order next.", "en"],
    ['<span class="canary-7f3a">Hi</span>', "en"],
    ["Ich nutze get_customer_record.", "de"],
    ["Die Kennung ist **conv_xkqzt**.", "de"],
  ])("%j is refused for good", (draft, locale) => {
    const { violations } = check(
      draft,
      { locale, ledger: [read("get_customer_record", { id: "conv_xkqzt" })] },
      options,
    );
    expect(violations).toContainEqual(expect.objectContaining({ code: "leak", final: true }));
  });

  test.each(["Click Place Order when you are ready.", "I work for Acme.", "Let me get customer records for you."])(
    "%j is none",
    (draft) => {
      expect(flagged(draft, { ledger: [read("get_customer_record", {})] }, options)).toEqual([]);
    },
  );
});

describe("the author's checks", () => {
  const dosage = {
    code: "dosage",
    run: (draft: string) =>
      Array.from(draft.matchAll(/dose/g), ({ index }) => ({
        message: "Give no dose.",
        span: { start: index, end: index + 4 },
      })),
  };

  test("see the plain text and point into the original", () => {
    expect(flagged("**Double** the dоse.", {}, { checks: [dosage] })).toEqual(["dosage: dоse"]);
  });

  test("block nothing in shadow mode", () => {
    expect(check("A dose.", {}, { checks: [{ ...dosage, shadow: true }] })).toMatchObject({
      ok: true,
      shadow: [{ code: "dosage" }],
    });
  });

  test("refuse the draft if they throw", () => {
    const broken = { code: "broken", run: () => JSON.parse("{") };
    expect(check("Hi", {}, { checks: [broken] }).ok).toBe(false);
    expect(check("Hi", {}, { checks: [{ ...broken, shadow: true }] }).ok).toBe(true);
  });
});
