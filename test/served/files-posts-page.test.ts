import { buffer } from "node:stream/consumers";
import { expect } from "vitest";
import { HTML, PDF, PNG } from "../support/sample-files.ts";
import { seriousViolations } from "./accessibility.ts";
import { newVisitor, openSite, PHONE, test } from "./browser.ts";
import { adminOf, openConsole } from "./console-page.ts";
import { client, server } from "./shop.ts";

const ATTACH = "Attach a picture or a PDF";

async function attach({ page, button }, files: Record<string, Uint8Array>) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(ATTACH).click()]);
  const chosen = Object.entries(files).map(([name, bytes]) => ({
    name,
    mimeType: "image/png",
    buffer: Buffer.from(bytes),
  }));
  await chooser.setFiles(chosen);
}

async function saved(page, within, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), within.getByRole("button", { name }).click()]);
  return [download.suggestedFilename(), new Uint8Array(await buffer(await download.createReadStream()))];
}

/** The colour in the middle of the last picture. */
const colourIn = (within) =>
  within
    .locator(".sent-file canvas")
    .last()
    .evaluate((canvas) => {
      const copy = new OffscreenCanvas(1, 1).getContext("2d");
      copy.drawImage(canvas, 0, 0, 1, 1);
      return [...copy.getImageData(0, 0, 1, 1).data];
    });

async function deskOn(chat, device = {}) {
  const desk = await openConsole("admin", device);
  await desk.go(`inbox/open/${(await chat.key()).id}`);
  return desk;
}

test("a customer on a phone sends a photo, an operator answers with a PDF, and erasure takes both", async () => {
  const chat = await openSite(await newVisitor(PHONE), 'data-agent="shop"');
  await attach(chat, { "chair.png": PNG, "page.png": HTML, "huge.png": new Uint8Array(10_000_001) });
  await chat.shows("Only pictures and PDFs can be sent.");
  await chat.shows("It is larger than 10 MB.");
  await chat.button("Send").click();
  await chat.shows("my colleagues can see them");
  for (const name of ["page.png", "huge.png"]) await chat.button(`Remove: ${name}`).click();
  await chat.page.reload();

  const desk = await deskOn(chat);
  await expect.poll(() => colourIn(desk.log)).toEqual([255, 0, 0, 255]);
  expect(await saved(desk.page, desk.log, "chair.png")).toEqual(["chair.png", PNG]);
  await desk.button("Take over").click();
  await attach(desk, { "label.pdf": PDF, "page.png": HTML });
  await desk.shows("Send a JPEG, PNG, GIF or WebP picture, or a PDF.");
  await desk.field.fill("Here is your label.");
  await desk.button("Send").click();
  await desk.log.locator("[data-role=operator]").getByText("label.pdf").waitFor();
  expect(await seriousViolations(desk.page, "html")).toEqual([]);

  const back = await openSite(chat.page.context(), 'data-agent="shop"');
  await back.shows("Here is your label.");
  await expect.poll(() => colourIn(back.widget)).toEqual([255, 0, 0, 255]);
  expect(await saved(back.page, back.widget, "label.pdf")).toEqual(["label.pdf", PDF]);
  expect(await seriousViolations(back.page)).toEqual([]);

  const conversation = adminOf().conversation((await back.key()).id);
  const { files } = await conversation.export();
  expect(files.map(({ base64 }) => new Uint8Array(Buffer.from(base64, "base64")))).toEqual([PNG, PDF]);
  await conversation.erase();
  await desk.shows("It has been erased");
  await expect(conversation.download(files[0].id)).rejects.toMatchObject({ code: "unknown_conversation" });
});

test("the shop asks for a photo of a damaged item, and an operator finds it", async () => {
  const chat = await openSite(await newVisitor(), 'data-agent="shop"');
  await chat.say("the chair from order SO-10000001 arrived broken");
  expect(await chat.say("sam@example.com")).toContain("attach a photo");
  await attach(chat, { "chair.png": PNG });
  await chat.button("Send").click();
  await chat.shows("Black Mesh Chair from order SO-10000001");

  const desk = await deskOn(chat);
  await expect.poll(() => colourIn(desk.log)).toEqual([255, 0, 0, 255]);
  expect(
    (
      await adminOf()
        .conversation((await chat.key()).id)
        .inspect()
    ).owner,
  ).toBe("waiting");
  await adminOf()
    .conversation((await chat.key()).id)
    .close();
});

test("the backend's posts reach the customer and the operator, once", async () => {
  const chat = await openSite(await newVisitor(), 'data-agent="shop"');
  await chat.say("hello");
  const desk = await deskOn(chat);
  const conversation = adminOf().conversation((await chat.key()).id);
  const link = "https://parcel.example/t/12";
  const shipped = { id: "shipped", template: "Your order has shipped: {link}", facts: { link } };
  const offer = {
    id: "offer",
    flow: "order",
    values: { items: [{ product: { id: "brass-lamp", name: "Brass Lamp" }, quantity: 2 }] },
  };
  for (const post of [shipped, shipped, offer, offer]) await conversation.post(post);

  for (const log of [chat.widget, desk.log]) {
    await log.getByText("delivered?").waitFor();
    expect(await log.getByRole("link", { name: link }).count()).toBe(1);
  }
  await chat.say("next Friday");
  expect(await chat.say("kim@example.com")).toContain("$169.00");
});

test("a page's address that is no web address never reaches an operator", async () => {
  const chat = await openSite(await newVisitor(), 'data-agent="shop" data-page="javascript:void(0)"');
  await chat.say("hello");
  const direct = client.resume(await chat.key()).send({ text: "hello", page: { url: "javascript:void(0)" } });
  await expect(direct).rejects.toMatchObject({ code: "invalid_request" });

  const desk = await deskOn(chat);
  await expect.poll(() => desk.said("customer")).toEqual(["hello"]);
  expect(await desk.page.locator(".page-link a").count()).toBe(0);
});

test("the page says what 'this one' is, and the operator sees its address", async () => {
  const chat = await openSite(await newVisitor(), 'data-agent="shop" data-item="brass-lamp"');
  await chat.page.evaluate(() => history.replaceState(null, "", "/lamps/brass?session=secret#top"));
  expect(await chat.say("is this one in stock?")).toMatch(/Brass Lamp.* in stock/);
  await chat.page.evaluate(() => {
    history.pushState(null, "", "/desks/oak");
    document.querySelector("script").dataset.item = "oak-standing-desk";
  });
  expect(await chat.say("how much is this one?")).toContain("$549.00");
  await chat.say("thanks");

  const desk = await deskOn(chat);
  const places = [`${server.url}/lamps/brass brass-lamp`, `${server.url}/desks/oak oak-standing-desk`];
  await expect.poll(() => desk.log.locator(".page-link").allTextContents()).toEqual(places);
  await desk.panel.getByRole("link", { name: `${server.url}/desks/oak` }).waitFor();
});
