import { DRAW, OPENER_WINS, worst } from "./support/app.js";
import { expect, test } from "./support/fixtures.js";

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
  await app.start("On this phone");
  await page.getByRole("switch", { name: "Sound" }).tap();
  await app.reload();
  await app.play(OPENER_WINS);
  await expect(page.getByRole("switch", { name: "Sound" })).not.toBeChecked();
  expect(await felt(page)).toMatchObject({ pitches: [], vibrations: 0 });
});

test("the screen stays awake only while the bots are playing", async ({ app, page }) => {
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
