// Children tap twice. The second tap must not act on whatever the first has brought.
import { OPENER_WINS, playOnline } from "./support/app.js";
import { coversGone, holdCovers, releaseCovers } from "./support/covers.js";
import { REAL_MOTION, expect, test } from "./support/online.js";

test.use(REAL_MOTION);

const SIZES = [
  [320, 568],
  [390, 664],
  [390, 720],
  [360, 330],
  [740, 360],
];

/** Brings `control` into view, and waits until no earlier tap's spot is covered. */
async function reach(control) {
  await control.scrollIntoViewIfNeeded();
  await coversGone(control.page());
  await expect(control.page().locator("#tap-cover")).toBeHidden();
}

/** Taps `control`, waits for `arrival`, and taps the same spot again. */
async function tapTwice(app, control, arrival, across = 0.5) {
  await reach(control);
  const { x, y, width, height } = await control.boundingBox();
  const spot = [x + width * across, y + height / 2];
  await holdCovers(app.page);
  await app.page.touchscreen.tap(...spot);
  await expect(arrival).toBeVisible();
  await app.page.touchscreen.tap(...spot);
  await releaseCovers(app.page);
}

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

for (const [width, height] of SIZES) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    test("an answer that destroys something is never where its question was asked", async ({
      relay,
      newPhone,
    }) => {
      const app = await newPhone(relay.url, { viewport: { width, height } });
      async function ask(name, yes, no) {
        await reach(app.button(name));
        const asker = await app.button(name).boundingBox();
        await app.press(name);
        await expect(app.button(yes)).toBeInViewport({ ratio: 1 });
        expect(overlap(asker, await app.button(yes).boundingBox()), name).toBe(false);
        await app.press(no);
        await expect(app.button(name)).toBeFocused();
      }
      await app.resume({ moves: "40" });
      await app.page.goBack();
      await ask("Play", "Start new match", "Keep it");
      await app.open("#/record");
      await ask("Clear my record", "Clear", "Keep it");
      await app.open("#/puzzles");
      await ask("Clear my progress", "Clear", "Keep it");
      const link = await app.invite();
      await app.page.goBack();
      await ask("Withdraw", "Take it back", "Keep it");
      await (await newPhone(relay.url)).join(link);
      await app.link("Your turn").tap();
      await ask("Leave the match", "Leave", "Stay");
    });

    test("a double tap on Play, Next game, Hint or Watch the bots acts once", async ({ app }) => {
      await app.open();
      await app.choose("On this phone");
      await tapTwice(app, app.button("Play"), app.board, 0.8);
      await app.expectCells(".........");
      await app.play(OPENER_WINS);
      await tapTwice(app, app.button("Next game"), app.text("Game 2 of 5"));
      await expect(app.page.getByRole("switch", { name: "Lay flat" })).not.toBeChecked();

      await app.page.goBack();
      await tapTwice(app, app.link("Watch the bots"), app.board);
      await expect(app.button("Pause")).toBeVisible();

      await app.page.goBack();
      await app.choose("With bots");
      await app.press("Play");
      await app.press("Start new match");
      await tapTwice(app, app.button("Hint"), app.text("A corner gives"));
      await expect(app.text("A corner gives")).toBeVisible();
    });

    test("Pause keeps its place when a watched game ends", async ({ app }) => {
      await app.stopTime();
      await app.open("#/watch");
      const place = await app.button("Pause").boundingBox();
      await app.until(app.button("Review"));
      expect(await app.button("Pause").boundingBox()).toEqual(place);
    });
  });
}

test("a double tap on Try Hard opens no hint", async ({ app }) => {
  await app.resume({ level: "medium", moves: OPENER_WINS });
  await tapTwice(app, app.button("Try Hard"), app.text("Hard bot"));
  await expect(app.button("Hint")).toBeVisible();
});

test("online, a double tap on Join or Rematch asks nothing", async ({ relay, newPhone }) => {
  const [host, guest] = [await newPhone(relay.url), await newPhone(relay.url)];
  await guest.open(await host.invite("1"));
  await tapTwice(guest, guest.button("Join"), guest.board);
  await playOnline(host, guest, OPENER_WINS);
  await host.press("Rematch");
  await expect(guest.text("wants a rematch")).toBeVisible();
  await tapTwice(guest, guest.button("Rematch"), guest.dots.first());
  await expect(guest.page.getByRole("alertdialog")).toHaveCount(0);
  await guest.expectCells(".........");
});

test("quick taps on the board, on a button that stays, and from a script all count", async ({
  app,
  page,
}) => {
  await app.onePhone();
  await reach(app.square(0));
  for (const square of OPENER_WINS) await app.touch(app.square(square));
  await app.expectCells("XXXOO....");
  await app.press("Review");
  await reach(app.button("Previous move"));
  await app.touch(app.button("Previous move"), 2);
  await expect(app.text("Move 0 of 5")).toBeVisible();
  await app.press("Back to the match");
  await app.button("Back to the game page").evaluate((button) => button.click());
  await expect(page).toHaveURL(/#\/$/);
});
