import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished } from "vitest";
import { compile, text } from "../surfaces/blocks.ts";
import { chatIn, mockSocket, newVisitor, test } from "./browser.ts";
import { server } from "./shop.ts";
import { startWorker } from "./worker.ts";

/** A site on a port of its own, which embeds the widget from the server that `open` is given. */
async function startSite() {
  let page = "";
  const site = createServer((_, response) => response.setHeader("content-type", "text/html").end(page));
  await once(site.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void site.close());
  const origin = `http://127.0.0.1:${site.address().port}`;

  async function open({ url }, visitor) {
    page = `<!doctype html><title>Site</title><script src="${url}/widget.js" data-agent="shop" data-open></script>`;
    const tab = await (visitor ?? (await newVisitor())).newPage();
    await tab.goto(origin);
    return chatIn(tab);
  }
  return { origin, open };
}

async function startServerAllowing(origin) {
  const { access, remove } = await startWorker({ SITE: origin }, "test/served/embedded-worker.ts");
  onTestFinished(remove);
  return access;
}

test("a site whose origin is listed can chat, reload, rate and draw a surface", async () => {
  const site = await startSite();
  const access = await startServerAllowing(site.origin);
  const chat = await site.open(access);
  expect(await chat.say("How much is the oak standing desk?")).toContain("$549.00");
  await chat.say("bye");
  await chat.page.reload();
  await chat.button("5 out of 5 stars").click();
  await chat.shows("Thank you for your rating.");

  const visitor = await newVisitor();
  const socket = await mockSocket(visitor);
  const other = await site.open(access, visitor);
  await other.type("show me");
  await socket.acknowledge();
  await socket.reply({ text: "Here you are.", ui: compile([text("Rome")]) });
  await other.widget.locator("saydo-surface").getByText("Rome").waitFor();
});

test("a site whose origin is not listed gets no conversation, and keeps the message", async () => {
  const site = await startSite();
  const chat = await site.open(server);
  await chat.type("hello");
  await chat.shows("No connection");
  expect(await chat.key()).toBeNull();
  expect(await chat.own()).toEqual(["hello"]);

  const refusal = await fetch(`${server.url}/v1/conversations`, { method: "POST", headers: { origin: site.origin } });
  expect(await refusal.json()).toMatchObject({ code: "forbidden_origin" });
});
