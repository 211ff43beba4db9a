import { OPENER_WINS } from "./support/app.js";
import { liftCovers } from "./support/covers.js";
import { expect, test } from "./support/fixtures.js";

test("a reload returns to the same position, score and settings", async ({ app }) => {
  await app.start("On this phone", "3");
  await app.play(OPENER_WINS);
  await app.reload();
  await app.expectCells("XXXOO....");
  await app.press("Next game");
  await app.play("48");
  await app.reload();
  await app.expectCells("....O...X");
  await app.expectScore(1, 0);
  await app.press("Back to the game page");
  await expect(app.radio("3")).toBeChecked();
});

test("reloaded on its turn, the bot moves once", async ({ app, page }) => {
  await app.stopTime();
  await app.start();
  await app.play(4);
  await app.reload();
  await page.clock.runFor(5_000);
  await expect(app.marks).toHaveCount(2);
  await expect(app.board).toHaveAttribute("data-turn", "X");
});

test("after the tab is killed, one tap leads back to the match", async ({ app, page, newTab }) => {
  await app.onePhone();
  await app.play("40");
  await page.close();
  const fresh = await newTab();
  await fresh.link("Continue").tap();
  await fresh.expectCells("O...X....");
});

test("Back goes to the game page, even from an address opened directly", async ({
  app,
  newTab,
}) => {
  await app.start("On this phone");
  await app.play(4);
  for (const tab of [app, await newTab("#/play"), await newTab("#/watch")]) {
    await expect(tab.board).toBeVisible();
    await tab.page.goBack();
    await expect(tab.link("Continue")).toBeVisible();
  }
});

test("a match with a move in it is replaced only once the player agrees", async ({ app, page }) => {
  await app.start("On this phone");
  await page.goBack();
  await app.press("Play");
  await app.play(4);
  await page.goBack();
  await app.press("Play");
  await expect(page.getByRole("alertdialog").locator("[role=img] [data-piece]")).toHaveCount(1);
  await app.press("Keep playing");
  await app.expectCells("....X....");
  await page.goBack();
  await app.press("Play");
  await app.press("Start new match");
  await app.expectCells(".........");
});

test("two tabs follow each other's moves", async ({ app, newTab }) => {
  await app.onePhone();
  const second = await newTab("#/play");
  await app.play(4);
  await second.expectCells("....X....");
  await second.play(0);
  await app.expectCells("O...X....");
});

const brokenStorage = {
  blocked: () => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  },
  full: () => {
    for (let size = 1 << 23, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};

for (const [state, breakStorage] of Object.entries(brokenStorage)) {
  test(`with storage ${state} the game plays, and says once that it cannot save`, async ({
    app,
    page,
  }) => {
    await page.addInitScript(breakStorage);
    await app.start("On this phone", "1");
    await expect(app.alert).toContainText("cannot save");
    await app.press("OK");
    await app.play(OPENER_WINS);
    await expect(app.result).toBeVisible();
    await expect(app.alert).toBeEmpty();
  });
}

test("a damaged save gives a warning and a working game page, and its bytes are kept", async ({
  app,
  page,
}) => {
  const text = '{"version":5,"moves":"<b>';
  await app.store({ "match/0": text });
  await app.open("#/play");
  await expect(app.alert).toContainText("damaged");
  await app.press("Play");
  await app.play(4);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
});

test("a question is a real dialog, which Esc, Back and a tap outside it each close", async ({
  app,
  page,
}) => {
  await app.resume({ moves: "40" });
  await page.goBack();
  const tapOutside = async () => {
    await liftCovers(page);
    await app.touch(page.locator('[href="#/record"]'));
  };
  for (const close of [() => page.keyboard.press("Escape"), () => page.goBack(), tapOutside]) {
    await app.press("Play");
    await expect(page.locator(":modal")).toContainText("A new match would end this one");
    await close();
    await expect(page.getByRole("alertdialog")).toHaveCount(0);
    await expect(app.button("Play")).toBeFocused();
  }
  await app.link("Continue").tap();
  await app.expectCells("O...X....");
});
