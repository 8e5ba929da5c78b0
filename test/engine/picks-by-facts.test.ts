import { describe } from "vitest";
import { conversations } from "./trades.ts";

describe("several", () =>
  conversations(`
    give back | all but the mat => <Camping Lamp, Tent, Kayak>
    give back | everything except the tent and the kayak => <Yoga Mat, Camping Lamp>
    I want to give back everything apart from the kayak => <Yoga Mat, Camping Lamp, Tent>
    give back the tent and the lamp => <Camping Lamp, Tent>
    give back | the green ones => Which gear? 1. Yoga Mat 2. Tent [
    give back | all the green stuff => <Yoga Mat, Tent>
    give back | the cheapest => <Yoga Mat>
    give back | the tent, I'm keeping the kayak => Which gear?
    give back | the lamp but not the tent => <Camping Lamp>
    give back | 1 and 3 => <Yoga Mat, Tent>
    give back | the first two => <Yoga Mat, Camping Lamp>
    GEAR | only the lamp => <Camping Lamp>
    GEAR | just the tent and the mat => <Yoga Mat, Tent>
    GEAR | not the kayak => <Yoga Mat, Camping Lamp, Tent>
    GEAR | actually I'll keep the tent => haven't gone ahead & <Yoga Mat, Camping Lamp, Tent, Kayak>
    GEAR | leave out the mat => <Camping Lamp, Tent, Kayak>
    give back the tent | and the kayak too => <Tent, Kayak>
    give back the tent | the kayak instead => <Kayak>
    give back | the last two => <Tent, Kayak>
    give back | everything but the last one => <Yoga Mat, Camping Lamp, Tent>
    give back | everything under $10 => <Yoga Mat, Camping Lamp>
    give back | not the kayak, the tent => <Tent>
    give back the tent and the lamp | the kayak instead of the tent => <Camping Lamp, Kayak>
    GEAR | take the mat off => <Camping Lamp, Tent, Kayak>
    GEAR | just remove the mat => <Camping Lamp, Tent, Kayak>
    GEAR | is the tent damaged? => <Yoga Mat, Camping Lamp, Tent, Kayak>
    GEAR | I just love the tent => <Yoga Mat, Camping Lamp, Tent, Kayak>
    GEAR | remove everything but the tent => <Tent>
  `));

describe("one", () =>
  conversations(`
    rent | over $70 => <Volvo Estate>
    rent | the cheapest => <Fiat Panda>
    I want to rent the cheapest automatic => <VW Golf>
    rent | the white automatic => <Volvo Estate>
    rent | a white one => Skoda & Volvo & Which car?
    rent | the $55 one => <Skoda Octavia>
    rent | anything but manual => Golf & Volvo & Which car?
    rent | something under $40 => <Fiat Panda>
    rent | the black one, or else the blue one => <VW Golf>
    rent | red if you have it, otherwise blue => <Fiat Panda>
    rent | a red automatic, or else a white manual => <Skoda Octavia>
    rent | I had the Golf last time and hated it => Do you mean VW Golf?
    rent | I can't drive manual => Which car?
    rent | the Volvo | yes if it is cheap => <Volvo Estate> & left out “if it is cheap”
    CAR | actually the red one => <Fiat Panda>
    CAR | make it the most expensive one => <Volvo Estate>
    CAR | my brother has a Volvo => <VW Golf>
    rent | an automatic under $50 => <VW Golf>
    rent | any colour but white => Fiat & Golf & Which car?
    rent | not the cheapest => Which car?
    rent | the second cheapest => Which car?
    CAR | not the Golf => Which car?
    CAR | the cheapest instead => <Fiat Panda>
  `));

describe("in German", () =>
  conversations(
    `
    zurückgeben | alles außer der Matte => <Camping Lamp, Tent, Kayak>
    ich möchte das Zelt und die Lampe zurückgeben => <Camping Lamp, Tent>
    ZEUG | nur die Lampe => <Camping Lamp>
    ZEUG | das Kajak doch nicht => <Yoga Mat, Camping Lamp, Tent>
    mieten | den günstigsten => <Fiat Panda>
    mieten | den Tesla, sonst den Golf => <VW Golf>
  `,
    "de-DE",
  ));
