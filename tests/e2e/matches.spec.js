import { DRAW, OPENER_WINS, SECOND_WINS, worst } from "./support/app.js";
import { REAL_MOTION, expect, test } from "./support/fixtures.js";

test("the game page offers five settings at their standard values, with Play in view", async ({
  app,
  page,
}) => {
  await app.open();
  const standard = {
    "Who is playing": "With bots",
    "Your mark": "X",
    Games: "5",
    Difficulty: "Medium",
    "Who opens the next game": "Each in turn",
  };
  for (const [name, value] of Object.entries(standard)) {
    const group = page.getByRole("group", { name, exact: true });
    await expect(group.getByRole("radio", { checked: true })).toHaveAccessibleName(value);
    await expect(group).toBeInViewport({ ratio: 1 });
  }
  await expect(app.button("Play")).toBeInViewport({ ratio: 1 });
  await expect(app.link("Watch the bots")).toBeInViewport({ ratio: 1 });
});

test("a match lost to a bot offers the easier one in one tap", async ({ app }) => {
  await app.stopTime();
  await app.start("Hard", "1", "O");
  await app.finishMatch(worst);
  await expect(app.result).toHaveAttribute("data-match-result", "X");
  await app.press("Try Medium");
  await expect(app.text("Medium bot")).toBeVisible();
  await app.expectScore(0, 0);
});

test("on one phone, whoever lost opens, and the board never moves", async ({ app, page }) => {
  await page.emulateMedia(REAL_MOTION);
  await app.start("On this phone", "3", "Whoever lost");
  const place = await app.board.boundingBox();
  for (const [opener, game] of [
    ["X", SECOND_WINS],
    ["X", DRAW],
    ["O", OPENER_WINS],
  ]) {
    if (game !== SECOND_WINS) await app.press("Next game");
    await expect(app.board).toHaveAttribute("data-turn", opener);
    await expect(app.result).toHaveCount(0);
    await app.play(game);
    await expect(app.board).toHaveAttribute("data-state", game === DRAW ? "drawn" : "won");
    await expect(app.dots).toHaveCount(0);
  }
  await expect(app.result).toHaveAttribute("data-match-result", "O");
  await app.expectScore(0, 2);
  await expect(page.getByLabel("Game 2. X opened. It’s a draw")).toBeVisible();
  expect(await app.board.boundingBox()).toEqual(place);
  await app.press("Back to the game page");
  await expect(app.button("Play")).toBeVisible();
});

test("laid flat, the far player's name, score and turn face them", async ({ app, page }) => {
  await app.start("On this phone", "O");
  const [far, near] = ["X", "O"].map((mark) => page.locator(`[data-player="${mark}"]`));
  await expect(far).toHaveCSS("transform", "none");
  await page.getByRole("switch", { name: "Lay flat" }).tap();
  await expect(far).toHaveCSS("transform", "matrix(-1, 0, 0, -1, 0, 0)");
  await expect(far).toContainText(/Panda.*Your turn.*0/);
  await expect(near).toHaveCSS("transform", "none");
});

test("the bots play a whole match by themselves, and can be paused and stepped", async ({
  app,
  page,
}) => {
  await app.stopTime();
  await app.open();
  await app.choose("3");
  await app.link("Watch the bots").tap();
  await app.press("Pause");
  await page.clock.runFor(5_000);
  await expect(app.marks).toHaveCount(0);
  await app.press("Next move");
  await expect(app.marks).toHaveCount(1);
  await app.press("Resume");
  await page.clock.runFor(30_000);
  await expect(app.result).toBeVisible();
  await expect(app.text("Game 3 of 3")).toBeVisible();
});

test("a bot pauses, and its mark keeps the ring while it thinks again", async ({ app, page }) => {
  await app.stopTime();
  await app.start("Hard");
  await app.play(0);
  await page.clock.runFor(400);
  await app.expectCells("X........");
  await expect(app.dots).toHaveCount(0);
  await page.clock.runFor(200);
  await expect(app.dots).toHaveCount(7);
  await app.play(8);
  await expect(page.locator("[data-last]")).toHaveAttribute("data-square", "4");
});
