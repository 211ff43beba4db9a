import { DRAW, OPENER_WINS, worst } from "./support/app.js";
import { REAL_MOTION, expect, test } from "./support/fixtures.js";

test.use(REAL_MOTION);

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.felt = { pitches: [], vibrations: 0, locks: 0 };
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      window.felt.pitches.push(this.frequency.value);
      start.call(this, when);
    };
    navigator.vibrate = () => ++window.felt.vibrations;
    navigator.wakeLock.request = async () => {
      window.felt.locks++;
      return { release: () => window.felt.locks-- };
    };
  }),
);

/** Sound follows the next paint. */
const felt = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(window.felt)))),
  );

test("a mark knocks and vibrates, and a win, a draw and a loss sound different", async ({
  app,
  page,
}) => {
  const lastNote = async () => (await felt(page)).pitches.at(-1);
  await app.start("On this phone", "1");
  await app.play(OPENER_WINS[0]);
  expect((await felt(page)).vibrations).toBe(1);
  const notes = [await lastNote()];
  await app.play(OPENER_WINS.slice(1));
  notes.push(await lastNote());
  await app.press("Rematch");
  await app.play(DRAW);
  notes.push(await lastNote());
  await app.start("With bots", "Hard");
  await app.finishGame(worst);
  notes.push(await lastNote());
  expect(new Set(notes.filter(Boolean)).size).toBe(4);
});

test("one remembered switch turns sound and vibration off", async ({ app, page }) => {
  await app.onePhone();
  await page.getByRole("switch", { name: "Sound" }).tap();
  await app.reload();
  await app.play(OPENER_WINS);
  await expect(page.getByRole("switch", { name: "Sound" })).not.toBeChecked();
  expect(await felt(page)).toMatchObject({ pitches: [], vibrations: 0 });
});

test("the screen stays awake while the bots are playing, and not once they stop", async ({
  app,
  page,
}) => {
  const expectLocks = (count) => expect.poll(async () => (await felt(page)).locks).toBe(count);
  await app.open("#/watch");
  await expectLocks(1);
  await app.press("Pause");
  await expectLocks(0);
  await app.press("Resume");
  await expectLocks(1);
  await page.goBack();
  await expectLocks(0);
});

test("on one phone the screen stays awake until nobody has moved for two minutes", async ({
  app,
  page,
}) => {
  const expectLocks = (count) =>
    expect.poll(() => page.evaluate(() => window.felt.locks)).toBe(count);
  await app.stopTime();
  await app.start("On this phone");
  await page.clock.runFor(100_000);
  await app.play(4);
  await page.clock.runFor(100_000);
  await expectLocks(1);
  await page.clock.runFor(21_000);
  await expectLocks(0);
  await app.play(0);
  await expectLocks(1);
});

test("the audio context rests between sounds, and wakes for the next", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        window.audio = super();
      }
    };
  });
  await app.start("On this phone");
  await app.play(4);
  await page.waitForFunction(() => window.audio.state === "suspended");
  const notes = (await felt(page)).pitches.length;
  await app.play(0);
  await page.waitForFunction(() => window.audio.state === "running");
  expect((await felt(page)).pitches.length).toBeGreaterThan(notes);
});

test("watching the bots keeps no memory", async ({ app, page }) => {
  const devtools = await page.context().newCDPSession(page);
  async function watch(matches) {
    for (let match = 0; match < matches; match++) {
      await page.clock.runFor(40_000);
      await app.button("Rematch").evaluate((button) => button.click());
    }
    // The second collection takes what the first one's finalizers have let go.
    for (let round = 0; round < 2; round++) await devtools.send("HeapProfiler.collectGarbage");
    const { result } = await devtools.send("Runtime.evaluate", {
      expression: "Function.prototype",
    });
    const found = await devtools.send("Runtime.queryObjects", {
      prototypeObjectId: result.objectId,
    });
    await devtools.send("Runtime.releaseObject", { objectId: found.objects.objectId });
    return Number(found.objects.description.match(/\d+/)[0]);
  }
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.stopTime();
  await app.open("#/watch");
  const functions = await watch(2);
  // Those are more than 150 moves, so one closure kept a move would show.
  expect((await watch(5)) - functions).toBeLessThan(50);
});

test("changing screens keeps no memory", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => (window.wasm = await instantiate(...args));
  });
  await app.onePhone({ moves: "40" });
  const bytesAfter = (rounds) =>
    page.evaluate(async (rounds) => {
      for (let round = 0; round < rounds; round++) {
        for (const address of ["#/players", "#/", "#/book", "#/", "#/play", "#/"]) {
          const arrival = new Promise((done) => addEventListener("popstate", done, { once: true }));
          location.hash = address;
          await arrival;
          await new Promise((done) => setTimeout(done));
        }
      }
      return window.wasm.exports.memory.buffer.byteLength;
    }, rounds);
  const before = await bytesAfter(20);
  // The memory grows 64 KiB at a time, so over 900 changes 150 bytes each would show.
  expect((await bytesAfter(150)) - before).toBeLessThanOrEqual(65_536);
});

test("a wake lock that was refused is asked for again at a tap", async ({ app, page }) => {
  await page.addInitScript(() => {
    const grant = navigator.wakeLock.request;
    // Safari's rule.
    addEventListener("pointerdown", () => (window.hasTapped = true), true);
    navigator.wakeLock.request = () => {
      window.hasAsked = true;
      return window.hasTapped ? grant() : Promise.reject(new DOMException("", "NotAllowedError"));
    };
  });
  await app.onePhone();
  await page.waitForFunction(() => window.hasAsked);
  expect((await felt(page)).locks).toBe(0);
  await page.getByRole("heading").tap();
  await expect.poll(async () => (await felt(page)).locks).toBe(1);
});
