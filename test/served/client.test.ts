import * as fc from "fast-check";
import { backoff, createClient } from "saydo/client";
import { describe, expect, onTestFinished, test } from "vitest";
import { Transcript } from "../../src/client/transcript.ts";
import { openRelay } from "./relay.ts";
import { client, operatorOf, textsOf, UP_TO_SUMMARY } from "./shop.ts";

/** A conversation that is followed through a relay, and can also be reached directly. */
async function follow(options) {
  const direct = await client.start({ agent: "shop" });
  const relay = await openRelay();
  const live = createClient(relay).resume(direct.key).connect(options);
  onTestFinished(() => live.close());
  await expect.poll(() => live.state.status).toBe("live");
  const reaches = (seq) => expect.poll(() => live.state.messages.length).toBe(seq);
  return { direct, relay, live, reaches };
}

describe("over HTTP", () => {
  const written = async ({ key }) => (await operatorOf(key).ledger()).filter(({ writes }) => writes);

  test("a yes that was sent before the new summary came buys nothing", async () => {
    const conversation = await client.start({ agent: "shop" });
    for (const text of UP_TO_SUMMARY) await conversation.send({ text });
    // Another tab, so that the change is certain to be answered first.
    await client.resume(conversation.key).send({ text: "make it 40" });

    await conversation.send({ text: "yes" });
    expect(await written(conversation)).toEqual([]);
    await conversation.send({ text: "yes" });
    expect(await written(conversation)).toHaveLength(1);
  });

  test("a resumed conversation has seen its history", async () => {
    const first = await client.start({ agent: "shop" });
    for (const text of UP_TO_SUMMARY) await first.send({ text });
    const resumed = client.resume(first.key);
    await resumed.history();
    await resumed.send({ text: "yes" });
    expect(await written(resumed)).toHaveLength(1);
  });
});

describe("a live conversation", () => {
  test("catches up on what it missed, and on no more", async () => {
    const { direct, relay, live, reaches } = await follow();
    expect(await live.send({ text: "hello" })).toMatchObject({ seq: 1, role: "customer" });
    await reaches(2);

    relay.cut();
    await expect.poll(() => live.state.status).toBe("offline");
    const operator = operatorOf(direct.key);
    await operator.takeOver();
    await operator.say("Are you still there?");
    relay.mend();

    await expect.poll(() => live.state).toEqual({ status: "live", ...(await direct.history()) });
    expect(live.state.owner).toBe("operator");
    expect(relay.handshakes).toEqual(["/socket?after=0", "/socket?after=2"]);
  });

  test("sends what was written offline, in order", async () => {
    const { relay, live, reaches } = await follow();
    relay.cut();
    const sent = UP_TO_SUMMARY.map((text) => live.send({ text }));
    await expect.poll(() => live.state.status).toBe("offline");
    relay.mend();

    await Promise.all(sent);
    await reaches(6);
    expect(textsOf(live.state.messages, "customer")).toEqual(UP_TO_SUMMARY);
    expect(live.state.messages.at(-1).text).toContain("$1,098.00");
  });

  test("does not double a message whose acknowledgement was lost", async () => {
    const { direct, relay, live, reaches } = await follow();
    relay.deafen();
    const sent = live.send({ id: "once", text: "hello" });
    await expect.poll(async () => (await direct.history()).messages.length).toBe(2);
    relay.cut();
    relay.mend();

    expect(await live.send({ id: "once", text: "hello" })).toEqual(await sent);
    await live.send({ text: "thanks" });
    await reaches(4);
    expect(textsOf(live.state.messages, "customer")).toEqual(["hello", "thanks"]);
  });

  test("keeps a quiet socket alive, and replaces one that has gone silent", async () => {
    const { direct, relay, reaches } = await follow({ heartbeatMs: 20, timeoutMs: 3_000 });
    await expect.poll(() => relay.chunksSent).toBeGreaterThan(5);
    const handshakes = relay.handshakes.length;

    relay.deafen();
    await direct.send({ text: "hello" });
    await reaches(2);
    expect(relay.handshakes.length).toBeGreaterThan(handshakes);
  });

  test("a yes written offline does not agree to a summary that came later", async () => {
    const { direct, relay, live, reaches } = await follow();
    for (const text of UP_TO_SUMMARY) await direct.send({ text });
    await reaches(6);

    relay.cut();
    const yes = live.send({ text: "yes" });
    await direct.send({ text: "make it 30" });
    relay.mend();

    await yes;
    await reaches(10);
    expect(live.state.messages.at(-1).consent).toBeDefined();
    expect(await operatorOf(direct.key).orders()).toEqual([]);
  });

  test("presses a button", async () => {
    const { direct, live, reaches } = await follow();
    for (const text of UP_TO_SUMMARY) await direct.send({ text });
    await reaches(6);
    await live.send({ button: live.state.messages.at(-1).buttons[0].id });
    await reaches(8);
    expect(await operatorOf(direct.key).orders()).toMatchObject([{ ok: true }]);
  });

  test("rejects a refused message with the problem's code, and goes on", async () => {
    const { live } = await follow();
    await expect(live.send({ button: "9.9" })).rejects.toMatchObject({ code: "unknown_button" });
    const [first, blank, last] = await Promise.allSettled(["hello", " ", "thanks"].map((text) => live.send({ text })));
    expect([first.value.text, blank.reason.code, last.value.text]).toEqual(["hello", "invalid_request", "thanks"]);
  });

  test("closes for good when its token is refused", async () => {
    const { key } = await client.start({ agent: "shop" });
    const live = client.resume({ ...key, token: "outdated" }).connect();
    await expect(live.send({ text: "hello" })).rejects.toMatchObject({ code: "unauthorized", status: 401 });
    expect(live.state).toMatchObject({ status: "closed", error: { code: "unauthorized" } });
  });

  test("rejects what is still waiting when it is closed", async () => {
    const { relay, live } = await follow();
    relay.cut();
    const sent = live.send({ text: "hello" });
    live.close();
    await expect(sent).rejects.toMatchObject({ code: "closed" });
  });
});

