// Children tap twice. The second tap must not act on whatever the first has brought.
import { HINT, OPENER_WINS, playOnline } from "./support/app.js";
import { overlap } from "./support/audit.js";
import { ageCovers, coversGone, holdCovers, releaseCovers } from "./support/covers.js";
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
  await expect(control.page().locator(".cover:visible")).toHaveCount(0);
}

/** Taps `control`, waits for `arrival`, and taps the same spot as if `after` milliseconds later. */
async function tapTwice(app, control, arrival, { across = 0.5, after = 340 } = {}) {
  await reach(control);
  const { x, y, width, height } = await control.boundingBox();
  const spot = [x + width * across, y + height / 2];
  await holdCovers(app.page);
  await app.page.touchscreen.tap(...spot);
  await expect(arrival).toBeVisible();
  await ageCovers(app.page, after);
  await app.page.touchscreen.tap(...spot);
  await releaseCovers(app.page);
}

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
        await expect(name === "Play" ? app.board : app.button(name)).toBeFocused();
      }
      await app.resume({ moves: "40" });
      await app.page.goBack();
      await ask("Play", "Start new match", "Keep playing");
      await app.open("#/record/clear");
      await ask("Clear Tiger’s progress", "Clear", "Keep it");
      await ask("Clear this phone’s tallies", "Clear", "Keep it");
      const link = await app.invite();
      await app.page.goBack();
      await app.link("Continue").waitFor();
      if (await app.button("More matches: 2 in all").count())
        await app.press("More matches: 2 in all");
      await ask("Withdraw", "Take it back", "Keep it");
      await (await newPhone(relay.url)).join(link);
      await app.link("Your turn").tap();
      await ask("Leave the match", "Leave", "Stay");
    });

    test("a double tap on Play, Next game, Hint or Watch the bots acts once", async ({ app }) => {
      await app.open();
      await app.choose("On this phone");
      await tapTwice(app, app.button("Play"), app.board, { across: 0.8 });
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
      await tapTwice(app, app.button(HINT), app.text("A corner gives"));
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
  await expect(app.button(HINT)).toBeVisible();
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

test("after 0.35 s a second tap is meant: Resume, a deeper hint, the language, a first move", async ({
  app,
  page,
}) => {
  await app.open("#/watch");
  await tapTwice(app, app.button("Pause"), app.button("Resume"), { after: 360 });
  await expect(app.button("Pause")).toBeVisible();
  await tapTwice(app, app.button("नेपाली"), app.button("English"), { after: 360 });
  await expect(app.button("नेपाली")).toBeVisible();

  await app.press("Back to the game page");
  await page.setViewportSize({ width: 740, height: 360 });
  await tapTwice(app, app.button("Play"), app.board, { across: 0.2, after: 360 });
  await expect(app.marks).toHaveCount(2);
  await tapTwice(app, app.button(HINT), app.button("Hint: show the square"), { after: 360 });
  await expect(page.locator(".good")).toHaveCount(1);
});

test("a tap that would lose a result is held back for longer, but no key or script is", async ({
  app,
  page,
}) => {
  await app.onePhone({ games: "1", moves: OPENER_WINS });
  const { x, y } = await app.button("Rematch").boundingBox();
  await app.press("Review");
  await holdCovers(page);
  // As if the way back were just where "Rematch" is about to be.
  const tap = { clientX: x + 20, clientY: y + 20, detail: 1 };
  await app.button("Back to the match").dispatchEvent("click", tap);
  await expect(app.result).toBeVisible();
  await ageCovers(page, 600);
  await page.touchscreen.tap(x + 20, y + 20);
  await app.expectCells("XXXOO....");
  await app.button("Rematch").press("Enter");
  await app.expectCells(".........");
});

test("when a friend joins, a tap that was on its way to the small board plays nothing", async ({
  relay,
  newPhone,
}) => {
  const host = await newPhone(relay.url);
  const link = await host.invite();
  const { x, y } = await host.square(1).boundingBox();
  await holdCovers(host.page);
  await (await newPhone(relay.url)).join(link);
  await host.button("Hello!").waitFor();
  await host.page.touchscreen.tap(x + 20, y + 20);
  await releaseCovers(host.page);
  await host.play(8);
  await host.expectCells("........X");
});
