import { expect } from "vitest";
import { chatIn, newVisitor, openShop, openTravel, test } from "./browser.ts";
import { server } from "./shop.ts";

test("a German visitor gets the shop and its agent in German", async () => {
  const chat = await openShop(await newVisitor({ locale: "de-DE" }));
  await chat.shows("Hallo! Ich nenne Ihnen Preise");
  expect(await chat.page.locator("h1").innerText()).toBe("Möbel für einen guten Arbeitstag");
  await chat.button("Ich möchte 2 Stehtische in Eiche bestellen").click();
  await chat.shows("An welchem Tag sollen wir liefern?");
  await chat.say("nächsten Freitag");
  expect(await chat.say("sam@example.com")).toContain("1.098,00");
});

test("the travel page follows the browser too", async () => {
  const chat = await openTravel(await newVisitor({ locale: "de-AT" }));
  await chat.shows("Hallo! Ich zeige Ihre Buchungen");
  expect(await chat.page.locator("html").getAttribute("lang")).toBe("de-AT");
});

test("on a right-to-left page the widget is mirrored, and shows the page's strings", async () => {
  const strings = { title: "تحدث معنا", greeting: "مرحبا! كيف أساعدك؟", send: "إرسال", speakers: { agent: "المساعد" } };
  const page = await (await newVisitor()).newPage();
  await page.goto(`${server.url}/health`);
  await page.setContent(`<!doctype html><html lang="ar" dir="rtl"><meta charset="utf-8"><title>Site</title>
    <script src="/widget.js" data-agent="shop" data-open data-strings='${JSON.stringify(strings)}' async></script>`);
  const chat = chatIn(page);
  await chat.shows(strings.speakers.agent);
  await chat.say("I need a chair");

  const leftOf = async (selector) => (await chat.widget.locator(selector).first().boundingBox()).x;
  expect([await leftOf(".launcher"), await leftOf("dialog")]).toEqual([20, 20]);
  expect(await leftOf("[data-role=customer] .bubble")).toBeLessThan(await leftOf("[data-role=agent] .bubble"));
  expect((await chat.button(strings.send).boundingBox()).x).toBeLessThan(await leftOf("textarea"));
  expect(await chat.field.getAttribute("placeholder")).toBe("Write a message…");
});
