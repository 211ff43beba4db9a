import { DRAW, OPENER_WINS } from "./support/app.js";
import { expect, test } from "./support/fixtures.js";
import { middleColour } from "./support/pixels.js";

test("a whole match can be played by keyboard, with the focus always visible", async ({
  app,
  page,
}) => {
  async function type(...keys) {
    for (const key of keys) {
      await page.keyboard.press(key);
      await expect(page.locator(":focus-visible")).toHaveCount(1);
    }
  }
  async function tabTo(control) {
    while (!(await control.evaluate((element) => element === document.activeElement)))
      await type("Tab");
  }
  await app.open();
  await tabTo(app.radio("With bots"));
  await type("ArrowRight", "Tab", "Tab", "ArrowLeft");
  await tabTo(app.button("Play"));
  await type("Enter", "Enter");
  await expect(app.board).toBeFocused();
  await app.expectCells(".........");
  await type("Tab");
  await type("Enter", "ArrowDown", "Space", "ArrowUp", "ArrowUp", "ArrowRight", "Enter", "5", "3");
  await app.expectCells("XXXOO....");
  // Enter goes on from the board, with no Tab.
  for (const game of [DRAW, OPENER_WINS]) {
    await type("Enter", ...[...game].map((square) => String(Number(square) + 1)));
  }
  await expect(app.result).toHaveAttribute("data-match-result", "X");
  await tabTo(app.button("Rematch"));
  await type("Space");
  await expect(app.board).toBeFocused();
});

test("a screen reader hears squares, moves, turns, results and the whole board", async ({
  app,
}) => {
  await app.start("Hard", "1");
  await app.play(0);
  await expect(app.heard.locator("p")).toHaveText([
    "Your turn.",
    "X takes the top left. The bot is thinking…",
    "O takes the middle. Your turn.",
  ]);
  await expect(app.square(4)).toHaveAccessibleName("middle: O");
  await expect(app.square(8)).toHaveAccessibleName("bottom right: empty");
  await app.button("Read out the board").press("Enter");
  await expect(app.heard).toContainText(
    "the top row: X, empty, empty. the middle row: empty, O, empty.",
  );
  await app.play("13");
  await expect(app.heard).toContainText(
    "O completes the diagonal from the top right. The bot wins this game. The bot wins the match.",
  );
});

test("with reduced motion nothing animates", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.onePhone();
  await app.play(OPENER_WINS);
  await expect(app.board).toHaveAttribute("data-state", "won");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("in forced colours, marks and dots take the text's colour", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await app.onePhone();
  await app.play(4);
  const dot = await app
    .square(0)
    .evaluate((one) => getComputedStyle(one, "::before").backgroundColor);
  expect(dot).toBe("rgb(255, 255, 255)");
  expect(await middleColour(app.square(4))).toEqual([255, 255, 255]);
});
