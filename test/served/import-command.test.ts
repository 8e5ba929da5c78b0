import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer, text as readAll } from "node:stream/consumers";
import { createClient } from "saydo/client";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { docxOf, pdfOf } from "../import/documents.ts";
import { folderWith } from "../import/files.ts";
import { ROOT } from "./server.ts";
import { startWorker } from "./worker.ts";

// An import replaces the catalog that the other files' tests order from.
let server: Awaited<ReturnType<typeof startWorker>>;
beforeAll(async () => {
  server = await startWorker();
});
afterAll(() => server?.remove());

const announced = () => ({
  [`.saydo/servers/${process.pid}.json`]: JSON.stringify({
    url: server.access.url,
    token: server.access.operatorToken,
  }),
});

/** Starts the command in a project that holds these files. */
function start(files, ...args) {
  const env = { ...process.env, OPERATOR_TOKEN: server.access.operatorToken };
  const child = spawn(process.execPath, [join(ROOT, "src/cli/main.ts"), "import", ...args], {
    cwd: folderWith(files),
    env,
  });
  const ended = Promise.all([readAll(child.stdout), readAll(child.stderr), once(child, "exit")]);
  return { child, ended: ended.then(([stdout, stderr, [status]]) => ({ stdout, stderr, status })) };
}

const saydoImport = (files, ...args) => start({ ...announced(), ...files }, ...args).ended;

async function reply(text: string) {
  const conversation = await createClient(server.access).start({ agent: "shop" });
  return (await conversation.send({ text })).messages.at(-1).text;
}

const deskPrice = () => reply("How much is the oak standing desk?");

/** 1,200 items, which take three requests. */
const catalogAt = (price: number) => ({
  "p.csv": ["id,name,price", `oak-standing-desk,Oak Standing Desk,$${price}`]
    .concat(Array.from({ length: 1_199 }, (_, index) => `p${index},Part ${index},$1`))
    .join("\n"),
});

/** Passes requests on to the server. Where `loses` says so, the answer is lost on its way back. */
async function lossyLink(loses: (path: string) => boolean) {
  const link = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const body = method === "GET" ? undefined : await buffer(request);
    const answer = await fetch(server.access.url + url, {
      method,
      body,
      headers: { authorization: headers.authorization },
    });
    const text = await answer.text();
    if (loses(url)) response.destroy();
    else response.writeHead(answer.status, { "content-type": answer.headers.get("content-type") }).end(text);
  }).listen(0, "127.0.0.1");
  await once(link, "listening");
  onTestFinished(() => void link.close());
  return ["p.csv", "--into", "products", "--url", `http://127.0.0.1:${link.address().port}`];
}

test("a spreadsheet's export is tried, imported, and quoted to a customer", async () => {
  const files = {
    "p.csv":
      "\uFEFFPrice list;;\r\nSKU;PRODUCT;Price\r\noak-standing-desk;Oak Standing Desk;1.249,50 $\r\nh;Garden Hammock;89\r\n",
  };
  const dry = await saydoImport(files, "p.csv", "--dry-run");
  expect(dry.stdout).toContain('$89.00 ("Garden Hammock") to $1,249.50 ("Oak Standing Desk")');
  expect(dry.stdout).toMatch(/add 1, change 1 and remove \d\d /);
  expect(await deskPrice()).toContain("$549.00");

  const real = await saydoImport(files, "p.csv");
  expect(real).toMatchObject({ status: 0, stdout: expect.stringContaining("now holds 2 items") });
  expect(await deskPrice()).toContain("$1,249.50");
  expect(await reply("How much is the hammock?")).toContain("$89.00");
});

async function importSample(name: string) {
  const { stdout, stderr } = await saydoImport({ [name]: readFileSync(join(ROOT, "test/import/exports", name)) }, name);
  expect(stdout, stderr).toContain("now holds 7 items");
}

/** The last reply, after the date and the email address have been given and the summary agreed to. */
async function order(text: string) {
  const conversation = await createClient(server.access).start({ agent: "shop" });
  for (const answer of [text, "tomorrow", "kim@example.com"]) await conversation.send({ text: answer });
  return (await conversation.send({ text: "yes" })).messages.at(-1).text;
}

test("a Shopify export is browsed by what nobody declared, and a variant is ordered until it is sold out", async () => {
  await importSample("shopify.csv");
  expect(await reply("What do you sell?")).toContain("Jackets, Tents, Bottles, and Accessories");
  expect(await reply("Any flasks with at least 750 ml?")).toMatch(/1 l · \$31.00 · Capacity: 1,000 ml/);
  expect(await reply("Do you have tents?")).not.toContain("Peg");
  expect(await reply("How much is the winter parka?")).not.toContain("249");
  expect(await reply("I want to order a trail jacket")).toMatch(/^Which one.*Red \/ M.*Red \/ L.*Blue \/ M/s);
  expect(await order("I want to order 7 Trail Jacket Blue M")).toMatch(
    /is placed: 7 × Trail Jacket - Blue \/ M for \$945.00/,
  );
  expect(await reply("I want to order a Trail Jacket Blue M")).toContain("sold out");
  expect(await order("I want to order 2 ridge tents")).toContain("is placed: 2 × Ridge Tent for $2,598.00");
  expect(await reply("Is the ridge tent in stock?")).not.toMatch(/\d in stock/);
});

