import { describe } from "vitest";
import { conversations } from "./trades.ts";

describe("names and addresses", () =>
  conversations(`
    Hi, I'm Kim Lee and I'd like a table for 2 people tomorrow at 8pm at the bar | none => <2; & 8:00 & bar; Kim Lee; none>
    table for 2 tomorrow 8pm outside | it's under O'Brien | none => terrace; O'Brien; none>
    table for 2 tomorrow 8pm outside | kim lee | none => kim lee; none>
    table for 2 tomorrow 8pm outside | put it under Maria de la Cruz please | none => ; Maria de la Cruz; none>
    TABLE | the name is Kim Leigh actually => ; Kim Leigh; no nuts>
    TABLE | change the name to Sam Park => ; Sam Park; no nuts>
    order a pretzel | please send it to 4 Elm St, Apt 2, Austin, TX 78701, thanks => <1 Pretzel; 4 Elm St, Apt 2, Austin, TX 78701>
    order a pretzel | I live at 221 Baker Street, Denver, CO 80202 => <1 Pretzel; 221 Baker Street, Denver, CO 80202>
    BAKERY | wrong address, it's 9 Oak Ave, Salem, OR 97302 => <2 Lemon Tart, 6 Croissant; 9 Oak Ave, Salem, OR 97302>
    BAKERY | change the address => Where to?
    order a pretzel | 12 Mill Road => Where to?
  `));

describe("free text", () =>
  conversations(`
    table for 2 tomorrow 8pm outside | Kim Lee | one of us is vegan, and we need 2 high chairs => <2; & one of us is vegan, and we need 2 high chairs>
    table for 2 tomorrow 8pm outside | Kim Lee | cancel the booking => won't go ahead
    table for 2 tomorrow 8pm outside | Kim Lee | actually make it 3 people => Any note & 3
    table for 2 tomorrow 8pm outside | Kim Lee | I want to talk to a human => person
    table for 2 tomorrow 8pm outside | Kim Lee | birthday cake at 9pm please => 8:00 & birthday cake at 9pm please>
    table for 2 tomorrow 8pm outside | Kim Lee | no => Any note
    TABLE | change the note to no shellfish => Kim Lee; no shellfish>
    TABLE | the note should say "gluten free for 2" => <4; & Kim Lee; gluten free for 2>
    TABLE | the note is wrong | no dairy => Kim Lee; no dairy>
    TABLE | can you change the note to window seat please? => Kim Lee; window seat
    TABLE | no note => Any note
    TABLE | add a note: window seat => window seat>
    table for 2 tomorrow 8pm outside | Kim Lee | stop by with a cake at 9 => stop by with a cake at 9>
    table for 2 tomorrow 8pm outside | Kim Lee | no onions => no onions>
    table for 2 tomorrow 8pm outside | Kim Lee | thanks => Any note
    table for 2 tomorrow 8pm outside | Kim Lee | terrace heater please => terrace heater please>
  `));

describe("negated and incidental values", () =>
  conversations(`
    table for 2 | I'm away on Friday => Do you mean
    table for 2 | not Friday, Saturday | 8pm | bar | Kim Lee | none => March 6
    table for 2 | any day except Monday => Which day?
    table for 2 | I can't do Friday but Saturday works | 8pm | bar | Kim Lee | none => March 6
    table for 2 tomorrow 8pm | anywhere but the bar => Terrace & Garden & Which one
    table for 2 tomorrow 8pm | not outside => Bar & Garden & Which one
    table for 2 tomorrow 8pm | at first I wanted the bar, but the terrace | Kim Lee | none => terrace;
    table for my 40th birthday => How many guests?
    table for sunday 7 at 5pm => How many guests?
    TABLE | I am 45 => left out “I am 45” & <4;
    TABLE | my son is 6 => left out & <4;
    TABLE | we were at the bar last time => Do you mean Bar?
    TABLE | Friday is my birthday => Do you mean Friday, March 5
    table | there will be five of us => Which day?
    table | we are 6 => Which day?
    table | 4 adults and 2 kids => Which number is right?
    I'd love a table for two tomorrow evening at 8 => Where would you like to sit?
    could we get a table tomorrow at 7pm for 4, ideally outside? => Under which name?
    table for 2 | Friday would be lovely => What time?
    table for 2 tomorrow | 7pm is fine with us => Where would you like to sit?
    table for 2 tomorrow 8pm | we'd prefer to sit outside => Do you mean Terrace?
    TABLE | not the terrace => Bar
    TABLE | 7:30 instead => 7:30
    TABLE | make it Saturday at 8 => March 6 & 8:00
    TABLE | one guest fewer => <3;
    TABLE | the name is wrong => Under which name?
    TABLE | yes but for 5 people => <5;
    TABLE | no table on the terrace, the bar please => Which one do you mean?
    table for 2 tomorrow | after 7pm => What time?
    table for 2 tomorrow | not before 8 => What time?
    table for 2 tomorrow 8pm | just the bar => Under which name?
  `));

describe("relative changes", () =>
  conversations(`
    TABLE | one more person => <5;
    TABLE | two more people are coming => Do you mean 6?
    TABLE | one less => <3;
    TABLE | an hour later => 8:00
    TABLE | can we do half an hour earlier? => 6:30
    TABLE | a day later please => March 13
    TABLE | push it back a week => March 19
    TABLE | we're 6 now => <6;
  `));

describe("this, or else that", () =>
  conversations(`
    table for 2 tomorrow 8pm | the garden, or else the terrace | Kim Lee | none => terrace;
    table for 2 tomorrow 8pm | garden if possible, otherwise the bar | Kim Lee | none => bar;
    table for 2 tomorrow 8pm | the bar, or else the terrace | Kim Lee | none => bar;
    table for 2 tomorrow 8pm | garden, and if that's not available the bar | Kim Lee | none => bar;
    table for 2 | Friday or Saturday => Which day do you mean & March 5 & March 6
  `));

describe("values in German", () =>
  conversations(
    `
    Hallo, ich bin Jana Vogel und hätte gern einen Tisch für 2 Personen morgen um 19 Uhr auf der Terrasse | nichts => terrace; Jana Vogel; nichts>
    Tisch für 2 Personen | nicht Freitag, sondern Samstag | 19 Uhr | Bar | Jana Vogel | nichts => 6. März
    Tisch für 2 Personen | Freitag geht nicht => Which day?
    Tisch für 2 Personen morgen 19 Uhr | Garten, sonst Terrasse | Jana Vogel | nichts => terrace;
    Tisch für 2 Personen morgen 19 Uhr | Bar | Jana Vogel | Reservierung abbrechen => verwerfen?
    Tisch | wir sind zu viert => Which day?
    TISCH | eine Person mehr => <5;
    TISCH | eine Stunde später => 20:00
    TISCH | ich bin 45 => nicht berücksichtigt & <4;
    TISCH | Notiz: bitte ohne Sellerie => bitte ohne Sellerie>
    TISCH | ändere die Notiz auf kein Fisch => kein Fisch>
  `,
    "de-DE",
  ));
