// The shop's turns through `npm start`, with no model: over REST and a WebSocket, early and late in a conversation.
import { createClient } from "saydo/client";
import { startServer } from "../test/served/server.ts";
import { report, time } from "./measure.ts";

const ROUNDS = 40;
const LATE = 1_000;
/** Each changes the quantity at the summary, so each turn reads the price and the stock from D1. */
const correction = (round: number) => `make it ${(round % 40) + 1}`;

const server = await startServer();
const client = createClient({ url: server.access.url });

async function open(transport: "REST" | "WebSocket") {
  const conversation = await client.start({ agent: "shop" });
  if (transport === "REST") return { say: (text: string) => conversation.send({ text }), close: () => undefined };

  let answered = Promise.withResolvers<void>();
  const live = conversation.connect({
    onChange: () => answered.resolve(),
  });
  async function say(text: string): Promise<void> {
    const { seq } = await live.send({ text });
    while (live.state.messages.length <= seq) {
      answered = Promise.withResolvers();
      await answered.promise;
    }
  }
  return { say, close: () => live.close() };
}

try {
  for (const transport of ["REST", "WebSocket"] as const) {
    const [short, long] = [await open(transport), await open(transport)];
    for (const { say } of [short, long]) await say("order 2 oak standing desks for next Friday, sam@example.com");
    for (let round = 0; round < LATE; round++) await long.say(correction(round));

    const early = await time(ROUNDS, (round) => short.say(correction(round)));
    const late = await time(ROUNDS, (round) => long.say(correction(round)));
    report(`${transport}: a turn that looks up a price`, early, "ms");
    report(`${transport}: the same after ${LATE} turns, beside that`, late / early, "×", { max: 1.2 });
    for (const { close } of [short, long]) close();
  }
} finally {
  await server.remove();
}
