import { describe, expect, test } from "vitest";
import { en, found, rows } from "./found.ts";

const tables = {
  numbers: `
    a dozen eggs → number 12
    half a dozen → number 6
    two hundred and five thousand → number 205000
    fifteen hundred → number 1500
    twenty-one people → number 21
    1,098 screws → number 1098
    3x lamp, x2 bulb → number 3; number 2
    -3 → number -3
    2.5 or 2 1/2 or two and a half → number 2.5; number 2.5; number 2.5
    two point five → number 2.5
    3/4 inch → number 0.75
    a 3-bedroom flat, 140cm → number 3; number 140
    2 grand pianos → number 2
    5 to 10 lamps → number 5; number 10
    I want one → number 1
    one lamp → number 1
    10-20 percent → percent 10; percent 20
    0.5% → percent 0.5`,
  "words that are no values": `
    the blue one →
    the blue one costs more →
    which one, no one, one moment →
    I may march a second time, once I have sat down →
    we'd like that →
    first, my last name →
    a couple hundred dollars →
    good morning →
    may 2 people share it → number 2
    2 may be enough → number 2`,
  ordinals: `
    the second one → ordinal 2
    last one → ordinal -1
    the second to last → ordinal -2
    option 3 → ordinal 3
    on the 2nd floor → ordinal 2`,
  money: `
    fifty bucks → money 50 USD
    $1,098.00 → money 1098 USD
    -$5.00 → money -5 USD
    $2.5k → money 2500 USD
    a $5 fee → money 5 USD
    A$5, CA$6, $7 CAD → money 5 AUD; money 6 CAD; money 7 CAD
    2 $50 vouchers → number 2; money 50 USD
    5 dollars and 20 cents → money 5.2 USD
    99 cents → money 0.99
    50 to 60 euros → money 50 EUR; money 60 EUR
    $10-20 → money 10 USD; money 20 USD
    $50 a day → money 50 USD`,
  dates: `
    Friday → date 2027-01-08
    Monday → date 2027-01-11
    this Monday → date 2027-01-04
    next Friday → date 2027-01-15
    Tuesday next week → date 2027-01-12
    last Monday → date 2026-12-28
    yesterday, tmrw → date 2027-01-03; date 2027-01-05
    in 3 days → date 2027-01-07
    2 weeks ago → date 2026-12-21
    a week from Friday → date 2027-01-15
    Friday in two weeks → date 2027-01-22
    the day after Friday → date 2027-01-09
    the 9th of this month → date 2027-01-09
    on the 3rd → date 2027-02-03
    January 3 → date 2028-01-03
    Feb 29 → date 2028-02-29
    in March, on the 9th → date 2027-03-09
    the first Friday in March → date 2027-03-05
    the end of the month → date 2027-01-31
    Christmas Eve → date 2027-12-24
    Fri, Jan. 8 → date 2027-01-08
    Friday, January 1 → date 2027-01-01
    8-Jan-2027 → date 2027-01-08
    03/04 → date 2027-03-04 or 2027-04-03
    13/04 → date 2027-04-13
    04/05/86 → date 1986-04-05 or 1986-05-04
    March 3-5, 2028 → date 2028-03-03; date 2028-03-05
    28th to the 2nd of March → date 2027-02-28; date 2027-03-02
    mon-wed → date 2027-01-11; date 2027-01-06
    for 2 March 5th → number 2; date 2027-03-05
    2027-01-08T18:30:00 → date 2027-01-08; time 18:30`,
  "a weekday that contradicts its date": `
    Thursday, January 8, 2027 → code THURSDAY, JANUARY 8, 2027`,
  "figures that name nothing": `
    February 30 → code FEBRUARY 30
    Friday the 31st of April → code FRIDAY THE 31ST OF APRIL
    2027-02-30 → code 2027-02-30
    25:61 → code 25:61`,
  times: `
    half past six in the evening → time 18:30
    quarter to 1 in the afternoon → time 12:45
    ten to 12 pm → time 11:50
    12am, 12 noon, midnight → time 00:00; time 12:00; time 00:00
    730pm, 6.30 p.m. → time 19:30; time 18:30
    at 7 → time 19:00 or 07:00
    at 9:30 → time 09:30 or 21:30
    09:30, 11:15 → time 09:30; time 11:15
    at 7 or 8 → time 19:00 or 07:00; time 08:00 or 20:00
    11 to 1 pm → time 11:00; time 13:00
    2:00–4:00 PM → time 14:00; time 16:00
    9am-5pm → time 09:00; time 17:00
    tonight at 7 → date 2027-01-04; time 19:00
    dinner at 10:30 → time 22:30
    good morning, at 7 please → time 19:00 or 07:00
    with breakfast, arriving at 3 → time 15:00 or 03:00
    a table for 2 tonight → number 2; date 2027-01-04
    for 2 10am → number 2; time 10:00
    at 7 Main Street → number 7`,
  durations: `
    two weeks → duration 20160
    an hour and a half → duration 90
    1 hour and 20 minutes, 1h30 → duration 80; duration 90
    30-day returns → duration 43200
    in 2 hours → duration 120`,
  identifiers: `
    write to Jo.2@shop-1.example. → email jo.2@shop-1.example
    (see https://a.example/x?y=2) → link https://a.example/x?y=2
    shop.example.com → link shop.example.com
    fine.it works →
    +1 (415) 555-0134 → phone +14155550134
    415-555-0134 2 people → phone 4155550134; number 2
    07700 900123 → phone 07700900123
    so-1042, #W23781, #1042, 007, 4K → code SO-1042; code W23781; code 1042; code 007; code 4K
    DE89 3704 0044 0532 0130 00 → code DE89370400440532013000
    12345678901234567890 → code 12345678901234567890`,
};

describe.each(Object.entries(tables))("%s", (_, table) => {
  test.each(rows(table))("%s", (text, expected) => {
    expect(found(text, en)).toBe(expected);
  });
});
