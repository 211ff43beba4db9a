import fs from "node:fs";
import { best, worst } from "./support/app.js";
import { holdCovers } from "./support/covers.js";
import { REAL_MOTION, expect, test } from "./support/fixtures.js";
import { seedApp } from "./support/random.js";

const card = (app) => app.page.locator('[data-standing="begun"] .take-step');
const known = (app) => app.page.locator("[data-keys-known]");
// A script's click does not wait for the cover that guards against a second tap.
const click = (locator) => locator.evaluate((control) => control.click());

async function solveRung(app) {
  for (let puzzle = 1; puzzle <= 4; puzzle++) {
    await expect(app.text(`${puzzle} of 4`)).toBeVisible();
    await app.answer(best);
    await click(app.button(puzzle < 4 ? "Next puzzle" : "My path"));
  }
}

/** Plays well until a game is won, however many matches that takes. */
async function beatBot(app) {
  for (;;) {
    await app.finishGame(best);
    if (await app.page.locator("[data-strike]").count()) return;
    await click(app.button("Next game").or(app.button("Rematch")));
  }
}

/** Plays the drill's last few answers. The model's own tests give all ninety. */
async function learnKeys(app) {
  const saved = JSON.parse(fs.readFileSync("tests/fixtures/progress-v3.json", "utf8"));
  await app.page.evaluate(({ missed, once, known, latest }) => {
    const key = `katakut:${location.pathname}:player:tiger`;
    const progress = { ...JSON.parse(localStorage.getItem(key)), missed, once, known, latest };
    localStorage.setItem(key, JSON.stringify(progress));
  }, saved);
  await app.open("#/path/keys");
  await app.reload();
  await expect(known(app)).toHaveAttribute("data-keys-known", "43");
  while ((await known(app).getAttribute("data-keys-known")) !== "45") {
    await app.dots.or(app.button("Next")).first().waitFor();
    if (await app.dots.count()) {
      const square = best(await app.cells(), await app.board.getAttribute("data-turn"));
      await click(app.square(square));
      await expect(app.dots).toHaveCount(0);
    }
    await click(app.button("Next"));
  }
}

test("a learner goes from nothing to the last medal, by the path's next step", async ({
  app,
  page,
}) => {
  test.slow();
  // How soon a bot is beaten is a matter of luck.
  await seedApp(page, 1);
  await app.stopTime();
  await app.open();
  for (const [name, earn, button = name] of [
    ["Take the win", solveRung],
    ["Block", solveRung],
    ["Beat Easy", beatBot],
    ["Make a fork", solveRung],
    ["Stop the fork", solveRung],
    ["Beat Medium", beatBot],
    ["Key positions", learnKeys, "Answer the opening"],
    ["Never lose to Hard", () => app.finishMatch(best)],
  ]) {
    await app.link("My path").tap();
    await expect(card(app)).toHaveAccessibleName(button);
    await card(app).tap();
    await app.board.or(app.button("Start new match")).waitFor();
    if (!(await app.board.count())) await app.press("Start new match");
    await earn(app);
    const award = page.locator(":is([role=alert], [aria-live]) .award");
    if (name === "Never lose to Hard") await app.until(app.text("Tiger is unbeatable!"));
    else await app.until(award.filter({ hasText: `New medal!${name}` }));
    await app.open("#/");
  }
  await app.reload();
  await app.link("Record").tap();
  await expect(page.getByRole("heading", { name: "Tiger’s medals 8 of 8" })).toBeInViewport();
  await app.open("#/path");
  await expect(app.text("you have shown a safe answer to everything")).toBeVisible();

  await app.clear("Clear my medals");
  await app.open("#/path");
  await expect(known(app)).toHaveAttribute("data-keys-known", "45");
  await expect(app.text("Medal won")).toHaveCount(0);
});

test("a save from before medals earns those that it shows", async ({ app }) => {
  await app.store(
    "progress",
    '{"version":1,"games":[1,0,0,0,0,0,0,0,0],"solved":[196,14664,8041,2611]}',
  );
  await app.open();
  await expect(app.link("My path")).toHaveAttribute("data-picture", "medal-fork");
  await app.link("My path").tap();
  await expect(app.text("Medal won")).toHaveCount(2);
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
    await page.clock.runFor(900);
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
  await app.link("My path").press("Enter");
  await app.button("Your second move").press("Enter");
  for (let position = 0; position < 5; position++) {
    await expect(app.board).toBeFocused();
    const square = best(await app.cells(), await app.board.getAttribute("data-turn"));
    await page.keyboard.press(String(square + 1));
    await app.button("Next").press("Enter");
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
  await app.press("Lesson");
  await expect(page.getByRole("heading", { name: "Block before you build" })).toBeVisible();
  await app.press("Back to the review");
  await app.press("My slips");
  await app.expectCells("XO..O...X");
  await app.play(7);
  await app.press("Next");
  await expect(app.text("no slips left")).toBeVisible();
  await page.goBack();
  await app.press("Try again");
  await app.play(7);
  await expect(app.text("You put it right!")).toBeVisible();
  await app.press("Carry on");
  await expect(app.result).toBeVisible();
});
