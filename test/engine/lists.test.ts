import { describe } from "vitest";
import { conversations } from "./trades.ts";

describe("a basket", () =>
  conversations(`
    hi, can I order 3 pretzels, a rye loaf and two apple tarts please | 12 Mill Road, Salem, OR 97301 => <3 Pretzel, 1 Rye Loaf, 2 Apple Tart;
    I'd like a dozen croissants + 1 chocolate cake | 12 Mill Road, Salem, OR 97301 => <12 Croissant, 1 Chocolate Cake;
    order 2 lemon tarts and put them by the door | 12 Mill Road, Salem, OR 97301 => <2 Lemon Tart; & left out “put them by the door”
    order tarts and loaves | 2 lemon tarts and 3 rye loaves | 12 Mill Road, Salem, OR 97301 => <2 Lemon Tart, 3 Rye Loaf;
    order 2 lemon tarts and 3 bagels | 12 Mill Road, Salem, OR 97301 => <2 Lemon Tart; & don't have bagels
    order 2 lemon tarts and 3 bagels | add 3 pretzels | 12 Mill Road, Salem, OR 97301 => <2 Lemon Tart, 3 Pretzel; & don't have bagels
    order 2 lemon tarts and 3 bagels | so no bagels. Add 3 pretzels | 12 Mill Road, Salem, OR 97301 => <2 Lemon Tart, 3 Pretzel;
    order tarts and loaves => Which Tart do you mean?
    order pretzel x4, spelt loaf x2 | 12 Mill Road, Salem, OR 97301 => <4 Pretzel, 2 Spelt Loaf;
    I need 2 rye loaves delivered to 12 Mill Road, Salem, OR 97301 => <2 Rye Loaf; 12 Mill Road, Salem, OR 97301>
    I'd like a chocolate cake for my daughter's birthday | 12 Mill Road, Salem, OR 97301 => <1 Chocolate Cake;
    order 4 tarts, two lemon and two apple | 12 Mill Road, Salem, OR 97301 => <2 Lemon Tart, 2 Apple Tart;
    order croissants and pretzels | 5 | 3 | 12 Mill Road, Salem, OR 97301 => <5 Croissant, 3 Pretzel;
    order 2 pretzels and a baguette => don't have & baguette & Where to?
    order 3 cakes and a candle for each | 12 Mill Road, Salem, OR 97301 => <3 Chocolate Cake, 3 Birthday Candle;
    order a tart, anything but lemon | 12 Mill Road, Salem, OR 97301 => <1 Apple Tart;
    I'd like 2 fresh pretzels => Pretzel & Do you mean
    we have guests coming so I need 10 croissants | 12 Mill Road, Salem, OR 97301 => <10 Croissant;
    order 2 tarts, any flavour but apple => Where to?
    order 2 loaves, not spelt | 12 Mill Road, Salem, OR 97301 => <2 Rye Loaf;
    order a candle for the chocolate cake | 12 Mill Road, Salem, OR 97301 => <1 Birthday Candle;
  `));

describe("a basket at its summary", () =>
  conversations(`
    BAKERY | oh and a rye loaf too => <2 Lemon Tart, 6 Croissant, 1 Rye Loaf;
    BAKERY | can you add 2 pretzels? => <2 Lemon Tart, 6 Croissant, 2 Pretzel;
    BAKERY | take the croissants off => <2 Lemon Tart;
    BAKERY | no croissants after all => <2 Lemon Tart;
    BAKERY | I don't need the tarts anymore => <6 Croissant;
    BAKERY | just the croissants => <6 Croissant;
    BAKERY | only the tarts please => <2 Lemon Tart;
    BAKERY | make it 8 croissants => <2 Lemon Tart, 8 Croissant;
    BAKERY | two more croissants => <2 Lemon Tart, 8 Croissant;
    BAKERY | one less tart => <1 Lemon Tart, 6 Croissant;
    BAKERY | another tart please => <3 Lemon Tart, 6 Croissant;
    BAKERY | double the tarts => <4 Lemon Tart, 6 Croissant;
    BAKERY | apple instead of lemon => <2 Apple Tart, 6 Croissant;
    BAKERY | swap the croissants for pretzels => <2 Lemon Tart, 6 Pretzel;
    BAKERY | change the tarts to 5 => <5 Lemon Tart, 6 Croissant;
    BAKERY | remove 2 croissants => <2 Lemon Tart, 4 Croissant;
    BAKERY | 3 tarts, not 2 => <3 Lemon Tart, 6 Croissant;
    BAKERY | drop the tarts and add a spelt loaf => <6 Croissant, 1 Spelt Loaf;
    BAKERY | my kids love croissants => <2 Lemon Tart, 6 Croissant;
    BAKERY | keep the tarts but lose the croissants => <2 Lemon Tart;
    BAKERY | make it 3 of each => <3 Lemon Tart, 3 Croissant;
    BAKERY | don't forget the croissants => <2 Lemon Tart, 6 Croissant;
    BAKERY | only 4 croissants => <2 Lemon Tart, 4 Croissant;
    BAKERY | add a pretzel | only the tarts and the pretzel => <2 Lemon Tart, 1 Pretzel;
    BAKERY | leave the tarts out => <6 Croissant;
    BAKERY | no, 4 croissants => <2 Lemon Tart, 4 Croissant;
    BAKERY | no more croissants => <2 Lemon Tart;
    BAKERY | I want pretzels rather than croissants => <2 Lemon Tart, 6 Pretzel;
    BAKERY | half the croissants => <2 Lemon Tart, 3 Croissant;
    BAKERY | 2 fewer croissants and one more tart => <3 Lemon Tart, 4 Croissant;
    BAKERY | remove everything but the tarts => <2 Lemon Tart;
    BAKERY | I want everything except the croissants => <2 Lemon Tart;
    BAKERY | I don't want to order => won't go ahead
    BAKERY | add 3 to the croissants => <2 Lemon Tart, 9 Croissant;
    BAKERY | remove the tarts, the croissants are fine => <6 Croissant;
    BAKERY | remove the tarts, keep the croissants => <6 Croissant;
    BAKERY | change it to 12 Mill Road, Eugene, OR 97401 => 6 Croissant; 12 Mill Road, Eugene
    BAKERY | add a pretzel and a rye loaf | drop the tarts, the pretzel and the loaf => <6 Croissant;
    BAKERY | swap the croissants for the pretzels => <2 Lemon Tart, 6 Pretzel;
    BAKERY | I only want the tarts => <2 Lemon Tart;
  `));

