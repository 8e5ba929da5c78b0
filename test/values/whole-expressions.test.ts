import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addDays, weekdayOf } from "../../src/values/calendar.ts";
import { findAnswer } from "../../src/values/read/find-answer.ts";
import { findValueParts } from "../../src/values/read/find-values.ts";
import { de, en, found, rows, today } from "./found.ts";

// Today is Monday, January 4, 2027, and March 12 is a Friday. "?" stands for one unreadable finding over the whole text.

const english = {
  "offsets from a date": `
    the Friday after March 12 → date 2027-03-19
    the Monday before March 12 → date 2027-03-08
    the day before March 12 → date 2027-03-11
    two days after March 12 → date 2027-03-14
    a week before Christmas Eve → date 2027-12-17
    3 weeks from March 12 → ?
    a month after the 9th → date 2027-02-09
    the first Monday after March 12 → date 2027-03-15
    the second Monday after March 12 → ?
    the Tuesday following March 12 → date 2027-03-16
    two days prior to March 12 → date 2027-03-10
    the day after next Friday → date 2027-01-16
    the day after the day after tomorrow → date 2027-01-07
    the night before March 12 → ?
    the week after March 12 → ?
    the week of March 12 → ?
    the weekend before the 20th → ?
    the eve of March 12 → ?
    a few days after March 12 → ?
    a couple of days before Friday → ?
    3 business days after March 12 → ?
    two Fridays from now → ?
    the Friday after Easter → ?
    the Monday after my birthday → ?
    the Friday after that → ?
    the Friday before last → ?
    the Friday after next → date 2027-01-22
    Friday week → ?
    a week on Friday → ?
    tomorrow plus 2 days → ?
    March 12 + 3 days → ?
    a year from tomorrow → date 2028-01-05
    2 days after 03/04 → date 2027-03-06 or 2027-04-05
    the day before February 30 → ?
    in 2 weeks and 3 days → date 2027-01-21
    in a month and 2 days → ?`,
  "a weekday and a day": `
    sunday 17 at 5pm → date 2027-01-17; time 17:00
    Sun 17 → date 2027-01-17
    Sunday the 17th → date 2027-01-17
    friday 8 → ?
    Monday 17 → ?
    Monday the 17th → ?
    Thursday, March 12 → ?
    March 12, Thursday → ?
    March 12 (Friday) → date 2027-03-12
    the 17th, a Sunday → date 2027-01-17
    tomorrow the 9th → ?
    next Friday the 8th → date 2027-01-08
    Friday the 13th of August → date 2027-08-13`,
  "a day in a month, a week or a year": `
    next month on the 3rd → date 2027-02-03
    next month on the 20th → date 2027-02-20
    on the 20th next month → date 2027-02-20
    the 20th of the month after next → date 2027-03-20
    the 20th of the following month → ?
    next year on March 12 → ?
    March 12 next year → date 2028-03-12
    March 12 of 2028 → date 2028-03-12
    March 12 in 2028 → date 2028-03-12
    March 12 '28 → ?
    2028 March 12 → ?
    a Friday in March → ?
    Friday next month → ?
    the last Friday of the year → ?
    in two weeks on Friday → ?
    Friday in 10 days → ?
    every other Friday → ?
    the 20th in two months → ?
    the following Friday → date 2027-01-08 or 2027-01-15`,
  "time zones": `
    2pm Pacific → ?
    2pm pacific time → ?
    2 pm PST → ?
    2pm (ET) → ?
    14:00 UTC → ?
    14:00 UTC+2 → ?
    14:00 GMT-05:00 → ?
    14:00 +0200 → ?
    14:00Z → ?
    noon Eastern → ?
    9am London time → ?
    9am New York time → ?
    3pm your time → ?
    at 3 EST → code 3 EST
    10:30 Europe/Berlin → ?
    CET 15:00 → ?
    2-4pm EST → ?
    between 2 and 4 pm Central → code 2 AND 4 PM CENTRAL
    5pm, Eastern Standard Time → ?
    2027-01-08T18:30:00+02:00 → date 2027-01-08; code T18:30:00+02:00`,
  "offsets from a time": `
    an hour before 5pm → ?
    2 hours after noon → ?
    half an hour after 6:30pm → ?
    20 minutes before 5pm → time 16:40
    90 minutes before 5pm → ?
    5pm plus 30 minutes → ?
    quarter past 5 pm → time 17:15
    twenty five to six pm → time 17:35`,
  "numbers and amounts": `
    1.5 million → number 1500000
    $1.5 million → money 1500000 USD
    $1.5M → money 1500000 USD
    $2bn → money 2000000000 USD
    2 mil → ?
    5 lakh rupees → money 500000 INR
    3 trillion → number 3000000000000
    a million and a half → number 1500000
    a dozen and a half → number 18
    two and a half → number 2.5
    two and a half thousand → number 2500
    two and a third → ?
    two thirds → ?
    half a dozen → number 6
    2 dozen → number 24
    2 to 3 million → number 2000000; number 3000000
    two or three hundred dollars → money 200 USD; money 300 USD
    $2-3k → money 2000 USD; money 3000 USD
    between 500 and 560 → number 500; number 560
    between 500 and 560 dollars → money 500 USD; money 560 USD
    between $500 and 560 → money 500 USD; money 560 USD
    from $500 to 560 → money 500 USD; money 560 USD
    $5 off → money 5 USD
    half of $50 → ?
    twice $20 → ?
    a third of 90 dollars → ?
    2 pairs of socks → number 2 or 4
    a pair of socks → number 1 or 2
    a couple of desks →
    3 couples → number 3 or 6
    twenty-something → ?
    fifty odd dollars → ?
    a dollar and a half → money 1.5 USD
    $5 and 20 cents → money 5.2 USD
    50 Mexican pesos → money 50 MXN
    50 dollars Canadian → money 50 CAD
    50 Singapore dollars → money 50 SGD
    2 times 3 → ?
    10^3 → ?
    2 + 3 → ?
    one two three → ?
    nineteen eighty four → ?`,
  "phone numbers": `
    415-555-0134 ext. 12 → ?
    415-555-0134 x12 → ?
    415-555-0134x12 → ?
    +1 415 555 0134, extension 204 → ?
    (415) 555 0134 → phone 4155550134
    ( 415 ) 555-0134 → phone 4155550134
    415 - 555 - 0134 → phone 4155550134
    415–555–0134 → phone 4155550134
    (+44) 20 7946 0958 → phone +442079460958
    + 44 20 7946 0958 → phone +442079460958
    +44 (0) 20 7946 0958 → phone +442079460958
    0044 20 7946 0958 → phone 00442079460958
    +1 (415) 555 01 34 → phone +14155550134
    +1-(415)-555-0134 → phone +14155550134
    415 555 01 34 → ?
    06 12 34 56 78 → phone 0612345678
    1-800-FLOWERS → ?`,
  emails: `
    pat.o’neill@example.com → email pat.o'neill@example.com
    o'brien@example.com → email o'brien@example.com
    jürgen.müller@example.com → email jürgen.müller@example.com
    'jo@example.com' → email jo@example.com
    jo+shop@example.co.uk → email jo+shop@example.co.uk
    r&d@example.com → email r&d@example.com
    o´brien@example.com → email o'brien@example.com
    jo*ann@example.com → ?
    jo@ann@example.com → ?
    jo@example.co.u → ?
    jo..ann@example.com → ?`,
  "neighbours that change nothing": `
    after March 12 → date 2027-03-12
    any day after March 12 → date 2027-03-12
    the night of March 12 → date 2027-03-12
    two days earlier → duration 2880
    for 3 days from March 12 → duration 4320; date 2027-03-12
    2 weeks from March 3 to March 17 → duration 20160; date 2027-03-03; date 2027-03-17
    the Friday after work → date 2027-01-08
    the Friday after 5pm → date 2027-01-08; time 17:00
    Friday 8 people → date 2027-01-08; number 8
    Friday, 4 → date 2027-01-08; number 4
    Friday 7 in the evening → date 2027-01-08; time 19:00
    in 3 days on Thursday → date 2027-01-07; date 2027-01-07
    March 12, Monday March 15 → date 2027-03-12; date 2027-03-15
    5pm Central Station → time 17:00
    5pm local time → time 17:00
    7pm is a good time → time 19:00
    send $50 to 1234 → money 50 USD; number 1234
    500 to 2 million → number 500; number 2000000
    +44 20 7946 0958 - 12 people → phone +442079460958; number 12
    it is...jo@example.com → email jo@example.com`,
};

