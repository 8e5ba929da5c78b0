import { expect } from "vitest";
import { hasFocus, seriousViolations } from "./accessibility.ts";
import { newVisitor, openShop, PHONE, test } from "./browser.ts";
import { operatorOf, UP_TO_SUMMARY } from "./shop.ts";

test.each(["light", "dark"])("axe finds no serious violation in %s", async (colorScheme) => {
  const visitor = await newVisitor({ colorScheme });
  const chat = await openShop(visitor);
  await chat.field.waitFor();
  expect(await seriousViolations(chat.page, "html")).toEqual([]);

  for (const text of ["How much is delivery?", "bye", "I need desks"]) await chat.say(text);
  await chat.button("5 out of 5 stars").waitFor();
  expect(await seriousViolations(chat.page)).toEqual([]);

  for (const text of ["the first one", "2", ...UP_TO_SUMMARY.slice(1)]) await chat.say(text);
  await chat.widget.getByRole("button", { name: "$" }).last().click();
  expect(await seriousViolations(chat.page)).toEqual([]);

  const operator = operatorOf(await chat.key());
  await operator.takeOver();
  await operator.say("Alex here.");
  await chat.shows("Alex here.");
  await visitor.setOffline(true);
  await chat.type("Hello Alex");
  await chat.shows("No connection");
  await chat.button("New conversation").click();
  expect(await seriousViolations(chat.page)).toEqual([]);
});

test("an order can be placed by keyboard alone", async () => {
  const chat = await openShop();
  const { keyboard } = chat.page;
  await chat.field.waitFor();
  expect(await hasFocus(chat.field)).toBe(false);
  await chat.field.press("Escape");
  await expect.poll(() => hasFocus(chat.button("Open chat"))).toBe(true);
  await keyboard.press("Enter");
  await expect.poll(() => hasFocus(chat.field)).toBe(true);
  for (const text of UP_TO_SUMMARY) await chat.say(text);

  for (const key of ["Shift+Tab", "Shift+Tab", "Shift+Tab", "Space"]) await keyboard.press(key);
  await chat.shows("what you told us");
  for (const key of ["Tab", "Enter"]) await keyboard.press(key);
  await chat.shows("is placed");
  expect(await hasFocus(chat.field)).toBe(true);
});

test("on a phone it starts closed, and opens as a modal over the whole screen", async () => {
  const chat = await openShop(await newVisitor(PHONE));
  await chat.button("Open chat").waitFor();
  expect(await chat.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await chat.button("Open chat").tap();
  const dialog = chat.widget.getByRole("dialog");
  expect(await dialog.boundingBox()).toEqual({ x: 0, y: 0, ...PHONE.viewport });
  expect(await dialog.evaluate((element) => element.matches(":modal"))).toBe(true);

  await chat.say("x".repeat(600));
  await chat.say("Book a showroom visit");
  const overflow = () =>
    chat.widget.getByRole("log").evaluate((log) => ({
      right: log.scrollWidth - log.clientWidth,
      below: Math.floor(Math.abs(log.scrollHeight - log.clientHeight - log.scrollTop)),
    }));
  await expect.poll(overflow).toEqual({ right: 0, below: 0 });
  expect(await seriousViolations(chat.page)).toEqual([]);
});