describe("a basket in German", () =>
  conversations(
    `
    ich möchte 3 Brezeln und ein Roggenbrot bestellen | Lindenstraße 5, 10115 Berlin => <3 Pretzel, 1 Rye Loaf; Lindenstraße 5, 10115 Berlin>
    KORB | und noch zwei Brezeln dazu => <2 Lemon Tart, 6 Croissant, 2 Pretzel;
    KORB | die Croissants bitte streichen => <2 Lemon Tart;
    KORB | doch keine Croissants => <2 Lemon Tart;
    KORB | zwei Croissants mehr => <2 Lemon Tart, 8 Croissant;
    KORB | ein Croissant weniger => <2 Lemon Tart, 5 Croissant;
    KORB | nur die Croissants => <6 Croissant;
    KORB | Brezeln statt Croissants => <2 Lemon Tart, 6 Pretzel;
    KORB | die Croissants brauche ich nicht => <2 Lemon Tart;
  `,
    "de-DE",
  ));

describe("a list of people", () =>
  conversations(`
    FERRY => <Ann Berg 34, Tom Berg 8>
    ferry | Ann Berg and Tom Berg | 34 | 8 => <Ann Berg 34, Tom Berg 8>
    ferry | Ann Berg, 34, and Tom Berg, 8 => <Ann Berg 34, Tom Berg 8>
    ferry | Ann Berg (34), Tom Berg (8) => <Ann Berg 34, Tom Berg 8>
    ferry | Ann Berg aged 34 and Tom Berg aged 8 => <Ann Berg 34, Tom Berg 8>
    ferry | my name is Ann Berg | I'm 34 => Do you mean 34?
    ferry | Ann Berg | she is 34 years old => <Ann Berg 34>
    ferry for Ann Berg and Tom Berg | 34 | 8 => <Ann Berg 34, Tom Berg 8>
    FERRY | remove Tom Berg => <Ann Berg 34>
    FERRY | remove Tom => <Ann Berg 34>
    FERRY | Tom is 9 => <Ann Berg 34, Tom Berg 9>
    FERRY | sorry, Ann Berg is 35 => <Ann Berg 35, Tom Berg 8>
    FERRY | also Mia Berg, age 5 => <Ann Berg 34, Tom Berg 8, Mia Berg 5>
    FERRY | Mia Berg instead of Tom Berg => Mia Berg & Ann Berg 34
    FERRY | add mia berg | yes | 5 => mia berg 5
    FERRY | add Anna van der Berg, 61 => Anna van der Berg 61>
    FERRY | we leave from Port Angeles => <Ann Berg 34, Tom Berg 8>
    FERRY | Thanks So Much => <Ann Berg 34, Tom Berg 8>
    FERRY | only Ann => <Ann Berg 34>
    FERRY | remove Berg => <Ann Berg 34, Tom Berg 8>
    FERRY | change Tom's age to 10 => <Ann Berg 34, Tom Berg 10>
    FERRY | replace Tom with Leo Berg => Ann Berg 34, Leo Berg
    FERRY | also a dog => <Ann Berg 34, Tom Berg 8>
    ferry | Ann Berg 34, Tom Berg 8, Mia Berg 5 => <Ann Berg 34, Tom Berg 8, Mia Berg 5>
    ferry | me and my wife => Who is travelling?
  `));

describe("a list of people in German", () =>
  conversations(
    `
    Fähre | Anna Berg und Tom Berg | 34 | 8 => <Anna Berg 34, Tom Berg 8>
    Fähre | Anna Berg, 34 Jahre => <Anna Berg 34>
    FÄHRE | ohne Tom => <Ann Berg 34>
  `,
    "de-DE",
  ));
