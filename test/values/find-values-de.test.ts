import { describe, expect, test } from "vitest";
import { de, found, rows } from "./found.ts";

const tables = {
  numbers: `
    ein halbes Dutzend → number 6
    zweihundertfünfundzwanzig → number 225
    eintausendundeins → number 1001
    fuenf Stuehle → number 5
    1.098 Schrauben, 2,5 kg → number 1098; number 2.5
    drei Komma fünf → number 3.5
    minus 3 → number -3
    einen Tisch für zwei → number 2
    nur einen → number 1
    eine 3-Zimmer-Wohnung → number 3
    Ich nehme 3. → number 3
    19 % → percent 19`,
  "words that are no values": `
    Guten Morgen, das ist eine gute Idee →
    einen Moment, gib acht →
    ein paar hundert →`,
  ordinals: `
    der zweite → ordinal 2
    die vorletzte → ordinal -2
    der 2. Stock → ordinal 2`,
  money: `
    1.098,00 € → money 1098 EUR
    50,- € → money 50 EUR
    5 Euro 50 → money 5.5 EUR
    ein Euro → money 1 EUR
    CHF 1’098.00 → money 1098 CHF
    1 500 € → money 1500 EUR or 500 EUR`,
  dates: `
    Freitag, 8. Januar 2027 → date 2027-01-08
    Do, 7.1.2027 → date 2027-01-07
    am 8.1. → date 2027-01-08
    übermorgen, vorgestern → date 2027-01-06; date 2027-01-02
    Montag Morgen → date 2027-01-11
    nächste Woche Dienstag → date 2027-01-12
    übernächsten Montag → date 2027-01-18
    letzten Dienstag → date 2026-12-29
    in einer Woche → date 2027-01-11
    vor drei Tagen → date 2027-01-01
    am dritten → date 2027-02-03
    am 9. dieses Monats → date 2027-01-09
    Ende März → date 2027-03-31
    am ersten Freitag im März → date 2027-03-05
    Silvester → date 2027-12-31
    vom 3. bis 5. März → date 2027-03-03; date 2027-03-05
    12.-15.02. → date 2027-02-12; date 2027-02-15
    03/04 → date 2027-04-03 or 2027-03-04
    30.02.2027 → code 30.02.2027`,
  times: `
    18:30 Uhr, 18.30 Uhr, 18 Uhr 30 → time 18:30; time 18:30; time 18:30
    halb sieben → time 18:30 or 06:30
    fünf nach halb neun → time 08:35 or 20:35
    dreiviertel acht abends → time 19:45
    so um 7 → time 19:00 or 07:00
    um 10 → time 10:00
    morgen früh um 8 → date 2027-01-05; time 08:00
    Freitagabend um acht → date 2027-01-08; time 20:00
    zu früh, lieber um 7 → time 19:00 or 07:00
    zwischen 9 und 11 Uhr → time 09:00; time 11:00
    um 14h → time 14:00`,
  durations: `
    anderthalb Stunden → duration 90
    eine halbe Stunde → duration 30
    eine Viertelstunde → duration 15
    zwei Wochen → duration 20160`,
  identifiers: `
    0171 1234567 → phone 01711234567
    +49 (0)30 123456 → phone +4930123456
    030/123456 → phone 030123456`,
};

describe.each(Object.entries(tables))("%s", (_, table) => {
  test.each(rows(table))("%s", (text, expected) => {
    expect(found(text, de)).toBe(expected);
  });
});
