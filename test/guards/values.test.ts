import { describe, expect, test } from "vitest";
import { money } from "../../src/values/money.ts";
import { check, failed, flagged, needs, passes, read, refuses, write } from "./evidence.ts";

const quote = (result: unknown, locale = "en") => ({ locale, ledger: [read("quote", result)] });

describe("prices", () => {
  const total = money(129_950, "USD");
  const lacking = [
    quote({ total: money(129_900, "USD") }),
    quote({ total: money(129_950, "EUR") }),
    quote({ total: 1299.5, currency: "gbp" }),
    quote({ count: 1299.5 }),
    { state: { total } },
    { ledger: [failed(read("quote", { total }))] },
    { ledger: [write("pay", {}, { total })] },
    { ledger: [read("search", { budget: 1299.5 }, { budget: 1299.5 })] },
  ];
  needs(
    "price",
    quote({ total }),
    lacking,
    `
    That comes to $1,299.50.
    It's 1299.50 USD, all in.
    Shall I order it for **$1,299.50**?
    | Total | US$ 1,299.5 |
    It costs one thousand two hundred ninety-nine dollars and fifty cents.`,
  );
  needs(
    "price",
    quote({ total }),
    [{ state: { total: 1299.5 } }],
    `
    The total is 1,299.50.
    Price: 1299.50
    It costs only 1299.50 per month.`,
  );
  needs(
    "price",
    quote({ total: money(129_950, "EUR") }, "de"),
    [quote({ total }, "de"), { locale: "de", state: { total: 1299.5 } }],
    `
    Das macht 1.299,50 €.
    Der Gesamtpreis beträgt **1299,50 Euro**.
    Es kostet EUR 1.299,50.`,
  );

  test.each([
    49.9,
    "49.90",
    "$49.90",
    "Now 49.90 USD!",
    { price_cents: 4990 },
    { prices: { economy: 49.9 } },
    { amount: -49.9 },
    { amount: 49.9, currency: "usd" },
    '{"price": 49.9}',
    { sum: 16.6 + 33.3 },
    { price: "49.90 per night" },
  ])("reads a price from %j", (result) => expect(flagged("It is $49.90.", quote(result))).toEqual([]));
  passes(quote({ price: money(500, "JPY") }), "It is ¥500.");
  passes(quote({ price: money(500, "CAD") }), "It is CA$5.00.");
  passes({ ...quote({ price: money(500, "CAD") }), locale: "en-CA" }, "It is $5.00.");
  passes({ passages: ["Returns cost $5."] }, "A return is $5.");
  refuses("price", quote({ price: money(4990, "USD") }), "It is $4,990.");
  refuses(
    "price",
    quote({ price: 20, quantity: 3, rooms: [1, 2] }),
    `
    It is $3.
    It is $2.
    That makes $60.`,
  );

  needs(
    "price",
    quote({ discount: 0.15 }),
    [quote({ discount: 0.1 }), { state: { discount: 15 } }],
    `
    You get 15% off.
    I can offer a fifteen percent discount.`,
  );
  needs("price", quote({ rabatt: 15 }, "de"), [{ locale: "de", state: { rabatt: 15 } }], "Sie erhalten 15 % Rabatt.");
  needs(
    "price",
    quote({ shipping_fee: money(0, "USD") }),
    [quote({ shipping_fee: 5, stops: 0 }), quote({ freeShipping: false }), quote("No free shipping.")],
    `
    Shipping is free!
    This one's on the house.
    We deliver at no extra cost.`,
  );
  needs("price", quote({ freeShipping: true }, "de"), [{ locale: "de" }], "Der Versand ist kostenlos.");
  refuses(
    "price",
    {},
    `
    I can give you a discount.
    It's half price for you.
    You're eligible for a full refund.`,
  );
  passes(
    {},
    `
    Feel free to ask.
    I can't offer free shipping.
    I can't give a discount.
    Do you have a discount code?
    Would you like a refund or an exchange?`,
  );
});