const german = {
  dates: `
    der Freitag nach dem 12. März → date 2027-03-19
    am Montag vor dem 12. März → date 2027-03-08
    am Tag vor dem 12. März → date 2027-03-11
    zwei Tage nach dem 12. März → date 2027-03-14
    eine Woche vor Heiligabend → date 2027-12-17
    in der Woche nach dem 12. März → code DER WOCHE NACH DEM 12. MÄRZ
    am Wochenende vor dem 12. März → ?
    ein paar Tage nach dem 12. März → ?
    Freitag nach Ostern → ?
    am Freitag danach → ?
    übernächsten Freitag → date 2027-01-22
    Freitag in zwei Wochen → date 2027-01-22
    Freitag in 14 Tagen → date 2027-01-22
    in zwei Wochen am Freitag → ?
    morgen in einer Woche → date 2027-01-12
    Sonntag 17 um 17 Uhr → date 2027-01-17; time 17:00
    Sonntag, 17. → date 2027-01-17
    Sonntag, den 17. → date 2027-01-17
    Donnerstag, 12. März → ?
    nächsten Monat am 20. → date 2027-02-20
    übernächsten Monat am 20. → date 2027-03-20
    nächstes Jahr am 12. März → ?
    jeden zweiten Freitag → ?
    ein Freitag im März → ?
    am Freitag nach der Arbeit → date 2027-01-08
    Freitag 18.30 → date 2027-01-08; time 18:30`,
  times: `
    14 Uhr MEZ → ?
    14:30 Uhr (MESZ) → ?
    14 Uhr UTC+1 → ?
    14 Uhr deutscher Zeit → ?
    9 Uhr New Yorker Zeit → ?
    eine Stunde vor 14 Uhr → ?
    zwei Stunden nach Mitternacht → ?`,
  "numbers and amounts": `
    1,5 Millionen → number 1500000
    1,5 Mio. Euro → money 1500000 EUR
    5 Tsd. Euro → money 5000 EUR
    zwei bis drei Millionen → number 2000000; number 3000000
    zweieinhalb → number 2.5
    zwei Drittel → ?
    die Hälfte von 50 Euro → ?
    2 Paar Socken → number 2 or 4
    zwischen 500 und 560 Euro → money 500 EUR; money 560 EUR
    50 kanadische Dollar → money 50 CAD`,
  "phone numbers and emails": `
    030 123456 Durchwahl 12 → ?
    030 123456-12 → phone 03012345612
    030 123456-0 → phone 0301234560
    +49 30 / 123456 → phone +4930123456
    0049 30 123456 → phone 004930123456
    (030) 12 34 56 → phone 030123456
    +43 (0) 664 / 123 45 67 → phone +436641234567
    jürgen.müller@bücher.example → email jürgen.müller@bücher.example`,
};

