// Measures the release build in Chromium, as a cheap phone on a weak network would meet it.
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { chromium } from "@playwright/test";
import { App, best } from "../e2e/support/app.js";
import { launchOptions, phone } from "../e2e/support/chromium.js";
import { firstVisitBytes } from "../e2e/support/site.js";
import { StaticHost } from "../e2e/support/static-host.js";

const RUNS = 5;
const ROOMS = 200;
const WEAK_NETWORK = {
  offline: false,
  latency: 400,
  downloadThroughput: 50_000,
  uploadThroughput: 50_000,
};

const host = await new StaticHost().start();
const bareHost = await new StaticHost().start();
bareHost.site = "tests/bench/one-button";
const browser = await chromium.launch(launchOptions);

/** Runs in the page: notes when it is shown and playable, how long timers run, and each tap's paint. */
function instrument() {
  const afterPaint = (then) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = then;
      port2.postMessage(0);
    });
  window.measured = { timers: [], taps: [] };
  // Whichever script puts the settings on the page is already listening to them.
  new MutationObserver((_, observer) => {
    if (!document.querySelector("[type=radio]")) return;
    observer.disconnect();
    afterPaint(() => (window.measured.shown = performance.now()));
  }).observe(document, { subtree: true, childList: true });
  new MutationObserver(() =>
    afterPaint(() => (window.measured.playable ??= performance.now())),
  ).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
  const setTimer = window.setTimeout;
  window.setTimeout = (callback, millis) =>
    setTimer(() => {
      const start = performance.now();
      callback();
      if (millis >= 500) window.measured.timers.push(performance.now() - start);
    }, millis);
  addEventListener(
    "pointerup",
    ({ target, timeStamp }) => {
      if (!target.matches("[data-playable]")) return;
      new MutationObserver((_, observer) => {
        observer.disconnect();
        afterPaint(() => window.measured.taps.push(performance.now() - timeStamp));
      }).observe(target, { attributeFilter: ["data-mark"] });
    },
    { capture: true },
  );
}

async function slowTab(context, url, network) {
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
  const { paint, shown, playable } = await page.evaluate(async () => {
    const firstPaint = () => performance.getEntriesByName("first-contentful-paint")[0];
    while (!window.measured.playable || !firstPaint())
      await new Promise((resolve) => setTimeout(resolve, 200));
    return { ...window.measured, paint: firstPaint().startTime };
  });
  return { paint, shown: Math.max(paint, shown), playable };
}

/** A first visit on the weak network, and then one with none. */
async function visitTwice(url) {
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

async function measureVisits() {
  const bare = await visitTwice(bareHost.url);
  return { ...(await visitTwice(host.url)), bareOffline: bare.offline };
}

/** Plays without locators, whose scripts would take a share of the slowed CPU. */
async function playLightly({ page }) {
  for (;;) {
    const { cells, places, next } = await page.evaluate(async () => {
      const find = (selector) => [...document.querySelectorAll(selector)];
      do await new Promise((resolve) => setTimeout(resolve, 400));
      while (!find("[data-playable], .actions .primary").length);
      const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
      const placesOf = (selector) =>
        find(selector).map((one) => centre(one.getBoundingClientRect()));
      if (find("[data-match-result]").length) return {};
      const cells = find("[data-square]")
        .map((square) => square.dataset.mark ?? ".")
        .join("");
      return { cells, places: placesOf("[data-square]"), next: placesOf(".actions .primary")[0] };
    });
    if (!cells) return;
    await page.touchscreen.tap(...(next ?? places[best(cells, "O")]));
  }
}

const fixture = (name) => JSON.parse(fs.readFileSync(`tests/fixtures/${name}.json`, "utf8"));

/** The saves of a player who has every medal of the path, and many online matches under way. */
function longUse() {
  const [seat, now] = [fixture("seat-v1"), Math.floor(Date.now() / 1000)];
  const rooms = Array.from({ length: ROOMS }, (_, index) => [
    `room:${randomBytes(16).toString("hex")}`,
    { ...seat, version: 2, pending: "", used: now - index * 3600 },
  ]);
  return { ...Object.fromEntries(rooms), progress: fixture("progress-v3") };
}

/** Hard opens in a fresh page, so its first decision runs code that has never run. */
async function measurePlay(saves = {}) {
  const items = Object.entries(saves).map(([key, save]) => ({
    name: `katakut:/:${key}`,
    value: JSON.stringify(save),
  }));
  const origins = [{ origin: new URL(host.url).origin, localStorage: items }];
  const context = await browser.newContext({ ...phone, storageState: { cookies: [], origins } });
  const app = await slowTab(context, host.url);
  await app.start("Hard", "O", "3");
  // A save that cannot be read gives a notice, and would cost nothing.
  if (await app.notice.textContent()) throw new Error("The app has refused a save");
  await playLightly(app);
  const { timers, taps } = await app.page.evaluate(() => window.measured);
  await context.close();
  return { decision: Math.max(...timers), tap: median(taps), slowestTap: Math.max(...taps) };
}

/** The same method on a page of one button: what the browser and this machine cost by themselves. */
async function measureBarePage() {
  const context = await browser.newContext(phone);
  const { page } = await slowTab(context, bareHost.url);
  await page.goto(bareHost.url);
  for (let tap = 0; tap < 9; tap++) {
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 400)));
    await page.touchscreen.tap(20, 18);
  }
  const { taps } = await page.evaluate(() => window.measured);
  await context.close();
  return { tap: median(taps) };
}

