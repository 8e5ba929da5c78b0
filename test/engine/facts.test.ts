// biome-ignore-all lint/correctness/useYield: a flow may end without taking a step
import { money, plural, say, text, times } from "saydo";
import { describe, expect, test } from "vitest";
import { TOMORROW, TWO_LAMPS } from "../support/depot.ts";
import { priceOf } from "../support/tools.ts";
import { begin, Chat } from "./chat.ts";

describe("a fact formats itself", () => {
  async function shown(fact, locale = "en-US") {
    const steps = function* () {
      return say("<{fact}>", { fact });
    };
    const chat = await begin(steps, { locale });
    return /<(.*)>/.exec(chat.reply.text)?.[1].replace(/\s/g, " ");
  }

  test.each([
    [money(109_800, "USD"), "$1,098.00"],
    [money(5, "USD"), "$0.05"],
    [money(1_200, "JPY"), "¥1,200"],
    [money(Number.MAX_SAFE_INTEGER, "USD"), "$90,071,992,547,409.91"],
    [12_345, "12,345"],
    [0, "0"],
    [TOMORROW, "Tuesday, March 5, 2041"],
    ["18:30", "6:30 PM"],
    [`${TOMORROW}T18:30`, "Tuesday, March 5, 2041 at 6:30 PM"],
    [["oak", "elm", money(100, "USD")], "oak, elm, and $1.00"],
    [plural(1, "{count} desk", "{count} desks"), "1 desk"],
    [plural(3, "{count} desk", "{count} desks"), "3 desks"],
  ])("%j as %s", async (fact, expected) => {
    expect(await shown(fact)).toBe(expected);
  });

  test("in the customer's locale", async () => {
    expect(await shown(TOMORROW, "en-GB")).toMatch(/^Tuesday,? 5 March 2041$/);
  });

  test("and braces in a customer's words stay text", async () => {
    const steps = function* ({ ask }) {
      return say("Noted {remark} at {fee}.", { remark: yield* ask("remark", "Any remark?"), fee: money(500, "USD") });
    };
    const chat = await begin(steps, { slots: { remark: text() } });
    expect(await chat.tell("{fee} $& off")).toContain("Noted {fee} $& off at $5.00.");
  });
});

describe("a receipt", () => {
  test("marks each figure in the text, with where it came from", async () => {
    const chat = new Chat();
    const { text, receipts } = await chat.say(TWO_LAMPS);
    expect(receipts).toMatchObject([
      { fact: "quantity", text: "2", source: "customer" },
      { fact: "total", text: "$80.00", source: "tool", action: "priceOf" },
      { fact: "day", source: "customer" },
    ]);
    for (const { start, end, text: figure } of receipts) expect(text.slice(start, end)).toBe(figure);
    expect(chat.inspect().ledger.find(({ call }) => call === receipts[1].call)?.result.total.minor).toBe(8_000);
  });

  test("points at the write for its outcome", async () => {
    const chat = new Chat();
    await chat.tell(TWO_LAMPS, "yes");
    const { call } = chat.inspect().ledger.at(-1);
    expect(chat.reply.receipts).toMatchObject([{ text: "W-1001", source: "tool", action: "placeOrder", call }]);
  });

  test("does not credit a tool with what the flow worked out", async () => {
    const chat = await begin(function* ({ lookup }) {
      const { total } = yield* lookup(priceOf, { id: "lamp", quantity: 1 });
      return say("Three cost {sum}.", { sum: times(total, 3) });
    });
    expect(chat.reply.receipts).toMatchObject([{ text: "$120.00", source: "flow" }]);
  });
});
