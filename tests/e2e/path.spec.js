import { DRAW, best, worst } from "./support/app.js";
import { holdCovers } from "./support/covers.js";
import { REAL_MOTION, expect, test } from "./support/fixtures.js";
import { FINISHED, tiger } from "./support/saves.js";

const card = (app) => app.page.locator("[data-next]");
const known = (app) => app.page.locator("[data-keys-known]");
// A script's click does not wait for the cover that guards against a second tap.
const click = (locator) => locator.evaluate((control) => control.click());

test("a newcomer earns the first medal by the path's next step", async ({ app }) => {
  await app.stopTime();
  await app.open();
  await app.link("My path").tap();
  await expect(card(app)).toHaveAccessibleName("Take the win");
  await card(app).tap();
  await app.answer(best);
  await click(app.button("Next"));
  for (let puzzle = 1; puzzle <= 4; puzzle++) {
    await expect(app.text(`${puzzle} of 4`)).toBeVisible();
    await app.answer(best);
    await click(app.button(puzzle < 4 ? "Next puzzle" : "My path"));
  }
  await app.until(app.alert.getByText("New medal!"));
  await expect(app.alert).toContainText("New medal!Take the win");
  await expect(app.page.locator("[data-step]")).toHaveCount(8);
  await expect(app.text("1 of 8")).toBeVisible();
  await expect(card(app)).toHaveAccessibleName("Block");
  await app.open("#/");
  await expect(app.link("My path").locator("svg")).toHaveAttribute("data-picture", "medal-block");
});

test("five perfect games against Hard earn the last medal, which lasts until cleared", async ({
  app,
  page,
}) => {
  await app.stopTime();
  const answers = FINISHED.keys.answers.map((answer) => ({ ...answer, status: "known" }));
  const medals = FINISHED.medals.filter((medal) => medal !== "unbeaten");
  await app.store(tiger({ ...FINISHED, keys: { ...FINISHED.keys, answers }, medals }));
  await app.resume({ level: "hard", games: "5", moves: DRAW.repeat(4), showing: 4 });
  await app.open("#/path");
  await expect(card(app)).toHaveAccessibleName("Never lose to Hard");
  await card(app).tap();
  await app.finishMatch(best);
  await expect(app.result).toHaveAttribute("data-match-result", "draw");
  await expect(app.result).toContainText("the best that anyone can do");
  await app.expectScore(0, 0);
  await app.until(app.text("Tiger is unbeatable!"));

  await app.open("#/");
  await app.reload();
  await app.link("Record").tap();
  await expect(page.getByRole("heading", { name: "Tiger’s medals 8 of 8" })).toBeInViewport();
  await app.clear("Clear Tiger’s progress");
  await app.open("#/path");
  await expect(known(app)).toHaveAttribute("data-keys-known", "0");
  await expect(app.text("0 of 8")).toBeVisible();
});

test("the drill refutes a wrong answer move by move, then shows what was safe", async ({
  app,
  page,
}) => {
  await app.stopTime();
  await app.open("#/path/keys");
  await expect(known(app)).toHaveAttribute("data-keys-known", "0");
  await expect(app.button("Next")).toHaveCount(0);
  await app.answer(worst);
  for (let marks = 2; marks <= 5; marks++) {
    await expect(app.marks).toHaveCount(marks);
    await expect(app.dots).toHaveCount(0);
    await page.clock.runFor(marks < 5 ? 2_700 : 900);
  }
  await expect(page.locator(".threat")).toHaveCount(2);
  await page.clock.runFor(6_000);
  await expect(app.text("This was safe")).toBeVisible();
  await expect(app.dots).toHaveCount(0);
  await app.press("Watch again");
  for (let marks = 3; marks <= 7; marks++) {
    await app.button("And then?").press("Enter");
    await expect(app.marks).toHaveCount(marks);
  }
  await expect(app.board).toHaveAttribute("data-state", "won");
});

test("a round is played by keyboard alone, offline, and its summary is left by Next", async ({
  app,
  page,
  context,
}) => {
  await app.open();
  await app.installed();
  await context.setOffline(true);
  await app.reload();
  await app.open("#/path/keys/second");
  await app.board.focus();
  for (let position = 0; position < 5; position++) {
    await expect(app.board).toBeFocused();
    const square = best(await app.cells(), await app.board.getAttribute("data-turn"));
    await page.keyboard.press(String(square + 1));
    await page.keyboard.press("Enter");
  }
  await expect(page.getByRole("heading", { name: "Right answers 5 of 5" })).toBeVisible();
  await expect(known(app)).toHaveCount(1);
  await expect(app.dots).toHaveCount(0);
  await app.button("Next").press("Enter");
  await app.answer(best);
  await expect(known(app)).toHaveAttribute("data-keys-known", "1");
});

test("a second tap on the card, on a square or on Next answers and skips nothing", async ({
  app,
  page,
}) => {
  await page.emulateMedia(REAL_MOTION);
  await app.open("#/path");
  await holdCovers(page);
  await app.touch(card(app), 2);
  await expect(app.text("Make three in a row.")).toBeVisible();

  await app.open("#/path/keys");
  await app.reload();
  await holdCovers(page);
  for (let position = 0; position < 5; position++) {
    await app.dots.first().waitFor();
    await app.touch(
      app.square(best(await app.cells(), await app.board.getAttribute("data-turn"))),
      2,
    );
    await app.touch(app.button("Next"), 2);
  }
  await expect(page.getByRole("heading", { name: "Right answers 5 of 5" })).toBeVisible();
});

test("a lost match leads to a fix, to its lesson and to the player's own slips", async ({
  app,
  page,
}) => {
  await app.resume({ level: "hard", moves: "0481" });
  await app.play(3);
  await expect(app.text("You missed a block.")).toBeVisible();
  await app.press("Review");
  await app.press("Try again");
  await app.press("Lesson");
  await expect(page.getByRole("heading", { name: "Block before you build" })).toBeVisible();
  await app.press("Back to the review");
  await app.open("#/path");
  await app.press("My slips");
  await app.expectCells("XO..O...X");
  await app.play(7);
  await app.press("Next");
  await expect(app.text("no slips left")).toBeVisible();
  await app.open("#/play");
  await app.press("Review");
  await app.press("Try again");
  await app.play(7);
  await expect(app.text("You put it right!")).toBeVisible();
  await app.press("Carry on");
  await expect(app.result).toBeVisible();
});
