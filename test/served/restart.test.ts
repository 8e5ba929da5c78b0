import { createClient } from "saydo/client";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "./server.ts";
import { expectOneOrder, textsOf, UP_TO_SUMMARY } from "./shop.ts";

test("conversations, tokens and orders survive a restart", async () => {
  const { access, start, stop, remove } = await startServer();
  onTestFinished(remove);
  const client = createClient(access);

  async function summarised() {
    const conversation = await client.start({ agent: "shop" });
    for (const text of [...UP_TO_SUMMARY, "make it 3"]) await conversation.send({ text });
    return conversation;
  }
  const [ordered, undecided] = [await summarised(), await summarised()];
  const placed = await ordered.send({ id: "yes", text: "yes" });
  const before = await ordered.history();
  const live = undecided.connect();
  onTestFinished(() => live.close());
  await expect.poll(() => live.state.status).toBe("live");

  await stop();
  await expect.poll(() => live.state.status).toBe("offline");
  const stored = live.send({ text: "yes" });
  await start();

  expect(await ordered.history()).toEqual(before);
  expect(await ordered.send({ id: "yes", text: "yes" })).toEqual(placed);
  await expectOneOrder(ordered.key, access);
  const [number] = /SO-\d+/.exec(placed.messages.at(-1).text);
  const returning = await client.start({ agent: "shop" });
  await returning.send({ text: `Where is my order ${number}?` });
  expect((await returning.send({ text: "sam@example.com" })).messages.at(-1).text).toContain("Oak Standing Desk");

  await stored;
  await expect.poll(() => textsOf(live.state.messages, "agent").at(-1)).toContain("is placed");
  await expectOneOrder(undecided.key, access);
});
