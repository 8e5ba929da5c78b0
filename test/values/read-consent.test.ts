import { describe, expect, test } from "vitest";
import { readConsent } from "../../src/values/consent/read-consent.ts";
import { de, en, rows } from "./found.ts";

const replies = (text = "") => text.split("|").flatMap((reply) => reply.trim() || []);

const cases = [
  {
    context: en,
    question: "2 × Oak desk for $1,098.00, arriving Friday, January 15, 2027. Shall I order?",
    yes: `yes | y | yesss | 👍🏽 | ok :) | please | I do | corect | prefect | no problem | sure why not | 100% correct
      | yep go ahead | place the order | can you place the order? | I'll take them | that's exactly what I had in mind
      | yes, 2 desks | yes Friday is fine | $1,098 is fine | yes. when will it arrive? | yes and what's the warranty
      | yes, do you assemble it? | yes, send me the receipt | yes, that's right, but who delivers it?
      | yes when will it come | yes, tell me when it ships | yes how long | taht works | yes, when will you ship it?
      | that's the right model | this is the piece I wanted | the quantity is right | correct, but who delivers it?
      | yes, how many drawers and shelves does it have? | yes, who delivers it`,
    hedged: `yes but make it 3 | yes if it's free | ok later | yes? | maybe | yeah right | yes no | ok 🤔 | yes, 3
      | yes, Monday | yes every Friday | yes, 2 each | yes, 2 chairs | yes and a desk | yes in walnut | yes, matte
      | yes, to my office | sure, cancel it | yes, don't order yet | ok I think it over | yes I need approval
      | ok but how much is shipping? | yes, is that right? | ok can you make it walnut? | yes, would walnut work?
      | yes, what about walnut? | ok do you have it in black | yes what's the total and make it walnut
      | yes what colour is it I want black | yes, what does walnut cost? I'll take that | yes, have it wrapped
      | yes I need the student price | yes, send it to my new address | ok thanks anyway | yes, and my wife needs one
      | ok when the price drops | yes, how I had it before | ok tell me the price first | yes, for $5
      | yes with free shipping | ok if in stock | yes, the walnut one | sure, tomorrow | yes but not yet | yes and no
      | yes, in May | yes or not | ok I may order it | ok, I have plans | yes, to my work address | yes with setup
      | ok, nice, but is it solid? | yes, can it be black? | yes, what does walnut cost? Order that | ok, rent them
      | yes, tell me the total before ordering | yes, it's the walnut I want`,
    no: `no | nooo | 👎 | no thanks | nope, that's wrong | no, make it 3 | no make it 3 | not now | that's not correct
      | don't order it | that doesn't work for me | no, Monday is good`,
    neither: `thanks | good morning | I'm good | not sure | not bad | 2 desks | cancel it | no drawers | is it good
      | how much is shipping? | did you order it | I need it to work | the right one please | no it's fine
      | is that a yes? | I never said yes | you said yes | that's the day I work | that's the problem`,
  },
  {
    context: en,
    question: "Shall I cancel order SO-1042?",
    yes: "cancel it | yes, cancel the order | please cancel SO-1042 | go ahead | I no longer need it",
    hedged: "yes, SO-1043 | yes refund it to another card",
    no: "don't cancel",
    neither: `order it | keep it | I need it | it's fine | the order is correct | yes I want the order | ok, it looks lovely
      | go ahead with the order | that's the order I wanted | I can't wait`,
  },
  {
    context: en,
    question: "1 room for 2 people from March 3 to March 5, without breakfast. Parking is not included. Shall I book?",
    yes: "book it | reserve the room | yes 1 room for 2 people | yes without breakfast | yes, no breakfast",
    hedged: "yes 2 rooms | yes, 2 | yes from March 5 | yes with breakfast | yes breakfast please | yes, and parking",
    no: "no",
    neither: "cancel it | no breakfast",
  },
  {
    context: en,
    question: "Send $50.00 from checking to savings?",
    yes: "send it | do the transfer | yes $50 to savings",
    hedged: "yes from savings | yes to checking | yes €50",
    no: "do not send it",
    neither: "book it",
  },
  {
    context: en,
    question: "Request $20.00 from Maria?",
    yes: "request it | yes, from Maria | send the request",
    hedged: "yes, Mario | yes, pay her | yes, make the payment",
    no: "no",
    neither: "send her the money",
  },
  {
    context: en,
    question: "2 tickets, Leeds to York. Shall I book?",
    yes: "yes, to York | yes, from Leeds | that's the right train",
    hedged: "yes, to Leeds | yes, from York",
    no: "wrong",
    neither: "a good train please",
  },
  {
    context: de,
    question: "2 × Eichentisch für 1.098,00 €, Lieferung am Freitag, 15. Januar 2027. Soll ich bestellen?",
    yes: `ja | jaaa | passt so | ja gerne | in Ordnung | hört sich gut an | machen wir so | kein Problem | ja natuerlich
      | bitte bestellen | Können Sie das bitte bestellen? | ich nehme sie | Ja, Freitag passt | ja, 2 Eichentische
      | ja, wann kommt die Lieferung? | Ja, gibt es eine Garantie? | Ja, können Sie mir die Bestellnummer schicken?
      | das ist der richtige Tisch | die Menge stimmt | stimmt, aber wer liefert das?`,
    hedged: `ja, aber 3 | ja, wenn es kostenlos ist | ok später | ja? | jein | ja, in Nussbaum | ja, am Montag | ja, einen
      | ja einen Eichentisch | ja und einen Stuhl | ja ohne Aufbau | ja, geht auch Montag? | ja, stornieren | ja, rechts
      | ja, gibt es den auch in Schwarz? | ja, aber was kostet der Versand? | ja, stimmt das? | ok, ich überlege noch
      | ja an meine neue Adresse | ja, können Sie vormittags liefern? | ja, wie immer | ja, mieten
      | ok, schön, aber ist er stabil? | ja, kann der weiß sein? | ja, an die richtige Adresse`,
    no: "nein | nö | nein danke | lieber nicht | das stimmt nicht | nein, 3 Stück | nicht bestellen | auf keinen Fall",
    neither: "danke | guten Morgen | schon gut | wie bitte? | stornieren | ist das gut | nicht schlecht | keine Ahnung",
  },
];