test("a WooCommerce export is quoted at its sale prices, in the shop's own units", async () => {
  await importSample("woocommerce.csv");
  expect(await reply("How much is the wool scarf?")).toContain("$31.00");
  expect(await reply("Anything wider than 35 cm?")).toContain("Sun Hat · $25.50 · Width: 40.64 cm");
  expect(await reply("Anything in red?")).toMatch(/Beanie.*Hoodie - Red \/ Large/s);
  expect(await order("I want to order a large navy hoodie")).toContain("1 × Hoodie - Navy / Large for $42.00");
});

test("a price counts minor units as the Worker does, whatever Node thinks of the currency", async () => {
  const files = { "p.csv": "id,name,price\noak-standing-desk,Oak Standing Desk,RSD 1250\np0,Part,$1" };
  expect((await saydoImport(files, "p.csv")).stdout).toMatch(/RSD\s1,250\b/);
  expect(await deskPrice()).toMatch(/RSD\s1,250\b/);
});

test("a help folder of every format answers a customer, and one bad file in it changes nothing", async () => {
  const folder = folderWith({
    "returns.docx": await docxOf([{ text: "How long do I have to return an item?", heading: "Heading1" }, "45 days."]),
    "care.pdf": await pdfOf([
      ["How often should I oil a table?", 50, 750, 14],
      ["Oil a table every 6 months, along the grain.", 50, 730],
    ]),
  });
  cpSync(join(ROOT, "test/import/help"), folder, { recursive: true });
  expect((await saydoImport({}, folder)).stdout).toContain("Skipped, not published: winter-sale.md");

  writeFileSync(join(folder, "care.pdf"), "%PDF-1.7 cut off");
  expect((await saydoImport({}, folder)).stderr).toMatch(/care\.pdf: it cannot be read.*\nNothing was changed/);

  for (const [question, answer] of [
    ["How much does delivery cost?", "Delivery costs $29 (Islands cost $15 more)."],
    ["What is included in delivery?", "☐ Assembly"],
    ["How long is a gift card valid?", "24 months"],
    ["Which sizes do rugs come in?", "2*3 m or 4*5 m, so up to 20 m²"],
    ["How much is parking?", "$2 an hour"],
    ["How long do I have to return an item?", "45 days"],
    ["How often should I oil a table?", "every 6 months"],
  ])
    expect(await reply(question)).toContain(answer);
  expect(await reply("Is there a winter sale?")).not.toContain("half price");
});

test("a bad last row, or an unknown name, changes nothing", async () => {
  const before = await deskPrice();
  const bad = await saydoImport({ "p.csv": `${catalogAt(7)["p.csv"]}\nz,Last,$1.234` }, "p.csv", "--into", "products");
  expect(bad).toMatchObject({ status: 2, stderr: expect.stringMatching(/row 1202, column C .*\nNothing was changed/) });
  expect((await saydoImport(catalogAt(7), "p.csv", "--into", "prodcts")).stderr).toMatch(/Choose from: .*products/);
  expect(await deskPrice()).toBe(before);
});

test.each(["SIGKILL", "SIGINT"])("ended by %s half way, it leaves the old catalog", async (signal) => {
  const before = await deskPrice();
  const args = await lossyLink((path) => path.endsWith("/items") && child.kill(signal));
  const { child, ended } = start(catalogAt(11), ...args);
  expect((await ended).status).not.toBe(0);
  expect(await deskPrice()).toBe(before);
});

test("when the first answer to each request is lost, it still imports every item once", async () => {
  const seen = new Set<string>();
  const args = await lossyLink((path) => seen.size < seen.add(path).size);
  const { stdout, stderr } = await start(catalogAt(13), ...args).ended;
  expect(stdout, stderr).toContain("now holds 1,200 items");
  expect(await deskPrice()).toContain("$13.00");
});

test("with no server, a dry run checks the file and an import says what to do", async () => {
  const args = ["p.csv", "--currency", "CAD"];
  const [dry, real] = await Promise.all([
    start(catalogAt(5), ...args, "--dry-run").ended,
    start(catalogAt(5), ...args).ended,
  ]);
  expect(dry).toMatchObject({ status: 0, stdout: expect.stringContaining("1,200 items") });
  expect(real).toMatchObject({ status: 2, stderr: expect.stringContaining("run npm start") });
});
