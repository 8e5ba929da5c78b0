import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { ReadingContext } from "../../src/values/read/passage.ts";
import { findPersonNames } from "../../src/values/read/person-names.ts";
import { de, en, rows } from "./found.ts";

/** As a test writes them: "[my name is] Kim; Jo". */
function names(text: string, context: ReadingContext, isAsked: boolean): string {
  return findPersonNames(text, context, isAsked)
    .map(({ name, lead }) => (lead.end > lead.start ? `[${text.slice(lead.start, lead.end)}] ${name}` : name))
    .join("; ");
}

describe.each([
  [
    "English, not asked",
    en,
    false,
    `Hi, my name is Yusuf Rossi and my zip is 19122 → [my name is] Yusuf Rossi
    my name is kim lee, thanks → [my name is] kim lee
    my name is kim lee from boston → [my name is] kim lee
    my name is kim lee 19122 → [my name is] kim lee
    my name is kim kim@example.com → [my name is] kim
    My name is John Smith regarding a refund → [My name is] John Smith
    my name is will → [my name is] will
    my name is April → [my name is] April
    a table under the name O’Brien-Smith for Friday → [under the name] O’Brien-Smith
    Name: José Álvarez → [Name:] José Álvarez
    the name is Bond → [the name is] Bond
    I'm Anna and I need help → [I'm] Anna
    I'm April Jones → [I'm] April Jones
    this is Dr. J. R. Smith Jr. calling → [this is] Dr. J. R. Smith Jr.
    I am Ludwig van Beethoven. Where is it? → [I am] Ludwig van Beethoven
    I'm Sorry →
    I'm OK →
    it's Friday →
    it's March →
    i'm kim →
    I'M STARVING →
    I'm Anna's husband →
    the hotel name is Hilton →
    my name is not on the list →
    my name is wrong →
    Yusuf Rossi →`,
  ],
  [
    "English, asked",
    en,
    true,
    `Yusuf Rossi, 19122 → Yusuf Rossi
    Yusuf Rossi zip 19122 → Yusuf Rossi
    19122, Yusuf Rossi → Yusuf Rossi
    kim lee → kim lee
    ok kim lee thanks → kim lee
    it's kim lee → [it's] kim lee
    Sure, it's Dr. Anna van der Berg, thanks → [it's] Dr. Anna van der Berg
    Will Smith → Will Smith
    So Yeon Kim → So Yeon Kim
    Kim So-yeon → Kim So-yeon
    Mary-Jane O'Neill → Mary-Jane O'Neill
    John A. Smith → John A. Smith
    Minh Do → Minh Do
    Øystein Ås → Øystein Ås
    李明 → 李明
    Kim Lee is my name → Kim Lee
    Kim Lee, window seat → Kim Lee
    Kim Lee and Jo Park → Kim Lee; Jo Park
    why do you need that →
    cancel my booking →
    Cancel My Booking →
    I'd rather not say →
    no thanks →
    will do →
    talk to a human →
    shipping costs are too high →
    seriously? →
    tomorrow →
    2 desks →
    kim@example.com →`,
  ],
  [
    "German, not asked",
    de,
    false,
    `ich heiße jürgen müller und brauche Hilfe → [ich heiße] jürgen müller
    Mein Name ist Ursula von der Heide → [Mein Name ist] Ursula von der Heide
    ein Tisch auf den Namen Özdemir für morgen → [auf den Namen] Özdemir
    Hier spricht Frau Dr. Weiß-Huber → [Hier spricht] Frau Dr. Weiß-Huber
    ich bin Max aus Graz → [ich bin] Max
    ich bin Kunde →
    ich bin müde →`,
  ],
  [
    "German, asked",
    de,
    true,
    `Ja gerne, Jan Groß, danke → Jan Groß
    Anna Weiß → Anna Weiß
    anna schmidt → anna schmidt
    warum brauchen Sie das →
    Buchung stornieren →
    keine Ahnung →`,
  ],
] as const)("%s", (_, context, isAsked, table) => {
  test.each(rows(table))("%s", (text, expected) => {
    expect(names(text, context, isAsked)).toBe(expected);
  });
});

const options = { seed: 7, numRuns: 300 };

test("an introduced name is found whole", () => {
  const part = fc.stringMatching(/^(?:O'|Mc)?[ZXÉŁ][aeiouü]q[a-z]{1,5}(?:-Zq[a-z]{2})?$/);
  const name = fc.tuple(part, fc.constantFrom(" ", " van der ", " J. "), part).map((parts) => parts.join(""));
  const lead = fc.constantFrom("my name is", "Hi, I'm", "this is", "name:");
  const rest = fc.constantFrom("", ".", ", thanks", " and I need a desk", " 19122", " from Leeds", "\nBest wishes");
  fc.assert(
    fc.property(lead, name, rest, fc.boolean(), (before, whole, after, isAsked) => {
      expect(findPersonNames(`${before} ${whole}${after}`, en, isAsked).map((found) => found.name)).toEqual([whole]);
    }),
    options,
  );
});

test("names are verbatim, in order and after their leads", () => {
  const piece = fc.oneof(
    fc.constantFrom(
      "my name is",
      "I'm",
      "name",
      ":",
      "Kim",
      "lee",
      "van",
      "Dr.",
      "and",
      ",",
      "-",
      "12",
      "thanks",
      "\n",
    ),
    fc.string({ unit: "grapheme", maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), fc.boolean(), (pieces, isAsked) => {
      const text = pieces.join(" ");
      let floor = 0;
      for (const { start, end, name, lead } of findPersonNames(text, en, isAsked)) {
        expect(name).toBe(text.slice(start, end));
        expect(floor <= lead.start && lead.start <= lead.end && lead.end <= start && start < end).toBe(true);
        floor = end;
      }
    }),
    options,
  );
});
