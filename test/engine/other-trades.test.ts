import { address, agent, catalog, choice, date, entity, flow, list, money, number, optional, say, text } from "saydo";
import { browse } from "saydo/skills/browse";
import { TestConversation } from "saydo/testing";
import { describe, expect, test } from "vitest";
import { proposing } from "./proposing.ts";

const garments = catalog("garments", {
  items: ["Shirt", "Suit", "Coat"].map((name) => ({ id: name, name, price: money(1_800, "USD") })),
});

const book = flow({
  description: "Book a pickup",
  match: { phrases: ["book", "pickup"] },
  slots: {
    items: list(
      {
        garment: entity(garments),
        quantity: number({ min: 1, countsItem: true }),
        treatment: choice({ wash: ["Wash"], dry: ["Dry cleaning"] }),
      },
      { key: "garment" },
    ),
    address: address(),
    day: date({ future: true, check: (day) => (day === "2027-03-07" ? "Not on Sundays." : undefined) }),
    note: optional(text()),
  },
  *steps({ ask, askField }) {
    for (const entry of yield* ask("items", "What?")) yield* askField(entry, "quantity", "How many?");
    const { region = "" } = yield* ask("address", "Where?");
    yield* ask("day", "When?");
    yield* ask("note", "Any note?");
    return say("Noted for {region}.", { region });
  },
});

const laundry = agent({
  name: "laundry",
  business: "a laundry",
  flows: { book },
  tools: [],
  skills: [browse({ catalog: garments })],
});

const set = (values, quote) => ({
  op: "set",
  target: "",
  values: Object.entries(values).map(([slot, value]) => ({ slot, value })),
  quote,
});

/** The last reply. A model reads each message that `readings` has values for. */
async function replyTo(texts, readings) {
  const models = readings && {
    ...proposing((said) => (readings[said] ? [set(readings[said], said)] : [])),
    answer: null,
  };
  const chat = new TestConversation(laundry, { now: "2027-03-01T09:00Z", ...(models && { models }) });
  for (const said of texts) await chat.say(said);
  return chat.messages.at(-1).text;
}

const OPENING = "book a pickup for 2 suits";
const NOT_SUNDAY = "I can't take Sunday, March 7, 2027. Not on Sundays.";
const HINT = "I need the whole address: street, house number, city and postcode. Where?";

describe("without a model", () => {
  test.each([
    [[OPENING], "Where?"],
    [[OPENING, "48 Alder St"], HINT],
    [[OPENING, "48 Alder St, Portland 97209", "Friday suits me"], "Any note?"],
    [[`${OPENING} on Sunday`], `${NOT_SUNDAY} Where?`],
    [[`${OPENING} on Sunday`, "48 Alder St, Portland 97209"], "When?"],
    [[`${OPENING} on Sunday`, "Monday", "48 Alder St, Portland 97209"], "Any note?"],
    [[`${OPENING}, duvay`], "I've left out “duvay”. Where?"],
    [[`${OPENING} and coats`, "none"], "Okay, 2 × Suit. Where?"],
    [[`${OPENING} and coats`, "0"], "Okay, 2 × Suit. Where?"],
    [[`${OPENING} and a coat`, "make that 0 suits"], "Okay, 1 × Coat. Where?"],
    [[OPENING, "48 Alder St, Portland 97209", "Friday", "nah 5559087766"], expect.not.stringContaining("5,559")],
    [[`${OPENING} and a coat`, "make that 3 suits"], "Okay, 3 × Suit instead. Where?"],
    [["what are your prices?"], expect.stringMatching(/Shirt · \$18.00/)],
    [["how much is a coat?"], expect.stringMatching(/Coat · \$18.00\nIs there anything else/)],
    [[OPENING, "is pickup free?"], expect.stringContaining("I don't have an answer")],
  ])("%j", async (texts, reply) => expect(await replyTo(texts)).toEqual(reply));
});

test.each([{ words: ["coat"] }, { words: ["coat"], exclude: null, filters: null }])(
  "a model may search the catalog with %j",
  (input) => expect(laundry.skills[0].tools[0].input.safeParse(input).success).toBe(true),
);

describe("with a model", () => {
  test("an address may be in Oregon, and an optional slot be declined before it is asked", async () => {
    const said = "my loft is 12 Oak Street, Portland, OR 97205, Friday, nothing to tell the driver";
    const values = { address: "12 Oak Street | | Portland | OR | 97205 | ", day: "Friday", note: "NONE" };
    expect(await replyTo([OPENING, said], { [said]: values })).toMatch(/^Noted for OR\./);
  });

  test("half an address is asked to be completed, and its halves are joined", async () => {
    const readings = {
      "my loft is 48 Alder St": { address: "48 Alder St | | | | | " },
      "downtown Portland, 97209": { address: "48 Alder St | | Portland | | 97209 | " },
    };
    const [first, second] = Object.keys(readings);
    expect(await replyTo([OPENING, first], readings)).toBe(
      "I have “48 Alder St” so far, and need the whole address, with city and postcode. Where?",
    );
    expect(await replyTo([OPENING, first, second], readings)).toBe("Okay, 48 Alder St, Portland 97209. When?");
  });

  test("a list is said back once with its choices, and a day that will not do is refused at once", async () => {
    const said = "chemically, thrice, on the Lord's day";
    const values = { "e1.treatment": "Dry cleaning", "e1.quantity": "3", day: "Sunday" };
    expect(await replyTo([OPENING, said], { [said]: values })).toBe(
      `Okay, 3 × Suit (Dry cleaning). ${NOT_SUNDAY} Where?`,
    );
  });
});
