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

/** Gives the way to put fingers down, move them and lift them, one event at a time. */
async function touchScreen(page) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  return { devtools, touch };
}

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

test("a square answers the finger as it goes down, and is played as it lifts", async ({
  app,
  page,
}) => {
  await app.onePhone();
  const look = (square) => square.evaluate((one) => getComputedStyle(one).backgroundColor);
  const { x, y } = await app.square(4).boundingBox();
  const { touch } = await touchScreen(page);
  const atRest = await look(app.square(4));
  for (const [release, cells] of [
    ["touchCancel", "........."],
    ["touchEnd", "....X...."],
  ]) {
    await touch("touchStart", { x: x + 40, y: y + 40 });
    await expect.poll(() => look(app.square(4))).not.toBe(atRest);
    await expect(app.marks).toHaveCount(0);
    await touch(release);
    await expect.poll(() => look(app.square(4))).toBe(atRest);
    await app.expectCells(cells);
  }
});

test("a long press, a slip and a tap beside a resting thumb are moves, but a drag or two fingers are not", async ({
  app,
  page,
}) => {
  await app.onePhone();
  const { devtools, touch } = await touchScreen(page);
  const [first, middle, last] = await Promise.all(
    [0, 4, 8].map(async (id) => {
      const { x, y } = await app.square(id).boundingBox();
      return { id, x: x + 40, y: y + 40 };
    }),
  );
  async function slide(from, ...steps) {
    await touch("touchStart", from);
    for (const down of steps) await touch("touchMove", { ...from, y: from.y + down });
    await touch("touchEnd");
  }
  await slide(first, 30, 60, 90);
  await touch("touchStart", first, last);
  await touch("touchEnd");
  await app.expectCells(".........");

  await devtools.send("Input.synthesizeTapGesture", { x: last.x, y: last.y, duration: 1200 });
  await app.expectCells("........X");
  await slide(first, 15, 30);
  await app.expectCells("O.......X");

  const thumb = { id: 9, x: 3, y: middle.y };
  await touch("touchStart", thumb);
  await touch("touchStart", thumb, middle);
  await touch("touchEnd", middle);
  await app.expectCells("O...X...X");
  await touch("touchEnd");
  await expect(page.locator("[data-pressed]")).toHaveCount(0);
});

test("a finger's mark is painted first, and the turn follows with no timer", async ({
  app,
  page,
}) => {
  await app.stopTime();
  await app.start("On this phone");
  await page.evaluate(() => {
    const find = (selector) => document.querySelector(selector);
    window.turns = [];
    new MutationObserver(() =>
      window.turns.push(find("[data-board]").dataset.turn + find(".status").dataset.about),
    ).observe(find(".play"), { subtree: true, attributeFilter: ["data-turn", "data-about"] });
  });
  const turns = () => page.evaluate(() => window.turns.splice(0));
  await app.play(4);
  await expect(page.locator(".status")).toHaveAttribute("data-about", "O");
  expect(await turns()).toEqual(["OX", "OO"]);
  await app.square(0).evaluate((square) => square.click());
  expect(await turns()).toEqual(["XX"]);
});
