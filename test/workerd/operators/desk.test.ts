import { describe, expect, test } from "vitest";
import { MINUTE } from "../../support/depot.ts";
import { until } from "../../support/until.ts";
import { world } from "../../support/world.ts";
import { Chat, expectProblem, passTime, request } from "../harness/chat.ts";
import { Socket } from "../harness/socket.ts";
import { as, hire, lineOf } from "./operator.ts";

async function deskOf(name: string, { id }: Chat) {
  const operator = as(await hire(name));
  return (path: string, body = {}) => operator(`/conversations/${id}/${path}`, body);
}

describe("two operators", () => {
  test("cannot both take a conversation, and only its holder speaks or lets go", async () => {
    const { chat } = await Chat.atSummary();
    const desks = { Ada: await deskOf("Ada", chat), Bo: await deskOf("Bo", chat) };
    const taken = await Promise.all([desks.Ada("takeover"), desks.Bo("takeover")]);
    expect(taken.map(({ status }) => status).sort()).toEqual([200, 409]);

    const { operator } = await chat.inspect();
    const [holder, other] = operator === "Ada" ? [desks.Ada, desks.Bo] : [desks.Bo, desks.Ada];
    for (const path of ["takeover", "messages", "handback", "close"]) {
      const refused = await other(path, { id: "1", text: "Hello" });
      expectProblem(refused, 409, "conflict");
      expect(refused.body.detail).toContain(operator);
    }
    await holder("messages", { id: "1", text: "Hello" });
    expect(await chat.last()).toMatchObject({ role: "operator", name: operator });
    expectProblem(await other("messages", { id: "1", text: "Me too" }), 409, "conflict");
    expect((await holder("handback")).body).toMatchObject({ owner: "agent", operator: null });
  });

  test.each(["/handback", "/close"])("the admin may %s for another, but not speak for them", async (path) => {
    const { chat } = await Chat.atSummary();
    await (await deskOf("Ada", chat))("takeover");
    expectProblem(await chat.operator("/messages", { id: "1", text: "Hello" }), 409, "conflict");
    expect((await chat.operator(path, {})).body.owner).toBe("agent");
  });
});

describe("closing", () => {
  test("resumes nothing and asks for a rating, and the customer's next message reopens", async () => {
    const { chat } = await Chat.atSummary();
    await chat.takeOver();
    expect((await chat.operator("/close", {})).body).toMatchObject({ owner: "agent", closed: true });
    expectProblem(await chat.operator("/close", {}), 409, "conflict");
    const notice = await chat.last();
    expect([notice.asksRating, notice.consent]).toEqual([true, undefined]);

    const rate = (score) => request(`/v1/conversations/${chat.id}/rating`, { token: chat.token, body: { score } });
    for (const score of [0, 6, 2.5, "5"]) expectProblem(await rate(score), 400, "invalid_request");
    await rate(4);
    expect(await lineOf(chat, { status: "closed" })).toMatchObject({ rating: 4 });

    await chat.say("yes");
    expect(world.orders).toEqual([]);
    expect(await lineOf(chat, { status: "open" })).toMatchObject({ closed: false, rating: 4 });
  });

  test("does not bury a message that queued behind it", async () => {
    const { chat } = await Chat.atSummary();
    const lookup = world.hold("priceOf");
    const turn = chat.say("make it 3");
    await lookup.reached();
    const closing = chat.operator("/close", {});
    await chat.inspect();
    const late = chat.say("hello");
    await chat.stored(4);
    lookup.release();
    await Promise.all([turn, closing, late]);
    expect((await chat.inspect()).closed).toBe(false);
  });
});

describe("an operator's socket", () => {
  async function watch({ id }: Chat, token: string) {
    const headers = { upgrade: "websocket", "sec-websocket-protocol": `saydo.v1, bearer.${token}` };
    return request(`/v1/operator/conversations/${id}/socket?after=1`, { headers });
  }

  test("catches up, follows, and cannot speak for the customer", async () => {
    const { chat } = await Chat.atSummary();
    expectProblem(await watch(chat, chat.token), 401, "unauthorized");
    const socket = new Socket((await watch(chat, await hire("Ada"))).response.webSocket);
    socket.send({ id: "x", text: "yes" });
    expect((await socket.until(({ type }) => type === "error")).problem.code).toBe("forbidden");
    await chat.hibernate();
    await chat.say("make it 3");
    await socket.received(4);
    expect([socket.seqs, world.orders]).toEqual([[2, 3, 4], []]);
  });

  test("must connect again after five minutes, unlike a customer's", async () => {
    const { chat } = await Chat.atSummary();
    const { webSocket } = (await watch(chat, await hire("Ada"))).response;
    const [operator, customer] = [new Socket(webSocket), await chat.connect()];
    passTime(5 * MINUTE);
    await chat.say("make it 3");
    await customer.received(4);
    await until(() => webSocket.readyState !== WebSocket.OPEN);
    expect(operator.seqs).toEqual([2]);
  });
});

test("a slow tool shows as progress", async () => {
  const { chat } = await Chat.atSummary();
  const socket = await chat.connect();
  const write = world.hold("placeOrder");
  const yes = chat.say("yes");
  await socket.until(({ type, doing }) => type === "progress" && doing === "write");
  write.release();
  expect((await yes).text).toContain("W-1001");
});

test("the inspector ties each call to its turn, and sums the conversation up", async () => {
  const { chat } = await Chat.atSummary();
  await chat.say("yes");
  const { traces, ledger, summary } = await chat.inspect();
  expect(traces.flatMap(({ callNumbers }) => callNumbers)).toEqual(ledger.map(({ call }) => call));
  expect(traces[1].callNumbers).toContain(ledger.find(({ writes }) => writes).call);
  expect(summary.done).toMatchObject([{ action: "placeOrder", status: "ok" }]);
});
