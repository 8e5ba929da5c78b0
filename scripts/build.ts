// Builds what the Worker serves as static files: the widget, the console, and the demo shop's page.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { fillPage } from "../examples/shop/public/fill-page.ts";

const PUBLIC = "dist/public";
const SHOP = "examples/shop/public";
const CONSOLE = "web/console";
const BROWSERS = ["chrome120", "firefox120", "safari17"];

async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const settings = { entryPoints: [entry], bundle: true, minify: true, target: BROWSERS, ...options };
  const { outputFiles } = await build({ ...settings, write: false });
  return outputFiles.map(({ text }) => text).join("");
}

/** The widget carries its styles as a string, for its shadow root. */
const stylesAsText: Plugin = {
  name: "styles-as-text",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.css$/ }, async ({ path }) => ({ contents: await bundle(path), loader: "text" })),
};

/** A running server reloads whenever a file here is written, so an unchanged one is left alone. */
async function publish(name: string, content: string): Promise<void> {
  const path = join(PUBLIC, name);
  if (content !== (await readFile(path, "utf8").catch(() => undefined))) await writeFile(path, content);
}

const consoleFile = (name: string) => readFile(join(CONSOLE, name), "utf8");
const shopFile = (name: string) => readFile(join(SHOP, name), "utf8");

await mkdir(PUBLIC, { recursive: true });
await publish("widget.js", await bundle("web/widget/main.tsx", { plugins: [stylesAsText] }));
await publish("console.html", await consoleFile("index.html"));
await publish("console.js", await bundle(join(CONSOLE, "main.tsx")));
await publish("console.css", await bundle(join(CONSOLE, "styles/index.css")));
await publish("console.svg", await consoleFile("icon.svg"));
await publish("_headers", await consoleFile("_headers"));
await publish("index.html", fillPage(await shopFile("index.html"), await shopFile("drawings.svg")));
await publish("shop.css", await bundle(join(SHOP, "shop.css")));
await publish("icon.svg", await shopFile("icon.svg"));
