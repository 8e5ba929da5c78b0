import { type Browser, chromium } from "playwright-core";
import { test as anyTest, expect, inject, onTestFinished } from "vitest";
import { client, server, textsOf } from "./shop.ts";

const endpoint = inject("browser");
export const test = anyTest.skipIf(!endpoint);
export const PHONE = { viewport: { width: 375, height: 700 }, isMobile: true, hasTouch: true };

let connected: Promise<Browser> | undefined;

/** A browser profile of its own. An uncaught error or a breach of the security policy in any page fails the test. */
export async function newVisitor(options) {
  connected ??= chromium.connect(endpoint);
  const defaults = { viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" };
  const context = await (await connected).newContext({ ...defaults, ...options });
  context.setDefaultTimeout(45_000);
  const errors = [];
  context.on("weberror", (failure) => errors.push(failure.error()));
  await context.addInitScript(() =>
    addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI, sourceFile }) =>
      reportError(new Error(`${violatedDirective} refused ${blockedURI} in ${sourceFile}`)),
    ),
  );
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  return context;
}

/** Opens the shop's page in a new tab. */
export async function openShop(visitor, { url } = server) {
  const page = await (visitor ?? (await newVisitor())).newPage();
  await page.goto(url);
  return chatIn(page);
}

/** Opens the travel demo in a new tab. */
export const openTravel = (visitor) => openShop(visitor, { url: `${server.url}/travel` });

/** Opens a page of the server's origin that has strict security rules, loud styles, and the widget. */
export async function openSite(visitor, attributes, { url } = server) {
  const page = await visitor.newPage();
  await page.goto(`${url}/health`);
  await page.setContent(`<!doctype html><title>Site</title><meta name="viewport" content="width=device-width">
    <meta http-equiv="content-security-policy" content="default-src 'self'; style-src 'nonce-a'">
    <style nonce="a">* { color: red !important; font-size: 40px !important; letter-spacing: 9px }</style>
    <script src="/widget.js" data-open ${attributes} async></script>`);
  return chatIn(page);
}

/** Lets a test speak in the server's place on the socket that carries the visitor's first message. */
export async function mockSocket(visitor) {
  const opened = Promise.withResolvers();
  const sent = [];
  await visitor.routeWebSocket("**/socket*", (socket) => {
    socket.send(JSON.stringify({ type: "ready", seq: 0, owner: "agent" }));
    socket.onMessage((frame) => {
      if (frame === "ping") return socket.send("pong");
      sent.push(JSON.parse(frame));
      opened.resolve({ socket, first: sent[0] });
    });
  });
  let seq = 0;
  const push = async (frame) => (await opened.promise).socket.send(JSON.stringify(frame));
  const store = (message) =>
    push({ type: "messages", owner: "agent", messages: [{ seq: ++seq, at: 0, receipts: [], ...message }] });
  return {
    sent,
    push,
    acknowledge: async () => store({ role: "customer", ...(await opened.promise).first }),
    reply: (message) => store({ role: "agent", ...message }),
    drop: async () => (await opened.promise).socket.close(),
  };
}

export function chatIn(page) {
  const widget = page.locator("saydo-chat");
  const field = widget.getByRole("textbox");
  const replies = widget.locator("[data-role=agent]");

  async function type(text) {
    await field.fill(text);
    await field.press("Enter");
  }

  /** Resolves with the text of the reply to what `act` sends. */
  async function replyTo(act) {
    await field.waitFor();
    const next = replies.nth(await replies.count());
    await act();
    return next.innerText();
  }

  const key = () =>
    page.evaluate(() => JSON.parse(Object.entries(localStorage).find(([name]) => name.endsWith(" key"))?.[1] ?? null));

  return {
    page,
    widget,
    field,
    key,
    type,
    button: (name) => widget.getByRole("button", { name, exact: true }),
    shows: (text) => widget.getByText(text).last().waitFor(),
    own: () => widget.locator("[data-role=customer] .bubble").allTextContents(),
    stored: async () => textsOf((await client.resume(await key()).history()).messages, "customer"),
    replyTo,
    say: (text) => replyTo(() => type(text)),
  };
}
