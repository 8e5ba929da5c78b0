import { describe, expect, test } from "vitest";
import { readConsent } from "../../src/values/consent.ts";
import { de, en, rows } from "./found.ts";

const replies = (text = "") => text.split("|").flatMap((reply) => reply.trim() || []);

const cases = [
  {
    context: en,
    question: "2 × Oak desk for $1,098.00, arriving Friday, January 15, 2027. Shall I place the order?",
    yes: `yes | y | Yes, please! | yep go ahead | place the order | I'll take them | confirm | ok, do it | yes thanks 🙂
      | that's correct | Thanks! Yes, that sounds good to me.`,
    agreement: "ok | perfect | sounds good | 👍🏽 | that works for me | sure",
    yesAndMore: `yes but make it 3 | yes, 3 | yes, do you deliver to Canada? | yes when will it come | yes 🙄 | yes...
      | ~~yes~~ | yes, tentatively | go ahead with the walnut one`,
    conditional: "yes if it's free | go ahead when I say so | yes, as long as it fits",
    no: "no | no thanks | nope, that's wrong | no make it 3 | not now | that's not correct",
    neither: `thanks | that's helpful | beautiful desk | glad to hear it | I'm good | Shall I place the order? | yes?
      | > yes | he said "go ahead" | "sure, go ahead" | I never said yes | let me confirm | yeah right | yeah, no
      | is that ok | the price is fine | cancel it | yes, cancel it | that's alright | order`,
  },
  {
    context: en,
    question: "Shall I cancel order SO-1042?",
    yes: "cancel it | yes, cancel the order | yes cancel | go ahead",
    neither: "confirm my order | place the order | yes, order it | go ahead with the order | cancel | keep it",
  },
  {
    context: de,
    question: "2 × Eichentisch für 1.098,00 €, Lieferung am Freitag, 15. Januar 2027. Soll ich bestellen?",
    yes: "ja | ja gerne | bitte bestellen | ich nehme sie | jo bestellen | ja passt so",
    agreement: "passt | in Ordnung | hört sich gut an | genau",
    yesAndMore: "ja, aber 3 | ja, einen | ja, wann kommt die Lieferung?",
    conditional: "ja, wenn es kostenlos ist",
    no: "nein | ja ne | nö | nein danke | lieber nicht | das stimmt nicht",
    neither: "danke | jein | ja ja | das ist ja teuer | na super | passt schon | soll ich bestellen | ja?",
  },
];

describe.each(cases)("$question", ({ context, question, ...texts }) => {
  const expected = {
    yes: { answer: "yes", isWhole: true },
    agreement: { answer: "agreement", isWhole: true },
    yesAndMore: { answer: "yes", isWhole: false, isConditional: false },
    conditional: { isWhole: false, isConditional: true },
    no: { answer: "no" },
    neither: { answer: undefined },
  };
  const all = Object.entries(texts).flatMap(([kind, text]) => replies(text).map((reply) => [kind, reply]));

  test.each(all)("%s: %s", (kind, text) => {
    expect(readConsent(text, { ...context, question })).toMatchObject(expected[kind]);
  });
});

test.each(["ok thanks", "perfect, what's the warranty?", "great 😡"])("agreement is not the whole of %j", (text) => {
  expect(readConsent(text, en)).toMatchObject({ answer: "agreement", isWhole: false });
});

test.each(
  rows(`
    yes but make it 3 → yes
    yes, three desks, thanks → yes … thanks
    no, that's wrong, I want 3 → no … that's wrong
    a good lamp →`),
)("accounts for the answer alone in %s", (text, expected) => {
  const { spans } = readConsent(text, en);
  expect(spans.map(({ start, end }) => text.slice(start, end)).join(" … ")).toBe(expected);
});
