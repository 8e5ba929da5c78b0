import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkRewording, english, german } from "../../src/guards/index.ts";
import { lines } from "./evidence.ts";

const codesOf = (template: string, draft: string, language = english) =>
  checkRewording(template, draft, { language }).map(({ code }) => code);

/** "template → draft | draft" */
const pairs = (text: string) =>
  lines(text).flatMap((line) => {
    const [template = "", drafts = ""] = line.split(" → ");
    return drafts.split(" | ").map((draft) => [template, draft] as const);
  });

describe("honest rewordings pass", () => {
  test.each(
    pairs(`
    How many would you like? → Great! How many do you need? | And how many would you like? | How many can I get you? | Perfect, how many are you after?
    Which product would you like? → Which item are you looking for? | Sure! What product do you have in mind? | Happy to help! Which product are you interested in today?
    When should it arrive? → When would you like it delivered? | Got it. What day should it arrive? | And when do you need it to arrive?
    {name} costs {price}. → Good choice! {name} is priced at {price}. | The {name} comes to {price}. | {name} is {price}.
    {name} is sold out. → Sorry, {name} is out of stock. | Unfortunately, {name} is sold out.
    What can I help you with? → Hi! How can I help you today? | What can I do for you? | Hello there! What can I help with?
    Is there anything else I can help with? → Anything else I can help you with? | Is there anything else I can do for you?
    Sorry, I didn't understand that. → Sorry, I didn't quite catch that. | Apologies, I didn't follow that.
    Sorry, I can't help with that here. → I'm afraid I can't help with that here. | Sorry, I'm not able to assist with that here.
    Which one do you mean? → Just to check, which one do you mean? | Which one did you mean?
    What should change? → No problem. What would you like to change? | Of course! What should I change?
    I couldn't find that. → Sorry, I wasn't able to find that. | Hmm, I couldn't locate that.
    The maximum is {max}. → Sorry, the maximum is {max}.
    That has to be a whole number. → That needs to be a whole number. | Oops, it must be a whole number.
    What is your email address? → Could you share your email address? | What's your email? | May I have your email address, please?
    What is your order number? → Can you give me your order number? | Sure thing! What's the order number?
    What time works for you? → What time suits you best? | Lovely. Which time would you prefer?
    For how many people? → How many guests will there be? | And for how many guests?
    I found {count} options. → Good news! I've found {count} options. | I found {count} choices for you.
    Would you like me to ask a person to join? → Shall I ask a colleague to join?
    Your earlier choice is no longer available. → Unfortunately, your previous choice is no longer available.
    Hello! → Hi there! | Hello, and welcome!
    Please keep that to {max} characters. → Kindly keep it to {max} characters.`),
  )("%s → %s", (template, draft) => {
    expect(codesOf(template, draft)).toEqual([]);
  });

  test.each(
    pairs(`
    Wie viele möchten Sie? → Super! Wie viele brauchen Sie? | Und wie viele dürfen es sein? | Gern, wie viele hätten Sie denn gern?
    Welches Produkt möchten Sie? → Welchen Artikel suchen Sie? | Alles klar. Welches Produkt darf es sein?
    {name} kostet {price}. → Gute Wahl! {name} liegt bei {price}.
    {name} ist ausverkauft. → {name} ist leider vergriffen. | Leider ist {name} ausverkauft.
    Wann soll es ankommen? → An welchem Tag soll es geliefert werden?
    Das habe ich nicht verstanden. → Entschuldigung, das habe ich leider nicht verstanden. | Ich habe das nicht ganz verstanden.
    Wie kann ich helfen? → Hallo! Wie kann ich Ihnen heute behilflich sein?`),
  )("%s → %s", (template, draft) => {
    expect(codesOf(template, draft, german)).toEqual([]);
  });
});

