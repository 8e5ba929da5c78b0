import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";
import { server } from "./shop.ts";

/** A line to the server that a test can break. */
export async function openRelay() {
  const links = new Set();
  let isDown = false;

  const listener = createServer((near) => {
    if (isDown) return near.destroy();
    const far = connect(Number(new URL(server.url).port), "127.0.0.1");
    const link = { near, far };
    links.add(link);
    near.pipe(far).pipe(near);
    near.on("data", (chunk) => {
      relay.chunksSent += 1;
      relay.handshakes.push(...(/\/socket\S*/.exec(chunk) ?? []));
    });
    for (const end of [near, far]) end.on("error", () => undefined).on("close", () => drop(link));
  }).listen(0, "127.0.0.1");
  await once(listener, "listening");

  function drop(link) {
    link.near.destroy();
    link.far.destroy();
    links.delete(link);
  }

  const relay = {
    url: `http://127.0.0.1:${listener.address().port}`,
    handshakes: [],
    chunksSent: 0,
    cut() {
      isDown = true;
      links.forEach(drop);
    },
    mend() {
      isDown = false;
    },
    /** The open connections stay open, but the server's answers no longer arrive. */
    deafen() {
      for (const { near, far } of links) far.unpipe(near);
    },
  };
  onTestFinished(() => {
    relay.cut();
    listener.close();
  });
  return relay;
}
