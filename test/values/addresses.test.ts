import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findAddresses } from "../../src/values/read/addresses.ts";
import type { ReadingContext } from "../../src/values/read/passage.ts";
import { de, en, rows } from "./found.ts";

/** As a test writes them: street|unit|city|region|postcode|country. "⏎" is a line break. */
function addresses(text: string, context: ReadingContext): string {
  return findAddresses(text.replaceAll("⏎", "\n"), context)
    .map(({ address: a }) => [a.street, a.unit, a.city, a.region, a.postcode, a.country].join("|"))
    .join("; ");
}

describe.each([
  [
    "English",
    en,
    `445 Maple Drive, Suite 394, Fort Worth, Texas, 76165 → 445 Maple Drive|Suite 394|Fort Worth|Texas|76165|
    1234 Elm St, Springfield, IL 62701, USA → 1234 Elm St||Springfield|IL|62701|USA
    101 Highway, New York, 10001 → 101 Highway||New York||10001|
    350 5th Ave. Apt 4B, New York, NY 10118-0110 → 350 5th Ave|Apt 4B|New York|NY|10118-0110|
    12345 Main Street #12, St. Louis, MO, USA, 63101 → 12345 Main Street|#12|St. Louis|MO|63101|USA
    1600 Pennsylvania Avenue NW Washington DC 20500 → 1600 Pennsylvania Avenue NW||Washington|DC|20500|
    its 12 oak street portland or 97201 thanks → 12 oak street||portland|or|97201|
    9 Avenue of the Americas, 2nd floor, Miami, FL 33101 → 9 Avenue of the Americas|2nd floor|Miami|FL|33101|
    1 Main St, Port Washington, 11050 → 1 Main St||Port Washington||11050|
    1 Main St, Gary, IN 46401 → 1 Main St||Gary|IN|46401|
    8 Elm St Miami FL 33101 → 8 Elm St||Miami|FL|33101|
    P.O. Box 12, Austin, TX, zip code 78701 → P.O. Box 12||Austin|TX|78701|
    send 2 desks to 12 Oak Road, Leeds LS1 4AB by Friday → 12 Oak Road||Leeds||LS1 4AB|
    Flat 2, 221B Baker Street, London NW1 6XE, United Kingdom → 221B Baker Street|Flat 2|London||NW1 6XE|United Kingdom
    3 The Green, Jesmond, Newcastle upon Tyne, NE2 1AA → 3 The Green, Jesmond||Newcastle upon Tyne||NE2 1AA|
    4 Mill Lane, Otley, West Yorkshire LS21 1AA → 4 Mill Lane||Otley|West Yorkshire|LS21 1AA|
    Kim Lee⏎24 Sussex Drive⏎Ottawa, ON K1M 1M4⏎Canada⏎Thanks → 24 Sussex Drive||Ottawa|ON|K1M 1M4|Canada
    1 Elm St, Boston, MA 02101, us two will be home → 1 Elm St||Boston|MA|02101|
    from 1 Elm St, Boston, MA 02101 to 2 Oak Rd, Salem, MA 01970 → 1 Elm St||Boston|MA|02101|; 2 Oak Rd||Salem|MA|01970|
    ship it to Hauptstraße 5, 8010 Graz, Austria please → Hauptstraße 5||Graz||8010|Austria
    12 Oak Road, Leeds →
    12 Oak Road, LS1 4AB →
    Oak Road, Leeds LS1 4AB →
    12 Oak Road, Texas 76165 →
    12 Oak Road, order 19122 →
    12 Oak Road and my zip is 19122 →
    Springfield, IL 62701 →
    I want 2 desks, black, 19122 →
    Room 5, 1200 dollars →`,
  ],
  [
    "German",
    de,
    `Hauptstraße 5, 8010 Graz → Hauptstraße 5||Graz||8010|
    Am Markt 3/2, 1010 Wien → Am Markt 3/2||Wien||1010|
    ich wohne in der Berliner Str. 12a, 60311 Frankfurt am Main → Berliner Str. 12a||Frankfurt am Main||60311|
    Bitte an Max Müller Hauptstr.5 8010 Graz am Freitag liefern → Hauptstr.5||Graz||8010|
    Max Müller⏎Karl-Marx-Allee 7 b⏎10178 Berlin⏎Deutschland → Karl-Marx-Allee 7 b||Berlin||10178|Deutschland
    Bahnhofstrasse 10, CH-8001 Zürich, Schweiz → Bahnhofstrasse 10||Zürich||CH-8001|Schweiz
    Graben 19, Stiege 2, Top 4, 3100 St. Pölten. Danke → Graben 19|Stiege 2, Top 4|St. Pölten||3100|
    An der Alten Mühle 2, 3500 Krems an der Donau → An der Alten Mühle 2||Krems an der Donau||3500|
    Straße des 17. Juni 135, 10623 Berlin → Straße des 17. Juni 135||Berlin||10623|
    Alte Poststraße 1, 2. Stock, 61348 Bad Homburg → Alte Poststraße 1|2. Stock|Bad Homburg||61348|
    an hauptstraße 5, 8010 graz bitte → hauptstraße 5||graz||8010|
    Ringstraße 4 in 8010 Graz → Ringstraße 4||Graz||8010|
    Hauptstraße 5, Graz →
    Hauptstraße, 8010 Graz →
    Sofa 2, 1200 Euro →
    Bestellung 5, 1000 Schrauben →`,
  ],
] as const)("in %s", (_, context, table) => {
  test.each(rows(table))("%s", (text, expected) => {
    expect(addresses(text, context)).toBe(expected);
  });
});

test("an address in a sentence is found whole, with no word around it", () => {
  const name = fc.stringMatching(/^Z[aeiouü]q[a-z]{0,4}n$/);
  const house = fc.integer({ min: 1, max: 9999 });
  const gap = fc.constantFrom(", ", "\n", ",\n");
  const address = fc
    .tuple(house, name, name, gap)
    .chain(([number, street, city, comma]) =>
      fc.constantFrom(
        `${number} ${street} Road${comma}${city} LS1 4AB`,
        `${number} ${street} Ave${comma}Suite 4${comma}${city}, TX 76165${comma}USA`,
        `${number} ${street} St${comma}${city}, ON K1M 1M4`,
        `${street}gasse ${number}${comma}8010 ${city}`,
      ),
    );
  const before = fc.constantFrom("", "please send it to ", "2 desks to ", "Order 55123. New address: ", "Kim Lee\n");
  const after = fc.constantFrom("", ".", " by Friday", ", thanks", "\nCall 415-555-0134", " and 2 lamps");
  fc.assert(
    fc.property(before, address, after, (opening, whole, closing) => {
      const text = opening + whole + closing;
      expect(findAddresses(text, en).map(({ start, end }) => text.slice(start, end))).toEqual([whole]);
    }),
    { seed: 7, numRuns: 300 },
  );
});
