import { describe } from "vitest";
import { conversations } from "./trades.ts";

describe("replacing a request", () =>
  conversations(`
    TABLE | forget the table, I want to rent a car => won't go ahead & Which car?
    CAR | actually book the ferry instead => won't go ahead & Who is travelling?
    CAR | never mind that, I need an appointment => won't go ahead & Your email
    table for 2 | no table, just order 2 pretzels => won't go ahead & Where to?
    CAR | I don't want to rent anymore, give back the tent => won't go ahead & <Tent>
    CAR | instead of renting I'll take the ferry => haven't gone ahead & <VW Golf>
    CAR | I also need a table | 2 => Which day?
  `));

describe("identification", () =>
  conversations(`
    appointment | ada@example.com => What is it for?
    appointment | Ada Novak, 10115 => What is it for?
    appointment | ada novak 10115 => What is it for?
    appointment | Ada Novak | 10115 => What is it for?
    appointment | I don't remember my email, but my name is Ada Novak and my zip is 10115 => What is it for?
    Hi, this is Ada Novak, zip 10115. I need an appointment for a vaccination on Friday => <jab; & March 5
    I need a check-up appointment tomorrow, my email is ada@example.com => <checkUp; & March 2
    my email is ada@example.com | appointment => What is it for?
    Hello, I'm Ada Novak | I need an appointment => Your postcode?
    appointment | bob@example.com | sorry, it's ada@example.com => What is it for?
    appointment | Ada Novak | I forgot it, use ada@example.com => What is it for?
  `));

describe("typed labels", () =>
  conversations(`
    Book a table => How many guests?
    see a doctor please => Your email
    appointment | ada@example.com | not feeling well | tomorrow => <pain;
    appointment | ada@example.com | I'm not feeling well | tomorrow => <pain;
    appointment | ada@example.com | check up | tomorrow => <checkUp;
    Give back rented gear => Which gear?
  `));

describe("in German", () =>
  conversations(
    `
    TISCH | vergiss den Tisch, ich will ein Auto mieten => führe ich nicht aus & Which car?
    AUTO | lieber die Fähre => führe ich nicht aus & Who is travelling?
    Ich bin Ada Novak, PLZ 10115, und brauche einen Termin zur Impfung am Freitag => <jab; & 5. März
    Termin | Ada Novak, 10115 => What is it for?
  `,
    "de-DE",
  ));
