import { chromium, devices } from "@playwright/test";
import { App, OPENER_WINS, best } from "./support/app.js";
import { launchOptions } from "./support/chromium.js";
import { expect, test } from "./support/fixtures.js";

test("Chromium finds the app installable", async ({ host }, { outputDir }) => {
  // An incognito context can never install, so this needs a profile.
  const context = await chromium.launchPersistentContext(outputDir, launchOptions);
  const app = await new App(await context.newPage(), host.url).open();
  await app.installed();
  const devtools = await context.newCDPSession(app.page);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
  expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  await context.close();
});

test("after a first match, the game page offers to install", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => {
    const prompt = async () => (window.wasPrompted = true);
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await app.choose("On this phone", "1");
  await expect(app.button("Install")).toHaveCount(0);
  await app.press("Play");
  await app.play(OPENER_WINS);
  await page.goBack();
  await app.press("Install");
  expect(await page.evaluate(() => window.wasPrompted)).toBe(true);
  await expect(app.button("Install")).toHaveCount(0);
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: devices["iPhone 13"].userAgent });

  test("the game page says how to install", async ({ app, page }) => {
    await app.onePhone({ games: "1", moves: OPENER_WINS.slice(0, -1) });
    await app.play(OPENER_WINS.at(-1));
    await page.goBack();
    await app.press("Install");
    await expect(app.text(/Add to Home Screen.*starts afresh/)).toBeVisible();
  });
});

test("after one visit, every mode works offline from any address", async ({
  app,
  host,
  context,
  newTab,
}) => {
  const origins = new Set();
  context.on("request", (request) => origins.add(new URL(request.url()).origin));
  await app.stopTime();
  await app.open();
  await app.installed();
  await (await context.newCDPSession(app.page)).send("Network.clearBrowserCache");
  host.stop();
  await context.setOffline(true);

  const watcher = await newTab("?fbclid=abc#/watch");
  await watcher.until(watcher.marks);
  const tab = await newTab("index.html?utm_source=chat");
  await tab.start("1");
  await tab.finishMatch(best);
  await tab.start("On this phone");
  await tab.play(OPENER_WINS);
  await expect((await newTab("?a=1#/play?b=2")).result).toBeVisible();
  await expect((await newTab("#/learn/fork")).text("A fork gives you")).toBeVisible();
  const puzzle = await newTab("#/puzzles/1");
  await puzzle.press("नेपाली");
  await puzzle.play(4);
  await expect(puzzle.text("ठ्याक्कै मिल्यो!")).toBeVisible();
  expect([...origins]).toEqual([new URL(host.url).origin]);
});
