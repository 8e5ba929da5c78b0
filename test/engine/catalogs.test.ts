import { catalog } from "saydo";
import { describe, expect, test, vi } from "vitest";
import { BIKES, rental } from "./rental.ts";

function stored(items) {
  const list = vi.fn(async (_, limit) => items.slice(0, limit));
  const catalogs = { get: async () => items, search: async () => items, list };
  return { list, chat: rental({ bikes: catalog("bikes"), catalogs }) };
}

describe("an empty catalog", () => {
  test.each([[["rent a city bike"]], [["rent", "city bike"]], [["rent", "what are the options?"]]])(
    "is a named fault: %j",
    async (texts) => {
      const { chat } = stored([]);
      await chat.tell(...texts);
      expect(chat.faults).toEqual([{ code: "catalog_empty", message: expect.stringMatching(/"bikes".*saydo import/) }]);
    },
  );

  test("is not looked for in ordinary turns, and an unknown name is no fault", async () => {
    const { chat, list } = stored(BIKES);
    expect(await chat.tell("rent", "city bike", "tomorrow", "small", "yes", "rent a cargo bike")).toContain(
      "Which day?",
    );
    expect(list).not.toHaveBeenCalled();
    await chat.tell("start over", "a unicycle");
    expect(chat.faults).toEqual([]);
  });
});

describe("asked for the options", () => {
  test.each(["What are the options?", "which ones do you have?", "what have you got"])(
    "%j lists a page",
    async (text) => {
      const { chat } = stored(BIKES);
      expect(await chat.tell("rent", text)).toMatch(
        /1\. City Bike.*6\. Racing Bike\nSay "more" for further options\.$/s,
      );
      expect(await chat.tell("show more")).toContain("1. Touring Bike");
      await chat.say("1");
      expect(chat.state.collected.bike.id).toBe("touring");
    },
  );

  test("in German too", async () => {
    expect(await rental({ changes: { locale: "de-DE" } }).tell("mieten", "Welche gibt es?")).toContain("1. City Bike");
  });

  test("a choice is listed again, with no apology", async () => {
    const reply = await rental().tell("rent a city bike tomorrow", "what are my options?");
    expect(reply).toMatch(/^Which size\?\s+1\. Small\n2\. Large$/);
  });

  test("a single item is named, and not chosen", async () => {
    const { chat } = stored(BIKES.slice(0, 1));
    expect(await chat.tell("rent", "what are the options?")).toMatch(/^All I have is City Bike\.\s+Which bike\?$/);
  });

  test("a large catalog is not listed", async () => {
    const { chat } = stored(Array.from({ length: 31 }, (_, n) => ({ id: `${n}`, name: `Model ${n}` })));
    expect(await chat.tell("rent", "what are the options?")).toMatch(/Tell me a name, or part of it.*Which bike\?/s);
  });

  test("a question for a day lists no bikes", async () => {
    expect(await rental().tell("rent a city bike", "what are the options?")).not.toMatch(/Bike|Tell me a name/);
  });
});
