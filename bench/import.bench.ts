// `saydo import` into local D1 at two sizes: its time, its peak memory, and search before and after.
import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { Workbook } from "@cj-tech-master/excelts";
import { type CatalogItem, money } from "saydo";
import { prepareData } from "../scripts/local/data.ts";
import { WRANGLER } from "../src/cli/wrangler.ts";
import { formatMoney } from "../src/values/format.ts";
import { ROOT, startServer } from "../test/served/server.ts";
import { generateProducts } from "./catalog/products.ts";
import { report, sum } from "./measure.ts";

const SEARCHES = ["oak standing desk", "walnt standng desk", "desk", "need glass walnut desk chair office"];
const TELL_PEAK = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

const lineOf = ({ id, name, description, price = money(0, "USD") }: CatalogItem) =>
  [id, name, description, formatMoney(price, "de-DE")].join(";");

const SIZES = ["S", "M", "L", "XL"];
const amountOf = ({ price }: CatalogItem) => (price?.minor ?? 0) / 100;
const csvOf = (rows: unknown[][]) => rows.map((cells) => cells.map((cell) => `"${cell ?? ""}"`).join()).join("\n");

/** Four variants a product, each with a weight, a count and a picture. */
function shopifyOf(items: CatalogItem[]): string {
  const header =
    "Handle,Title,Body (HTML),Type,Option1 Name,Option1 Value,Variant SKU,Variant Grams,Variant Inventory Qty,Variant Price,Image Src";
  const rows = items.map((item, index) => {
    const shared = index % 4 === 0 ? [item.name, `<p>${item.description}</p>`, "Furniture", "Size"] : ["", "", "", ""];
    const picture = `https://cdn.example.com/${item.id}.jpg`;
    return [
      `p${index >> 2}`,
      ...shared,
      SIZES[index % 4],
      item.id,
      index % 900,
      index % 9,
      amountOf(item).toFixed(2),
      picture,
    ];
  });
  return `${header}\n${csvOf(rows)}`;
}

async function workbookOf(items: CatalogItem[]): Promise<Uint8Array> {
  const workbook = new Workbook();
  const rows = items.map((item) => [item.id, item.name, item.description, amountOf(item)]);
  workbook.addWorksheet("Products").addRows([["SKU", "Name", "Description", "Price"], ...rows]);
  return workbook.xlsx.writeBuffer();
}

const FORMATS = {
  "plain.csv": (items: CatalogItem[]) => ["Art.-Nr.;Bezeichnung;Beschreibung;Preis", ...items.map(lineOf)].join("\r\n"),
  "plain.json": (items: CatalogItem[]) => JSON.stringify(items, null, 2),
  "plain.xlsx": workbookOf,
  "shopify.csv": shopifyOf,
};

const token = randomUUID();
const folder = mkdtempSync(join(tmpdir(), "saydo-bench-"));
const server = await startServer({}, async (port, data) => {
  await prepareData(data);
  // The pages need not have been built, so any folder stands in for them.
  const flags = { assets: "bench/import", ip: "127.0.0.1", port, "inspector-port": 0, "persist-to": data };
  const variables = { MODEL_PROVIDER: "none", SAYDO_LOCAL: true, SAYDO_SECRET: randomUUID(), OPERATOR_TOKEN: token };
  return [
    ...[WRANGLER, "dev", "bench/import/worker.ts", "--local"],
    ...Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`),
    ...Object.entries(variables).map(([name, value]) => `--var=${name}:${value}`),
  ];
});
const { url } = server.access;

async function ask(query: Record<string, string>): Promise<{ ms: number }> {
  return (await fetch(`${url}/search?${new URLSearchParams(query)}`)).json();
}

async function searchMs(): Promise<number> {
  const times = [];
  for (const words of SEARCHES) times.push((await ask({ words })).ms);
  return sum(times);
}

async function importFile(file: string): Promise<{ seconds: number; megabytes: number }> {
  const args = ["--import", TELL_PEAK, "src/cli/main.ts", "import", file, "--into", "products", "--url", url];
  const start = performance.now();
  const env = { ...process.env, OPERATOR_TOKEN: token };
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: ROOT, env });
  const kibibytes = Number(stdout.trim().split("\n").at(-1));
  return { seconds: (performance.now() - start) / 1_000, megabytes: (kibibytes * 1_024) / 1e6 };
}

try {
  for (const size of [10_000, 100_000]) {
    const products = `${size.toLocaleString("en")} products`;
    await ask({ fill: `${size}` });
    const before = await searchMs();
    for (const [format, write] of Object.entries(FORMATS)) {
      const file = join(folder, format);
      writeFileSync(file, await write(generateProducts(size)));
      const { seconds, megabytes } = await importFile(file);
      const name = `${products} from ${format}, in place of as many`;
      report(`${name}: time`, seconds, "s", { max: 60 });
      report(`${name}: peak memory`, megabytes, "MB", { max: 300 });
    }
    report(`${products}: four searches before the imports`, before, "ms");
    report(`${products}: four searches after them`, await searchMs(), "ms", { max: Math.ceil(before * 1.5) });
  }
} finally {
  await server.remove();
  rmSync(folder, { recursive: true });
}