test("a rating replaces the one before, and one off the scale is refused", async () => {
  const conversation = await client.start({ agent: "shop" });
  for (const score of [2, 5]) expect(await conversation.rate(score)).toEqual({ score });
  await expect(conversation.rate(6)).rejects.toMatchObject({ code: "invalid_request" });
  expect(await operatorOf(conversation.key).rating()).toBe(5);
});

test("a request's error says whether to try again", async () => {
  await expect(client.start({ agent: "nobody" })).rejects.toMatchObject({ code: "unknown_agent", isTemporary: false });
  const relay = await openRelay();
  relay.cut();
  const started = createClient(relay).start({ agent: "shop" });
  await expect(started).rejects.toMatchObject({ code: "unreachable", isTemporary: true });
  expect(() => createClient({ url: "localhost:8787" })).toThrow("no server address");
});

test("a transcript holds the gapless start of whatever has arrived, in order and once", async () => {
  const frames = fc.array(fc.array(fc.integer({ min: 1, max: 8 })));
  const property = fc.property(frames, (frames) => {
    const transcript = new Transcript();
    const added = frames.flatMap((frame) => transcript.add(frame.map((seq) => ({ seq }))));
    expect(transcript.messages).toEqual(added);
    expect(added).toEqual(added.map((_, index) => ({ seq: index + 1 })));
    expect(frames.flat()).not.toContain(added.length + 1);
  });
  await fc.assert(property, { seed: 1 });
});

test("the wait between attempts grows, varies and has a ceiling", () => {
  const waits = (failures) => Array.from({ length: 50 }, () => backoff(failures));
  expect(Math.max(...waits(1))).toBeLessThan(Math.min(...waits(3)));
  expect(new Set(waits(1)).size).toBeGreaterThan(1);
  expect(Math.max(...waits(5_000))).toBeLessThanOrEqual(15_000);
});
