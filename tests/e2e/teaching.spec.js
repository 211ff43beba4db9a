import { DRAW, best, playOnline, worst } from "./support/app.js";
import { expect, test } from "./support/online.js";

const MISSED_BLOCK = "04132";
const good = (page) =>
  page
    .locator("[data-board] .good")
    .evaluateAll((all) => all.map((one) => one.dataset.square).join(""));

test("a review opens on the turning point, steps by touch and keys, and leaves the match alone", async ({
  app,
  page,
}) => {
  await app.start("On this phone");
  await app.play(MISSED_BLOCK);
  await app.press("Review");
  await expect(page.locator("[data-turning-point]")).toHaveAttribute("data-turning-point", "4");
  await expect(app.text("O did not block X’s line.")).toBeVisible();
  await expect(
    app.text("X could now win at the top right. Safe instead: top right."),
  ).toBeVisible();
  await expect(app.square(2)).toHaveAttribute("data-piece", "X");
  expect(await good(page)).toBe("2");

  await app.press("Previous move");
  await app.expectCells("XX..O....");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(app.text("X takes the win")).toBeVisible();

  await app.press("Try again");
  await app.expectCells("XX..O....");
  await expect(app.board).toHaveAttribute("data-turn", "O");
  await app.finishGame(best);
  await expect(app.board).toHaveAttribute("data-state", "drawn");
  await expect(app.result).toHaveCount(0);
  await page.goBack();
  await app.expectCells("XXXOO....");
  await app.expectScore(1, 0);
});

test("the scoreboard reviews earlier games: a perfect draw, and a win given up", async ({
  app,
  page,
}) => {
  await app.start("On this phone");
  for (const game of [DRAW, "012436758"]) {
    await app.play(game);
    await app.press("Next game");
  }
  await app.play(4);
  await page.getByRole("button", { name: "Look back at game 1" }).tap();
  await expect(app.text("Both played perfectly")).toBeVisible();
  await app.press("Back to the match");
  await page.getByRole("button", { name: "Look back at game 2" }).tap();
  await expect(app.text("had a sure win here")).toBeVisible();
  await expect(page.locator("[data-turning-point]")).toHaveCount(0);
  await app.reload();
  await app.expectCells("....X....");
});

test("online, each friend reviews in their own language, and has no hints", async ({
  friends: { host, guest },
}) => {
  await guest.press("नेपाली");
  await expect(host.button("Hint")).toHaveCount(0);
  await playOnline(host, guest, MISSED_BLOCK);
  await guest.press("समीक्षा");
  await expect(guest.text("O ले X को लहर छेकेन।")).toBeVisible();
  await host.press("Review");
  await expect(host.text("O did not block")).toBeVisible();
  await host.press("Back to the match");
  await host.expectScore(1, 0);
});

test("a hint gives the idea, then the square", async ({ app, page }) => {
  await app.start("Hard", "1");
  await app.press("Hint");
  await expect(app.text("A corner gives")).toBeVisible();
  expect(await good(page)).toBe("");
  await app.press("Hint: show the square");
  await expect(app.text("Play the top left.")).toBeVisible();
  expect(await good(page)).toBe("0");
});

test("a hint is kind about a lost position", async ({ app }) => {
  await app.resume({ mark: "O", moves: "014" });
  await app.press("Hint");
  await expect(app.text("it happens to everyone")).toBeVisible();
});

test("watched moves have captions, and their games can be reviewed", async ({ app, page }) => {
  await app.stopTime();
  await app.open();
  await app.choose("1");
  await app.link("Watch the bots").tap();
  await expect(app.board).toBeVisible();
  await page.clock.runFor(600);
  await expect(app.text(/^X plays the /)).toBeVisible();
  await expect(app.button("Hint")).toHaveCount(0);
  await page.clock.runFor(6_000);
  await app.press("Review");
  await expect(app.text(/^Move \d of \d/)).toBeVisible();
});

test("a puzzle refutes a wrong answer, accepts each right one, and progress lasts until cleared", async ({
  app,
  page,
}) => {
  await app.open("#/puzzles/81");
  await app.play(1);
  await expect(app.text("walked into a trap")).toBeVisible();
  await expect(app.board.locator("[data-order]")).toHaveCount(3);
  for (const corner of "1379") {
    await app.press("Try again");
    await app.square(0).press(corner);
    await expect(app.text("That’s right!")).toBeVisible();
  }
  await app.press("Next puzzle");
  await expect(page).toHaveURL(/#\/puzzles\/7$/);
  await app.press("All puzzles");
  await expect(app.link("19 solved")).toBeVisible();
  await app.reload();
  await app.press("Clear my progress");
  await expect(app.link("19 solved")).toBeVisible();
  await app.button("Clear").click();
  await expect(app.link("solved")).toHaveCount(0);
});

test("a lesson's address leads to it, and its board can be played", async ({ app, page }) => {
  await app.open("#/learn/trap");
  await expect(page.getByRole("heading", { name: "The opposite-corners trap" })).toBeInViewport();
  await expect(page.getByRole("img", { name: "There is a threat on the left column" })).toHaveCount(
    1,
  );
  const trap = page.locator(".exercise").last();
  await trap.getByRole("button", { name: "top right" }).tap();
  await expect(trap).toContainText("X could now play the bottom left, with two ways to win");
  await trap.getByRole("button", { name: "Try again" }).tap();
  await trap.getByRole("button", { name: "top middle" }).tap();
  await expect(trap).toContainText("That’s right!");
  for (const lesson of ["Forks", "Forks", "Words"]) await app.link(lesson).tap();
  await app.press("Back to the game page");
  await expect(app.button("Play")).toBeVisible();
});

test("the record counts games against each bot, and can be cleared", async ({ app, page }) => {
  await app.start("Hard", "1", "O");
  await app.finishMatch(worst);
  await app.open("#/record");
  const hard = page.locator(".tally", { hasText: "Hard" });
  await expect(hard).toHaveText(/Won0Drawn0Lost1/);
  await app.press("Clear my record");
  await app.button("Clear").click();
  await expect(hard).toHaveText(/Won0Drawn0Lost0/);
});
