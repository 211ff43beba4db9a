// Meets a site as a cheap phone on a weak network would. It knows only the page contract, so it
// can measure any release.
import { chromium } from "@playwright/test";
import { App, best } from "../e2e/support/app.js";
import { launchOptions, phone } from "../e2e/support/chromium.js";
import { instrument } from "./instrument.js";
import { RUNS, median } from "./runs.js";

const WEAK_NETWORK = {
  offline: false,
  latency: 400,
  downloadThroughput: 50_000,
  uploadThroughput: 50_000,
};

export const browser = await chromium.launch(launchOptions);
export const method = `Chromium ${browser.version()}, CPU slowed four times, median of ${RUNS} runs`;

export async function slowTab(context, url, network) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await page.addInitScript(instrument);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await devtools.send("Network.enable");
  if (network) await devtools.send("Network.emulateNetworkConditions", network);
  return new App(page, url);
}

async function visit({ page, url }) {
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(async () => {
    const firstPaint = () => performance.getEntriesByName("first-contentful-paint")[0];
    while (!window.measured.playable || !firstPaint())
      await new Promise((resolve) => setTimeout(resolve, 200));
    const { shown, ready, playable } = window.measured;
    const bytes = ["navigation", "resource"]
      .flatMap((type) => performance.getEntriesByType(type))
      .filter(({ responseEnd }) => responseEnd <= ready)
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
    const paint = firstPaint().startTime;
    return { paint, shown: Math.max(paint, shown), playable, bytes };
  });
}

/** A first visit on the weak network, and then one with none. */
export async function measureVisits(url) {
  const context = await browser.newContext(phone);
  const app = await slowTab(context, url, WEAK_NETWORK);
  const first = await visit(app);
  await app.installed();
  await app.page.close();
  await context.setOffline(true);
  const later = await visit(await slowTab(context, url));
  await context.close();
  return { ...first, offline: later.playable };
}

/** Plays without locators, whose scripts would take a share of the slowed CPU. */
async function playLightly({ page }) {
  for (;;) {
    const { cells, places, next } = await page.evaluate(async () => {
      const find = (selector) => [...document.querySelectorAll(selector)];
      const findNext = () => find("button").find((one) => one.textContent.trim() === "Next game");
      do await new Promise((resolve) => setTimeout(resolve, 400));
      while (!find("[data-playable], [data-match-result]").length && !findNext());
      if (find("[data-match-result]").length) return {};
      const centre = (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      };
      const squares = find("[data-board] [data-square]");
      return {
        cells: squares.map((square) => square.dataset.mark ?? ".").join(""),
        places: squares.map(centre),
        next: findNext() && centre(findNext()),
      };
    });
    if (!cells) return;
    await page.touchscreen.tap(...(next ?? places[best(cells, "O")]));
  }
}

/** Hard opens in a fresh page, so its first decision runs code that has never run. */
export async function measurePlay(url, saves = {}) {
  const items = Object.entries(saves).map(([key, save]) => ({
    name: `katakut:/:${key}`,
    value: JSON.stringify(save),
  }));
  const origins = [{ origin: new URL(url).origin, localStorage: items }];
  const context = await browser.newContext({ ...phone, storageState: { cookies: [], origins } });
  const app = await slowTab(context, url);
  await app.start("Hard", "O", "3");
  // A save that cannot be read gives a warning, and would cost nothing.
  if (items.length && (await app.alert.textContent()))
    throw new Error("The app has refused a save");
  await playLightly(app);
  const { timers, taps } = await app.page.evaluate(() => window.measured);
  await context.close();
  if (!taps.length) throw new Error("No tap was timed");
  return { decision: Math.max(...timers), tap: median(taps), slowestTap: Math.max(...taps) };
}

/** The same method on a page of one button: what the browser and this machine cost by themselves. */
export async function measureBareTaps(url) {
  const context = await browser.newContext(phone);
  const { page } = await slowTab(context, url);
  await page.goto(url);
  for (let tap = 0; tap < 9; tap++) {
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 400)));
    await page.touchscreen.tap(20, 18);
  }
  const { taps } = await page.evaluate(() => window.measured);
  await context.close();
  return { tap: median(taps) };
}