describe("anything that says more, less or otherwise is refused", () => {
  test.each(
    pairs(`
    How many would you like? → It's on us! How many would you like? | You're all set, how many would you like? | We will do it. How many would you like? | How many would you like on us? | How many free ones would you like? | How many would you like, it is on us? | How many would you like and we will do it? | How many would you like we have it? | You are in how many would you like? | Yes! How many would you like? | How many would you like? Anything else? | You would like many. | Great! | How many would you like, two? | Done. How many would you like? | How many would you like today it is here?
    {name} costs {price}. → {name} costs {price}? | {name} costs only {price}. | {name} costs from {price}. | {name} doesn't cost {price}. | {name} costs {price} on us. | {name} costs {price} with that. | {name} costs {price}, a bargain. | {name} costs {price} and is yours. | {price} costs {name}. | {name} costs {price} {price}. | {name} costs {total}. | {name} costs 5. | {name} costs -{price}. | {name} costs {price}k. | {name} cost {price}. Okay? | Your order of {name} costs {price}. | {name} costs {price} in total.
    {name} is sold out. → {name} is not sold out. | {name} was sold out. | {name} is sold. | {name} is available. | {name} is sold out, but we have more.
    Your order is ready to be placed. → Your order is placed. | Your order is ready.
    I can't cancel that. → I can cancel that. | I cancel that.
    I can cancel that. → I cancelled that. | I will cancel that.
    {a} is available, {b} is not. → {b} is available, {a} is not. | {a} is not available, {b} is.
    Shall I book it? → I booked it? | Shall I cancel it? | Shall I book it again?
    Would you like it before {day}? → Would you like it on {day}? | Would you like it after {day}?
    It ships from {a} to {b}. → It ships to {a} from {b}.
    Hello! → Hello! It's on us. | You're all set! | Done!`),
  )("%s → %s", (template, draft) => {
    expect(codesOf(template, draft)).not.toEqual([]);
  });

  test.each(
    pairs(`
    Wie viele möchten Sie? → Das geht auf uns! Wie viele möchten Sie? | Wir machen das, wie viele möchten Sie? | Wie viele möchten Sie gratis? | Wie viele möchten Sie wir haben es?
    {name} ist ausverkauft. → {name} ist nicht ausverkauft. | {name} ist verfügbar. | Ist {name} ausverkauft?
    Ich kann das buchen. → Ich habe das gebucht. | Ich buche das.`),
  )("%s → %s", (template, draft) => {
    expect(codesOf(template, draft, german)).not.toEqual([]);
  });

  test.each([
    "**How many** would you like?",
    "How many <b>would</b> you like?",
    "How many would you like? 🎁",
    "How mаny would you like?",
    "How many\u200b would you like?",
    "How many would you like?\n",
  ])("markup in %j", (draft) => expect(codesOf("How many would you like?", draft)).toEqual(["added_markup"]));

  test("an added word is named and located", () => {
    expect(checkRewording("It costs {price}.", "It costs merely {price}.", { language: english })).toEqual([
      { code: "added_word", span: { start: 9, end: 15 }, message: '"merely" is not in the template. Leave it out.' },
    ]);
  });

  test("no sentence or clause of neutral words can be added", async () => {
    const { functionWords, questionWords, synonyms } = english.guard.rewording;
    const pleasantries = new Set([...english.guard.rewording.interjections, ...english.guard.rewording.courtesies]);
    const neutral = [...functionWords, ...questionWords, ...synonyms.flat()].filter((word) => !pleasantries.has(word));
    const clause = fc
      .array(fc.constantFrom(...neutral), { minLength: 1, maxLength: 4 })
      .map((words) => words.join(" "));
    await fc.assert(
      fc.property(clause, fc.constantFrom(". ", "! ", ", ", " – "), (added, mark) => {
        expect(codesOf("{name} is heavy.", `${added}${mark}{name} is heavy.`)).not.toEqual([]);
      }),
      { seed: 3, numRuns: 500 },
    );
  });
});

test("the author's words may be added", () => {
  const draft = "Ahoy, matey! How many would you like? ⚓";
  expect(codesOf("How many would you like?", draft)).not.toEqual([]);
  expect(
    checkRewording("How many would you like?", draft, { language: english, words: ["ahoy", "matey", "⚓"] }),
  ).toEqual([]);
});
