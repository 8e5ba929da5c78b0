import { sign } from "hono/jwt";
import { expect } from "vitest";
import { newVisitor, openShop, openSite, test } from "./browser.ts";
import { client, server, UP_TO_SUMMARY } from "./shop.ts";

const [FIRST, SECOND, THIRD] = UP_TO_SUMMARY;

async function expectOnce(chat, texts) {
  await expect.poll(chat.stored).toEqual(texts);
  await expect.poll(chat.own).toEqual(texts);
}

test("asks the server for nothing until the customer sends something", async () => {
  const visitor = await newVisitor();
  const calls = [];
  visitor.on("request", (request) => calls.push(new URL(request.url()).pathname));
  const chat = await openShop(visitor);
  await chat.field.fill("hello");
  await chat.page.waitForLoadState("networkidle");
  expect(calls.filter((path) => path.startsWith("/v1"))).toEqual([]);
  await chat.button("Where is my order?").click();
  await chat.shows("email address");
  expect(calls.filter((path) => path.startsWith("/v1"))).toEqual(["/v1/conversations"]);
});

test("goes on after a reload", async () => {
  const chat = await openShop();
  await chat.say(FIRST);
  await chat.type(SECOND);
  await chat.page.reload();
  await chat.shows("email address");
  expect(await chat.say(THIRD)).toContain("$1,098.00");
  await expectOnce(chat, UP_TO_SUMMARY);
});

test("two tabs share one conversation, and leave it together", async () => {
  const visitor = await newVisitor();
  const [one, other] = [await openShop(visitor), await openShop(visitor)];
  await one.say(FIRST);
  await other.shows("delivered?");
  await other.say(SECOND);
  await one.shows("email address");
  for (const tab of [one, other]) await expectOnce(tab, [FIRST, SECOND]);

  await one.button("New conversation").click();
  await one.button("Start new").click();
  await expect.poll(other.own).toEqual([]);
  await other.say("hello");
  await expectOnce(one, ["hello"]);
});

test("two tabs that both start offline end up in one conversation", async () => {
  const visitor = await newVisitor();
  const [one, other] = [await openShop(visitor), await openShop(visitor)];
  await other.field.waitFor();
  await visitor.setOffline(true);
  await one.type(FIRST);
  await other.type(SECOND);
  await one.shows("No connection");
  await visitor.setOffline(false);
  for (const tab of [one, other]) {
    await tab.shows("email address");
    await expectOnce(tab, [FIRST, SECOND]);
  }
});

test("what is written offline is sent once, even if its tab is closed first", async () => {
  const visitor = await newVisitor();
  const chat = await openShop(visitor);
  await chat.say(FIRST);
  await visitor.setOffline(true);
  await chat.shows("No connection");
  await chat.type(SECOND);
  await chat.shows("Waiting for a connection");
  expect(await chat.stored()).toEqual([FIRST]);
  await visitor.setOffline(false);
  await chat.shows("email address");

  await visitor.setOffline(true);
  await chat.shows("No connection");
  await chat.type(THIRD);
  await chat.page.close();
  await visitor.setOffline(false);
  const later = await openShop(visitor);
  await later.shows("$1,098.00");
  await expectOnce(later, UP_TO_SUMMARY);
});

test("moves to a new conversation when the server no longer knows its own", async () => {
  const visitor = await newVisitor();
  const chat = await openShop(visitor);
  await chat.say("hello");
  await visitor.setOffline(true);
  await chat.shows("No connection");
  await chat.type(FIRST);
  await chat.page.evaluate(() => {
    const [name, key] = Object.entries(localStorage).find(([name]) => name.endsWith(" key"));
    localStorage.setItem(name, JSON.stringify({ ...JSON.parse(key), token: "outdated" }));
  });
  await chat.page.close();
  await visitor.setOffline(false);

  const later = await openShop(visitor);
  await later.shows("no longer available");
  await later.shows("delivered?");
  await expectOnce(later, [FIRST]);
});

test("a refused message can be tried again or deleted", async () => {
  const chat = await openShop();
  await chat.page.route("**/v1/conversations", (route) => route.continue({ postData: '{"agent":"nobody"}' }));
  await chat.type("never mind");
  await chat.button("Delete").click();
  await chat.type(FIRST);
  await chat.shows("Not sent");
  await chat.page.unrouteAll();
  await chat.button("Try again").click();
  await chat.shows("delivered?");
  await expectOnce(chat, [FIRST]);
});

test("a socket that the page closes ends with a complete handshake", async () => {
  const { page } = await openShop();
  const { key } = await client.start({ agent: "shop" });
  const wasClean = await page.evaluate(({ id, token }) => {
    const url = `ws://${location.host}/v1/conversations/${id}/socket`;
    const socket = new WebSocket(url, ["saydo.v1", `bearer.${token}`]);
    socket.onmessage = () => socket.close();
    return new Promise((resolve) => socket.addEventListener("close", (event) => resolve(event.wasClean)));
  }, key);
  expect(wasClean).toBe(true);
});

test("works where storage is blocked", async () => {
  const visitor = await newVisitor();
  await visitor.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { get });
  });
  const chat = await openShop(visitor);
  await chat.say(FIRST);
  expect(await chat.say(SECOND)).toContain("email address");
});

test("a conversation stays with the customer who was signed in", async () => {
  const visitor = await newVisitor();
  async function signedIn(sub, lifetime) {
    const token = await sign({ sub, exp: Math.floor(Date.now() / 1_000) + lifetime }, server.identitySecret);
    return openSite(visitor, `data-agent="shop" data-identity="${token}"`);
  }
  expect(await (await signedIn("demo-customer", 600)).say("Where is my order?")).toContain("SO-10000001");
  await (await signedIn("demo-customer", 900)).shows("SO-10000001");

  const next = await signedIn("someone-else", 600);
  await next.field.waitFor();
  expect(await next.key()).toBeNull();
  await next.say("hello");
  await expectOnce(next, ["hello"]);
});