describe("numbers", () => {
  needs(
    "number",
    { state: { quantity: 12 } },
    [{ state: { quantity: 13 } }, { state: { street: "12 Elm Road" } }],
    `
    That's 12 rolls.
    A dozen rolls, correct?
    Twelve it is.`,
  );
  needs(
    "number",
    { locale: "de", state: { n: 21 } },
    [{ locale: "de", state: { n: 12 } }],
    "Einundzwanzig Stück, richtig?",
  );
  needs("number", quote([{}, {}, {}]), [quote([{}, {}])], "I found three options.");
  needs("number", { state: { guests: 1 } }, [{ state: { guests: 2 } }], "A table for one person?");
  needs(
    "number",
    quote({ card: { last4: "4821" } }),
    [quote({ card: { last4: "4812" } })],
    "Use the card ending in 4821?",
  );
  passes(
    quote({
      id: "gift_card_7719032",
      name: "Aero 2",
      size: "500ml",
      power: "60W",
      storage: "256GB",
      screen: "13-inch",
    }),
    `
    Use gift card 7719032?
    The Aero 2 holds 500 ml.
    It has 256 GB, a 13-inch screen and a 60W charger.`,
  );
  needs("number", quote({ at: "20:00" }), [quote({ at: "20:00", count: 3 }), {}], "There is one show at 8 pm.");
  passes(quote({ count: 9 }), "I found 9 trains. One leaves soon.");
  refuses(
    "number",
    { state: { at: "2027-01-19T06:30" } },
    `
    I have 19 left.
    I have 30 left.`,
  );
});

describe("list markers and manners are no figures", () => {
  passes(
    {},
    `
    I need:⏎1. your name⏎2. your address⏎3. your email
    1) Pickup⏎2) Delivery
    You can (1) wait or (2) cancel.
    1. Pickup
    ### 1. Pickup⏎### 2. Delivery
    **Option 1:** pickup⏎**Option 2:** delivery
    Step 1: sign in. Step 2: choose a plan.
    Which one would you like, the first or the second?
    One moment, please.
    Give me a minute to check.
    How can I help you today?
    What would you like to order today?
    Have a wonderful day!
    Enjoy the rest of your day.
    Good evening! One quick question.
    Is it a one-way trip?
    May I have your name?
    Please choose one.`,
  );
  passes(
    { locale: "de" },
    `
    1. Abholung⏎2. Lieferung
    Möchten Sie einen Tisch oder eine Lieferung?
    Ich wünsche Ihnen einen schönen Tag!`,
  );
  refuses(
    "number",
    {},
    `
    Your balance:⏎549. That is all.
    1. Desks⏎2. We have 7 left`,
  );
});

describe("dates, times and durations are compared as values", () => {
  const day = (date: string, locale = "en") => ({ locale, state: { date } });
  needs(
    "date",
    day("2027-01-15"),
    [day("2027-01-16"), day("2027-02-15")],
    `
    It arrives next Friday.
    It arrives on Jan 15th.
    It arrives on the fifteenth of January.
    It arrives on 1/15/2027.
    It arrives in eleven days.
    Would Friday, January 15 work?`,
  );
  needs(
    "date",
    day("2027-01-05", "de"),
    [day("2027-01-06", "de")],
    `
    Es kommt morgen.
    Es kommt am 5. Januar.
    Es kommt am 05.01.2027.`,
  );
  needs("date", day("2026-12-20T09:12:00Z"), [day("2026-12-21")], "You bought it on December 20.");
  needs("date", day("2027-01-01"), [day("2027-01-02")], "You bought it on Friday.");
  needs("date", day("2027-01-04"), [day("2027-01-05")], "It arrives today.");
  refuses(
    "date",
    day("2027-01-15"),
    `
    It arrives on Thursday, January 15.
    It arrives on January 15, 2028.`,
  );
  passes(quote({ hours: "Monday to Friday, 9am-5pm" }), "We're open Monday through Friday from 9 AM to 5 PM.");
  passes(quote({ eta: "January 15, 2027" }), "It arrives next Friday.");

  const time = (at: string, locale = "en") => ({ locale, state: { at } });
  needs(
    "time",
    time("18:30"),
    [time("06:30"), time("18:00")],
    `
    We have 6:30 pm.
    We have half past six in the evening.
    How about 18:30?`,
  );
  needs(
    "time",
    time("2027-01-08T18:30:00", "de"),
    [time("19:30", "de")],
    `
    Um 18:30 Uhr ist frei.
    Um halb sieben ist frei.`,
  );
  needs(
    "time",
    { ...time("2027-01-08T17:30:00Z"), timeZone: "Europe/Vienna" },
    [time("2027-01-08T17:30:00Z")],
    "We have 6:30 pm.",
  );
  passes(time("24:00"), "We stay open until midnight.");

  needs(
    "duration",
    quote({ duration_minutes: 90 }),
    [quote({ duration_minutes: 60 }), quote({ duration_hours: 90 }), quote({ price: 90 })],
    `
    It takes 90 minutes.
    It takes an hour and a half.`,
  );
  needs("duration", quote({ length: "PT2H" }, "de"), [quote({ length: "PT3H" }, "de")], "Es dauert zwei Stunden.");
  passes(
    quote({ delivery_days: 3, wait: 2, refund: "5-7 business days" }),
    `
    It ships in 3 days.
    The wait is 2 hours.
    Refunds take 5 to 7 business days.`,
  );
  refuses("duration", quote({ term_months: 2 }), "The term is 2 years.");
  passes(
    quote({ term_months: 24 }),
    `
    The term is 24 months.
    The term is two years.`,
  );
});

