import { OPENER_WINS } from "./support/app.js";
import { holdCovers, releaseCovers } from "./support/covers.js";
import { REAL_MOTION, expect, test } from "./support/fixtures.js";

test.use(REAL_MOTION);

test("a double tap places one mark, and taps on a filled square or a finished game do nothing", async ({
  app,
}) => {
  await app.onePhone();
  await app.touch(app.square(0), 2);
  await app.touch(app.square(0));
  await app.expectCells("X........");
  await expect(app.board).toHaveAttribute("data-turn", "O");
  await app.play("314");
  await app.touch(app.square(2), 3);
  await app.touch(app.square(8));
  await app.expectCells("XXXOO....");
  await app.expectScore(1, 0);
});

test("taps on the bot's turn and while watching do nothing", async ({ app }) => {
  await app.stopTime();
  await app.start();
  await app.play(4);
  await app.touch(app.square(0));
  await app.expectCells("....X....");
  await expect(app.board).toHaveAttribute("data-turn", "O");

  await app.press("Back to the game page");
  await app.link("Watch the bots").tap();
  await app.touch(app.square(0));
  await app.expectCells(".........");
});

test("a double tap on Next game or Rematch acts once", async ({ app }) => {
  await app.onePhone({ games: "3" });
  for (const [button, title] of [
    ["Next game", "Game 2 of 3"],
    ["Next game", "Game 3 of 3"],
    ["Rematch", "Game 1 of 3"],
  ]) {
    await app.play(OPENER_WINS);
    await app.touch(app.button(button), 2);
    await expect(app.text(title)).toBeVisible();
    await app.expectCells(".........");
  }
  await app.expectScore(0, 0);
});

test("the second half of a double tap does not land on what replaced the first's button", async ({
  app,
}) => {
  await app.open();
  await app.choose("On this phone");
  await app.page.setViewportSize({ width: 740, height: 360 });
  await holdCovers(app.page);
  await app.button("Play").dblclick({ position: { x: 60, y: 10 } });
  await expect(app.board).toBeVisible();
  await releaseCovers(app.page);
  await app.play(0);
  await app.expectCells("X........");
});

test("a ninth mark that completes two lines wins once and strikes both", async ({ app, page }) => {
  await app.onePhone();
  await app.play("012365874");
  await expect(app.board).toHaveAttribute("data-state", "won");
  await expect(page.locator("[data-strike]")).toHaveCount(2);
  for (const line of ["0,4,8", "2,4,6"])
    await expect(app.board.locator(`[data-strike="${line}"]`)).toBeVisible();
  await app.expectScore(1, 0);
});

test("leaving while the bot thinks brings neither its move nor the score into the next match", async ({
  app,
  page,
}) => {
  await app.stopTime();
  await app.resume({ games: "3", moves: OPENER_WINS, showing: 1 });
  await app.expectScore(1, 0);
  await app.press("Back to the game page");
  await app.press("Play");
  await app.press("Start new match");
  await page.clock.runFor(5_000);
  await app.expectCells(".........");
  await app.expectScore(0, 0);
});
