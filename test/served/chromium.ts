import { chromium } from "playwright-core";
import { findChromium } from "../../bench/find-chromium.ts";

/** Each new profile would start processes that no test uses: for the address bar's pop-ups, and a spare one. */
const UNUSED = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess";

/** One Chromium for all the tests, if one is installed. */
export async function startChromium() {
  const executablePath = findChromium();
  if (!executablePath) {
    const notice = "No Chromium found: put it on PATH, or set CHROMIUM_PATH.";
    if (process.env.REQUIRE_BROWSER) throw new Error(notice);
    return void console.warn(`${notice} The browser tests are skipped.`);
  }
  const launch = (...args: string[]) => chromium.launchServer({ executablePath, host: "127.0.0.1", args });

  // Only the last such flag counts, and Playwright does not export its own, which keeps Chromium off the network.
  const probe = await launch();
  const disabled = probe.process().spawnargs.find((flag) => flag.startsWith("--disable-features="));
  await probe.kill();
  return launch("--disable-gpu", `${disabled},${UNUSED}`);
}
