import { expect } from "vitest";
import { newVisitor, openShop, openSite, test } from "./browser.ts";
import { operatorOf } from "./shop.ts";

const QUESTION = "How was this conversation?";
const THANKS = "Thank you for your rating.";
const cards = (chat) => chat.widget.locator(".rating").allTextContents();

test("a goodbye asks for a rating once, which is given by keyboard and outlives a reload", async () => {
  const visitor = await newVisitor();
  const [chat, otherTab] = [await openShop(visitor), await openShop(visitor)];
  await chat.say("hello");
  expect(await cards(chat)).toEqual([]);
  await chat.say("bye");
  await chat.page.reload();
  await chat.shows(QUESTION);

  await chat.field.focus();
  for (const key of ["Shift+Tab", "Shift+Tab", "Enter"]) await chat.page.keyboard.press(key);
  for (const tab of [chat, otherTab]) await tab.shows(THANKS);
  const chosen = chat.widget.getByRole("button", { name: "4 out of 5 stars", pressed: true });
  expect(await chosen.evaluate((star) => star.matches(":focus"))).toBe(true);

  await chat.page.reload();
  await chosen.waitFor();
  await chat.button("1 out of 5 stars").press("Enter");
  await chat.say("bye");
  expect(await cards(chat)).toEqual([THANKS]);
  expect(await operatorOf(await chat.key()).rating()).toBe(4);

  await chat.button("New conversation").click();
  await chat.button("Start new").click();
  await expect.poll(chat.own).toEqual([]);
  await chat.say("bye");
  expect(await cards(chat)).toEqual([QUESTION]);
});

test("an operator's closing asks for a rating, and one that is not sent can be given again", async () => {
  const chat = await openSite(await newVisitor(), 'data-agent="shop" data-locale="de"');
  await chat.say("Hallo");
  const operator = operatorOf(await chat.key());
  await operator.takeOver();
  await operator.say("Gern geschehen.");
  await chat.shows("admin ist jetzt dabei");
  await operator.close();

  await chat.page.route("**/rating", (route) => route.abort(), { times: 1 });
  await chat.button("2 von 5 Sternen").click();
  await chat.shows("nicht gesendet");
  expect(await operator.rating()).toBeNull();
  await chat.button("5 von 5 Sternen").click();
  await expect.poll(() => cards(chat)).toEqual(["Danke für Ihre Bewertung."]);
  expect(await operator.rating()).toBe(5);
});