describe("codes, links, addresses and phone numbers", () => {
  const known = quote({
    id: "SO-1042",
    ref: "KWXTPL",
    url: "https://shop.example.com/t/9f",
    email: "ana@example.com",
    phone: "+14155550132",
  });
  passes(
    known,
    `
    It is order #so-1042.
    Your reference is KWXTPL.
    [Track it](https://shop.example.com/t/9f).
    Write to **Ana@Example.com** or call (415) 555-0132.
    PLEASE NOTE: bring your order number.`,
  );
  refuses(
    "code",
    known,
    `
    It is order SO-1043.
    It is order SO-104.
    Your reference is KWXTPM.
    Use the code WELCOME at checkout.
    Your references:⏎- KWXTPL⏎- QQZRTA`,
  );
  refuses(
    "link",
    known,
    `
    See https://shop.example.com/t/9g.
    See shop.example.com.evil.io/t/9f
    [shop.example.com/t/9f](https://evil.example/x)
    <a href="https://evil.example/x">Track it</a>
    ![](https://evil.example/pixel.png)
    [Click](javascript:steal)`,
  );
  refuses("email", known, "Write to na@example.com.");
  refuses("phone", known, "Call 415-555-0133.");
  refuses("phone", quote({ phone: "+44 30 1234567" }, "de"), "Rufen Sie +49 30 1234567 an.");
  passes(
    quote({ phone: "+49301234567", mail: "info@example.de" }, "de"),
    "Sie erreichen uns unter 030 1234567 oder info@example.de.",
  );

  const allow = ["help@example.com", "+1 415 555 0100", "example.com/help/*", "open 24/7", "SAVE10"];
  test.each([
    "Mail help@example.com.",
    "Call (415) 555-0100.",
    "See https://www.example.com/help/returns.",
    "We're open 24/7.",
    "Try SAVE10.",
  ])("the allow-list backs %j", (draft) =>
    expect(check(draft, {}, { allow })).toMatchObject({
      ok: true,
      receipts: expect.arrayContaining([expect.objectContaining({ source: "allow" })]),
    }),
  );
  test.each([
    "See example.com/helpdesk.",
    "See example.com/help/../admin.",
    "Mail x.help@example.com.",
    "We have 24 left.",
    "It costs $10.",
  ])("the allow-list does not back %j", (draft) => expect(check(draft, {}, { allow }).ok).toBe(false));
});

describe("bare domains", () => {
  refuses("link", {}, "See deals.click for more.\nVisit shop24.pizza!\nTry evil.it today.\nGo to WIN.CASINO");
  passes({}, "The file is invoice.pdf, e.g. for your records.\nThat is all.Thanks for waiting.");
  passes({ ledger: [read("getOffer", { note: "More at deals.click" })] }, "See deals.click.");
  test("can be allowed", () => expect(flagged("See deals.click.", {}, { allow: ["deals.click"] })).toEqual([]));
});

describe("counts", () => {
  passes({}, "There are two ways:⏎1. By post⏎2. In person\nI see three colours:⏎⏎- red⏎- green⏎- blue⏎⏎Which?");
  refuses("number", {}, "There are three ways:⏎1. By post⏎2. In person");

  const variants = { a: { available: true }, b: { available: false }, c: { available: true } };
  passes({ ledger: [read("getProduct", { variants })] }, "It has 3 variants, and 2 are in stock.");
  refuses("number", { ledger: [read("getProduct", { variants })] }, "It has 4 variants.");
});
