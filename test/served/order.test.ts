import { describe, expect, onTestFinished, test } from "vitest";
import { client, correctTheOrder, expectOneOrder, server, textsOf } from "./shop.ts";

/** Each transport sends a message, and resolves with the reply to it. */
const transports = {
  REST: (conversation) => async (message) => (await conversation.send(message)).messages.at(-1),

  // By the wire format alone, and a socket for each message, since the typed client would not send one id twice.
  WebSocket:
    ({ key }) =>
    (message) =>
      new Promise((resolve, reject) => {
        const url = `${server.url.replace("http", "ws")}/v1/conversations/${key.id}/socket`;
        const socket = new WebSocket(url, ["saydo.v1", `bearer.${key.token}`]);
        onTestFinished(() => socket.close());
        const heard = [];
        socket.onopen = () => socket.send(JSON.stringify(message));
        socket.onerror = reject;
        socket.onmessage = ({ data }) => {
          heard.push(...(JSON.parse(data).messages ?? []));
          const stored = heard.find(({ id }) => id === message.id);
          const reply = stored && heard.find(({ replyTo }) => replyTo === stored.seq);
          if (reply) resolve(reply);
        };
      }),
};

describe.each(Object.keys(transports))("over %s", (transport) => {
  test.each([
    ["once", ["a"]],
    ["ten times at once under one id", [..."aaaaaaaaaa"]],
    ["ten times at once under ten ids", [..."abcdefghij"]],
  ])("a yes sent %s places one order", async (_, ids) => {
    const conversation = await client.start({ agent: "shop" });
    const send = transports[transport](conversation);
    const say = async (text) => (await send({ id: crypto.randomUUID(), text })).text;
    await correctTheOrder(say, () => conversation.key);

    const replies = await Promise.all(ids.map((id) => send({ id, text: "yes" })));

    await expectOneOrder(conversation.key);
    const distinct = new Set(ids).size;
    expect(new Set(replies.map(({ seq }) => seq)).size).toBe(distinct);
    const { messages } = await conversation.history();
    expect(textsOf(messages, "customer").filter((text) => text === "yes")).toHaveLength(distinct);
  });
});