describe.each(cases)("$question", ({ context, question, yes, hedged, no, neither }) => {
  const read = (text = "") => readConsent(text, { ...context, question });

  test.each(replies(yes))("yes: %s", (text) => {
    expect(read(text)).toMatchObject({ answer: "yes", hedged: false });
  });

  test.each(replies(hedged))("hedged: %s", (text) => {
    expect(read(text)).toMatchObject({ answer: undefined, hedged: true });
  });

  test.each(replies(no))("no: %s", (text) => {
    expect(read(text).answer).toBe("no");
  });

  test.each(replies(neither))("neither: %s", (text) => {
    expect(read(text).answer).toBeUndefined();
  });
});

describe("what is accounted for", () => {
  test.each(
    rows(`
      Yes, 2 desks, thanks! → Yes, 2 desks, thanks
      yes but make it 3 → yes
      sounds good but in walnut → sounds good
      yes, three desks please → yes … please
      no, that's wrong, I want 3 → no, that's wrong
      ok thanks, what's the warranty? → ok thanks
      no drawers →
      a good lamp →`),
  )("%s", (text, expected) => {
    const { spans } = readConsent(text, { ...en, question: "Shall I order 2 desks?" });
    expect(spans.map(({ start, end }) => text.slice(start, end)).join(" … ")).toBe(expected);
  });
});

test("an empty reply says nothing", () => {
  expect(readConsent("", en)).toEqual({ answer: undefined, spans: [], hedged: false });
});
