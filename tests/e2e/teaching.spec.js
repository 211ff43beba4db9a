import { HINT, DRAW, best, playOnline } from "./support/app.js";
import { expect, test } from "./support/online.js";
import { scan } from "./support/qr.js";

const MISSED_BLOCK = "04132";
const good = (page) =>
  page
    .locator("[data-board] .good")
    .evaluateAll((all) => all.map((one) => one.dataset.square).join(""));

test("a review opens on the turning point, steps by touch and keys, and leaves the match alone", async ({
  app,
  page,
}) => {
  await app.stopTime();
  await app.onePhone({ moves: MISSED_BLOCK });
  await app.press("Review");
  await expect(page.locator("[data-turning-point]")).toHaveAttribute("data-turning-point", "4");
  await expect(app.text("Look, Panda! You missed a block.")).toBeVisible();
  await expect(app.text("X could then win at the top right.")).toBeVisible();
  expect(await good(page)).toBe("");
  await page.clock.runFor(1_000);
  await expect(page.locator('[data-strike="0,1,2"]')).toBeVisible();
  expect(await good(page)).toBe("");
  await page.clock.runFor(10_000);
  await expect(app.text("This was the block: the top right.")).toBeVisible();
  await app.expectCells("XX..O....");
  expect(await good(page)).toBe("2");

  await app.press("Previous move");
  await app.expectCells("XX..O....");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(app.text("X takes the win")).toBeVisible();

  await app.press("Try again");
  await app.expectCells("XX..O....");
  await expect(app.board).toHaveAttribute("data-turn", "O");
  await expect(app.text("You are O, against the Hard bot")).toBeVisible();
  await app.finishGame(best);
  await expect(app.text("You put it right!")).toBeVisible();
  await expect(app.board).toHaveAttribute("data-state", "drawn");
  await expect(app.result).toHaveCount(0);
  await page.goBack();
  await expect(app.button("Previous move")).toBeVisible();
  await page.goBack();
  await app.expectCells("XXXOO....");
  await app.expectScore(1, 0);
});

test("the scoreboard reviews earlier games: a perfect draw, and a win given up", async ({
  app,
  page,
}) => {
  await app.onePhone({ moves: `${DRAW}012436758`, showing: 2 });
  await app.play(4);
  await page.getByRole("button", { name: "Look back at game 1" }).tap();
  await expect(app.text("Both played perfectly")).toBeVisible();
  await app.press("Back to the match");
  await page.getByRole("button", { name: "Look back at game 2" }).tap();
  await expect(app.text("You passed up three in a row")).toBeVisible();
  await expect(page.locator("[data-turning-point]")).toHaveCount(0);
  await app.reload();
  await app.expectCells("....X....");
});

test("online, each friend reviews in their own language, and has no hints", async ({
  friends: { host, guest },
}) => {
  await guest.press("नेपाली");
  await expect(host.button(HINT)).toHaveCount(0);
  await playOnline(host, guest, MISSED_BLOCK);
  await guest.press("समीक्षा");
  await expect(guest.text("तपाईंले छेक्न बिर्सनुभयो।")).toBeVisible();
  await host.press("Review");
  await expect(host.text("Your opponent went wrong here.")).toBeVisible();
  await host.press("Back to the match");
  await host.expectScore(1, 0);
});

test("a hint gives the idea, then the square", async ({ app, page }) => {
  await app.resume({ level: "hard", moves: "" });
  await app.press(HINT);
  await expect(app.text("A corner gives")).toBeVisible();
  expect(await good(page)).toBe("");
  await app.press("Hint: show the square");
  await expect(app.text("the most ways to go wrong. Play the top left.")).toBeVisible();
  expect(await good(page)).toBe("0");
});

test("a hint is kind about a lost position", async ({ app }) => {
  await app.resume({ mark: "O", moves: "014" });
  await app.press(HINT);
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
  await expect(app.button(HINT)).toHaveCount(0);
  await page.clock.runFor(6_000);
  await app.press("Review");
  await expect(app.text(/^Move \d of \d/)).toBeVisible();
});

test("a puzzle refutes a wrong answer, accepts each right one, and progress lasts until cleared", async ({
  app,
  page,
}) => {
  await app.open("#/puzzles");
  await app.open("#/puzzles/81");
  await app.play(1);
  await expect(app.text("walked into a trap")).toBeVisible();
  await app.touch(app.square(8));
  await expect(app.text("only the corners are safe")).toBeVisible();
  for (const corner of "137") {
    await app.press("Try again");
    await app.square(0).press(corner);
    await expect(app.text("That’s right!")).toBeVisible();
  }
  await app.press("Next puzzle");
  await expect(page).toHaveURL(/#\/puzzles\/7$/);
  await app.press("All puzzles");
  await expect(app.link("19 solved")).toBeVisible();
  const tile = page.getByRole("listitem").filter({ has: app.link("19 solved") });
  await expect(tile.getByRole("img", { name: "the middle row: empty, X, empty" })).toBeVisible();
  await app.reload();
  await expect(app.link("19 solved")).toBeVisible();
  await app.clear("Clear Tiger’s progress");
  await app.open("#/puzzles");
  await expect(app.link("19")).toBeVisible();
  await expect(app.link("solved")).toHaveCount(0);
});

test("a lesson has its own screen and address, and its exercise keeps its answer back", async ({
  app,
  page,
}) => {
  await app.open("#/learn");
  await app.open("#/learn/trap");
  await expect(page.getByRole("heading", { name: "The opposite-corners trap" })).toBeInViewport();
  await expect(app.board).toBeInViewport({ ratio: 1 });
  await app.play(2);
  await expect(app.text("X could then play the bottom left, with two ways to win")).toBeVisible();
  await expect(app.text("play an edge")).toHaveCount(0);
  await app.press("Try again");
  await app.play(1);
  await expect(app.text("play an edge")).toBeVisible();

  await app.press("All lessons");
  await app.link("Corners are strong").tap();
  await expect(page.getByRole("img", { name: "a threat on the left column" })).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/#\/learn\/stop$/);
  await app.press("Next");
  await expect(page).toHaveURL(/#\/learn\/opening$/);
  await page.goBack();
  await app.press("Back to the game page");
  await expect(app.button("Play")).toBeVisible();
});

test("a puzzle is shared by its link, and by a QR code as wide as the screen", async ({
  app,
  page,
}) => {
  const address = "#/puzzles/81";
  await app.open(address);
  await app.press("Share");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(app.url + address);
  const code = page.getByRole("img", { name: "QR code" });
  expect((await code.boundingBox()).width).toBeGreaterThan(page.viewportSize().width - 20);
  expect(await scan(code)).toBe(app.url + address);
  await page.goBack();
  await expect(app.dots.first()).toBeVisible();
});
