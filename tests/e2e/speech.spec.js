import { expect, test } from "./support/fixtures.js";
import { giveVoices, spoken } from "./support/voices.js";

const readAloud = (page) => page.getByRole("switch", { name: /Read aloud|पढेर सुनाउने/ });

test("reading aloud is offered only while the device has a voice for the language", async ({
  app,
  page,
}) => {
  await giveVoices(page, []);
  await app.open();
  await expect(readAloud(page)).toHaveCount(0);
  await page.evaluate(() => window.changeVoices(["en-IN", "hi-IN"]));
  await expect(readAloud(page)).not.toBeChecked();
  await app.press("नेपाली");
  await expect(readAloud(page)).toHaveCount(0);
  await page.evaluate(() => window.changeVoices(["ne_NP"]));
  await readAloud(page).tap();
  await expect
    .poll(() => spoken(page))
    .toEqual(["cancel", "ne-NP: अर्को खुड्किलो। जित्ने मौका लिनुहोस्।"]);
});

test("it is silent at first, is remembered, and each line cuts off the last", async ({
  app,
  page,
}) => {
  await giveVoices(page, ["en-GB"]);
  await app.resume({ games: "3", level: "hard", moves: "0481" });
  await expect(readAloud(page)).toBeVisible();
  expect(await spoken(page)).toEqual([]);
  await readAloud(page).tap();
  await app.reload();
  await expect(readAloud(page)).toBeChecked();
  await app.press("Hint");
  await app.play(3);
  await expect(app.button("Fix it")).toBeVisible();
  await readAloud(page).tap();
  expect(await spoken(page)).toEqual([
    ...["cancel", "en-GB: Your turn."],
    ...["cancel", "en-GB: Your turn. The bot is about to win. Block it!"],
    "cancel",
    ...["cancel", "en-GB: The bot wins this game. You missed a block."],
    "cancel",
  ]);
});

test("a browser with no speech at all plays as ever", async ({ app, page }) => {
  await page.addInitScript(() => delete window.speechSynthesis);
  await app.store(
    "settings",
    JSON.stringify({
      version: 3,
      players: "phone",
      mark: "X",
      games: "1",
      level: "easy",
      opening: "turns",
      sound: true,
      flat: false,
      played: true,
      aloud: true,
    }),
  );
  await app.start();
  await app.play(4);
  await expect(app.marks).toHaveCount(1);
  await expect(readAloud(page)).toHaveCount(0);
});