/** The three take turns, so that a busy moment on the machine does not fall on one of them. */
async function measureTaps() {
  const bare = await measureBarePage();
  const play = await measurePlay();
  const used = await measurePlay(longUse());
  return { ...play, bareTap: bare.tap, usedTap: used.tap };
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

async function medians(measure) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await measure());
  return Object.fromEntries(
    Object.keys(runs[0]).map((name) => [name, median(runs.map((run) => run[name]))]),
  );
}

const print = (name, figure, target) =>
  console.log(`  ${name}: ${figure}${target ? ` (target ${target})` : ""}`);
const seconds = (millis) => `${(millis / 1000).toFixed(2)} s`;
const milliseconds = (millis) => `${millis.toFixed(1)} ms`;
const kilobytes = (compression) =>
  ["en", "ne"]
    .map(
      (language) => `${(firstVisitBytes(compression, language) / 1000).toFixed(1)} KB ${language}`,
    )
    .join(", ");

console.log(`Chromium ${browser.version()}, CPU slowed four times, median of ${RUNS} runs`);
print("Bytes to playable, brotli", kilobytes("br"), "about 215 KB, limit 300 KB");
print("Bytes to playable, gzip", kilobytes("gz"));
const visits = await medians(measureVisits);
print("First paint at 400 kbit/s and 400 ms", seconds(visits.paint));
print("The game page shown and taking choices", seconds(visits.shown), "1.2 s");
print("The wasm running", seconds(visits.playable));
print(
  "A later visit, offline, to a page of one button under a worker",
  seconds(visits.bareOffline),
);
const slower = (visits.offline / visits.bareOffline).toFixed(2);
print(
  "Playable on a later visit, offline",
  `${seconds(visits.offline)}, ${slower} times that`,
  "4 times",
);
const taps = await medians(measureTaps);
const times = (millis, base) => `${milliseconds(millis)}, ${(millis / base).toFixed(2)} times`;
print("Hard's slowest decision, its first included", milliseconds(taps.decision), "16 ms");
print("Tap to paint on a page of one button, median", milliseconds(taps.bareTap));
print("Tap to paint, median in a match", `${times(taps.tap, taps.bareTap)} that`, "3.2 times");
print(
  `The same with ${ROOMS} saved rooms and a finished path`,
  `${times(taps.usedTap, taps.tap)} the last`,
  "1.1 times",
);
print("Tap to paint, slowest in a match", milliseconds(taps.slowestTap));

await browser.close();
host.stop();
bareHost.stop();
