import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { startServer } from "./server.ts";

const BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

function findChromium() {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  const onPath = BROWSERS.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return (CHROMIUM_PATH ? [CHROMIUM_PATH] : onPath).find(existsSync);
}

export default async function setUp({ provide }) {
  const chromium = findChromium();
  if (!chromium) {
    const notice = "No Chromium found: put it on PATH, or set CHROMIUM_PATH.";
    if (process.env.REQUIRE_BROWSER) throw new Error(notice);
    console.warn(`${notice} The browser tests are skipped.`);
  }
  const server = await startServer();
  provide("chromium", chromium);
  provide("server", server.access);
  return server.remove;
}
