import { env } from "cloudflare:workers";
import { money } from "saydo";
import { saveCatalog } from "saydo/storage";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { seed } from "../../examples/seed.ts";
import { products } from "../../examples/shop/products.ts";
import { sharedData } from "../../src/storage/shared/shared-data.ts";
import { MINUTE } from "../support/depot.ts";
import { until } from "../support/until.ts";
import { Chat, expectProblem, passTime, request } from "./harness/chat.ts";
import worker from "./harness/worker.ts";

const SECOND = 1_000;
const ORDER = ["I'd like to order a standing desk", "the oak one", "make it 2", "kim@example.com", "next Friday"];
const LOST = "D1_ERROR: Network connection lost.";

/** Every query to any D1 passes this method, with or without a session. */
function spyOnD1() {
  const spy = vi.spyOn(Object.getPrototypeOf(env.DB.withSession()), "_send");
  onTestFinished(() => spy.mockRestore());
  return spy;
}

const msToAlarm = async (chat: Chat) => (await chat.inStorage((storage) => storage.getAlarm())) - Date.now();
const reported = ({ id }: Chat) => env.DB.prepare("select sent_seq from inbox where id = ?").bind(id).first("sent_seq");

async function shopper(texts: string[] = []) {
  const chat = await Chat.start({ agent: "shop" });
  for (const text of texts) await chat.say(text);
  return chat;
}

const deskPrice = async (chat: Chat) => (await chat.say("How much is the oak standing desk?")).text;

/** Another binding has caches of its own, as another isolate has. */
const repriceElsewhere = (cents: number) =>
  saveCatalog(env.DB.withSession("first-primary"), products, [
    { id: "oak-standing-desk", name: "Oak Standing Desk", price: money(cents, "USD") },
  ]);

beforeEach(async () => {
  await seed(env);
  return async () => {
    await env.DB.batch(["imports", "catalog_items"].map((table) => env.DB.prepare(`delete from ${table}`)));
    sharedData(env.DB).catalogCache.forget();
  };
});

describe("a catalog that another isolate changes", () => {
  test("is read anew in the background after 15 s, and waited for after a minute", async () => {
    const chat = await shopper();
    expect(await deskPrice(chat)).toContain("$549.00");
    await repriceElsewhere(60_000);
    expect(await deskPrice(chat)).toContain("$549.00");
    passTime(15 * SECOND);
    await until(async () => (await deskPrice(chat)).includes("$600.00"));

    await repriceElsewhere(61_000);
    passTime(MINUTE);
    expect(await deskPrice(chat)).toContain("$610.00");
  });

  test("is never old at a yes", async () => {
    const chat = await shopper(ORDER);
    await repriceElsewhere(60_000);
    expect((await chat.say("yes")).text).toContain("$1,200.00");
    expect(await chat.writes()).toEqual([]);
  });
});

test("a catalog too large to hold is searched in one round trip, typos and new words included", async () => {
  const named = (name: string) => ({ id: name, name });
  await saveCatalog(
    env.DB,
    products,
    Array.from({ length: 1_100 }, (_, index) => named(`Cabinet ${index}`)),
  );
  await sharedData(env.DB).catalogCache.reader().search(products, ["cabinet"]);
  await saveCatalog(env.DB, products, [named("Hammock")]);
  const catalogs = sharedData(env.DB).catalogCache.reader();
  await catalogs.imported(products);

  const d1 = spyOnD1();
  expect(await catalogs.search(products, ["hamock"])).toMatchObject([{ name: "Hammock" }]);
  expect(d1).toHaveBeenCalledOnce();
});

describe("a fault of D1", () => {
  test("that passes is not noticed by the customer, whichever database has it", async () => {
    const chat = await shopper(["hello"]);
    const d1 = spyOnD1();
    sharedData(env.DB).catalogCache.forget();
    for (const text of [...ORDER, "yes"]) {
      d1.mockRejectedValueOnce(new Error(LOST));
      await chat.say(text);
    }
    expect([await chat.writes(), await chat.faults()]).toEqual([["ok"], []]);
  });

  test("that passes does not delay a report", async () => {
    const chat = await shopper(["I want to talk to a person"]);
    spyOnD1().mockRejectedValueOnce(new Error(LOST));
    await chat.ringAlarm();
    expect(await reported(chat)).toBe(2);
  });

  test("that lasts leaves a known catalog to serve, and summons nobody for an unknown one", async () => {
    const chat = await shopper(["hello"]);
    await deskPrice(chat);
    await env.DB.exec("alter table imports rename to away");
    passTime(10 * MINUTE);
    const served = await chat.say("I'd like to order a standing desk");
    sharedData(env.DB).catalogCache.forget();
    const late = await shopper(["I'd like to order a standing desk"]);
    await env.DB.exec("alter table away rename to imports");

    expect(served.text).toContain("Walnut Standing Desk · $599.00");
    expect((await late.last()).text).toContain("couldn't look that up");
    expect(await late.inspect()).toMatchObject({ owner: "agent" });
  });
});

describe("a report", () => {
  test("gathers an order's turns for less than a minute", async () => {
    const [chat, start] = [await shopper(), Date.now()];
    for (const text of [...ORDER, "yes"]) {
      await chat.say(text);
      expect(await chat.inStorage((storage) => storage.getAlarm())).toBe(start + 55 * SECOND);
      passTime(10 * SECOND);
    }
    expect(await reported(chat)).toBeNull();
    await chat.ringAlarm();
    expect(await reported(chat)).toBe(12);
  });

  test.each<[string, (chat: Chat) => Promise<unknown>]>([
    ["a request for a person", (chat) => chat.say("I want to talk to a person")],
    ["a takeover", (chat) => chat.takeOver()],
    ["an identified customer", (chat) => chat.say("track order SO-10000003, my email is sam@example.com")],
    [
      "any turn that an operator is watching",
      async (chat) => {
        const headers = { upgrade: "websocket", "sec-websocket-protocol": `saydo.v1, bearer.${env.OPERATOR_TOKEN}` };
        const { response } = await request(`/v1/operator/conversations/${chat.id}/socket`, { headers });
        response.webSocket.accept();
        onTestFinished(() => response.webSocket.close(1000));
        await chat.say("thanks");
      },
    ],
  ])("of %s leaves within a second", async (_, act) => {
    const chat = await shopper(["hello"]);
    expect(await msToAlarm(chat)).toBe(55 * SECOND);
    await act(chat);
    expect(await msToAlarm(chat)).toBeLessThan(SECOND);
  });

  test.each(["soon", "0", "86400"])("delay of %j is refused", async (value) => {
    const response = await worker.request("https://saydo.example/health", {}, { ...env, SAYDO_REPORT_SECONDS: value });
    expectProblem(
      { status: response.status, headers: response.headers, body: await response.json() },
      503,
      "misconfigured",
    );
  });
});