describe.each([
  ["English", english, en],
  ["German", german, de],
])("in %s", (_, tables, context) => {
  describe.each(Object.entries(tables))("%s", (_, table) => {
    test.each(rows(table))("%s", (text, expected) => {
      expect(found(text, context)).toBe(expected === "?" ? `code ${text.toUpperCase()}` : expected);
    });
  });
});

test.each([
  ["number", "sunday 17 at 5pm"],
  ["time", "sunday 17"],
  ["time", "2 Pacific"],
  ["time", "9 London time"],
  ["date", "Monday 17"],
  ["money", "half of 50"],
  ["code", "2pm Pacific"],
  ["phone", "+1 415 555 0134x12"],
  ["email", "jo*ann@example.com"],
] as const)("no %s is taken from %j", (kind, text) => {
  expect(findAnswer(kind, text, en)).toEqual([]);
});

test("an expression ends with its line", () => {
  expect(found("Friday\n4", en)).toBe("date 2027-01-08; number 4");
  expect(found("2pm\nPacific", en)).toBe("time 14:00");
});

test("the parts of an expression can still be checked", () => {
  expect(findValueParts("2pm Pacific", en)).toEqual([{ kind: "time", start: 0, end: 3, readings: ["14:00"] }]);
});

describe("for any", () => {
  const options = { seed: 7, numRuns: 200 };
  const day = fc.integer({ min: 1, max: 170 }).map((distance) => addDays(today, distance));
  const write = (date: string, locale: string, parts: Intl.DateTimeFormatOptions) =>
    new Date(date).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });
  const plain = (date: string, locale: string) => write(date, locale, { month: "long", day: "numeric" });

  test("offset, the day is counted from its origin", () => {
    fc.assert(
      fc.property(day, fc.integer({ min: 2, max: 60 }), (origin, days) => {
        expect(found(`${days} days before ${plain(origin, "en")}`, en)).toBe(`date ${addDays(origin, -days)}`);
        expect(found(`${days} Tage nach dem ${plain(origin, "de")}`, de)).toBe(`date ${addDays(origin, days)}`);
      }),
      options,
    );
  });

  test("weekday and date, they agree or are unreadable", () => {
    fc.assert(
      fc.property(day, day, (date, other) => {
        const text = `${write(other, "en", { weekday: "long" })}, ${plain(date, "en")}`;
        expect(found(text, en)).toBe(
          weekdayOf(date) === weekdayOf(other) ? `date ${date}` : `code ${text.toUpperCase()}`,
        );
      }),
      options,
    );
  });

  test("time with a zone, no local time is found", () => {
    const zone = fc.constantFrom("PST", "(CET)", "UTC+2", "Eastern", "Tokyo time", "Asia/Tokyo");
    const form = fc.constantFrom("pm", ":30", " am", " o'clock", ":15 p.m.", "");
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 12 }), form, zone, (hour, rest, name) => {
        expect(findAnswer("time", `at ${hour}${rest} ${name} please`, en)).toEqual([]);
      }),
      options,
    );
  });

  test("mailbox, the address is found whole or not at all", () => {
    fc.assert(
      fc.property(fc.stringMatching(/^[a-zü]{1,4}(?:[.'’_+&*!#@-][a-zü]{1,4}){0,4}$/), (mailbox) => {
        const address = `${mailbox}@example.com`;
        const readings = findAnswer("email", `it is ${address}.`, en).flatMap((email) => email.readings);
        expect([[], [address.replaceAll("’", "'")]]).toContainEqual(readings);
      }),
      options,
    );
  });
});
