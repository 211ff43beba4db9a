// Each animal is a player, and can move to another animal or another phone.
import { worst } from "./support/app.js";
import { expect, test } from "./support/online.js";
import { scan } from "./support/qr.js";
import { FINISHED, fixture, tiger } from "./support/saves.js";

const picker = (app, whose) => app.page.locator(`[data-picker="${whose}"]`);
const animal = (app, face) => app.page.locator(`[data-pick="${face}"]`);

async function expectMedals(app, medals) {
  await app.open("#/");
  await picker(app, "own").tap();
  for (const [face, count] of Object.entries(medals))
    await expect(animal(app, face)).toHaveAttribute("data-medals", String(count));
}

test("two siblings each keep their medals, their record and their match", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.stopTime();
  await app.store(tiger(FINISHED));
  await app.resume({ moves: "40" });
  await expectMedals(app, { tiger: 8, panda: 0 });
  await expect(page.locator("[data-pick]")).toHaveCount(8);
  for (const each of await page.locator("[data-pick]").all())
    await expect(each).toBeInViewport({ ratio: 1 });
  await page.goBack();
  await expect(picker(app, "own").locator('[data-picture="tiger"]')).toBeVisible();

  await app.pick("panda");
  await expect(app.link("Continue")).toHaveCount(0);
  await app.choose("Hard", "1");
  await app.press("Play");
  await app.finishMatch(worst);
  await app.open("#/record");
  await expect(page.getByRole("heading", { name: "Panda’s medals 0 of 8" })).toBeVisible();
  await expect(
    page.locator('[data-level="hard"][data-won="0"][data-drawn="0"][data-lost="1"]'),
  ).toBeVisible();
  await app.open("#/");
  await expect(app.link("See the result")).toHaveCount(0);

  await app.pick("tiger");
  await app.link("Continue").tap();
  await expect(page).toHaveURL(/#\/play$/);
  await app.expectCells("O...X....");
});

test("with two saved matches, every setting is clear of Play", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.resume({ moves: "40" });
  await page.goBack();
  await app.choose("On this phone");
  await app.pick("yak", "other");
  await app.press("Play");
  await app.play(4);
  await page.goBack();
  await expect(app.link("Continue")).toHaveCount(2);
  for (const [language, next] of [[], ["नेपाली", true]]) {
    if (next) await app.press(language);
    const [last, play] = [page.locator("fieldset").last(), page.locator(".start")];
    await expect
      .poll(async () => {
        const setting = await last.boundingBox();
        return (await play.boundingBox()).y - setting.y - setting.height;
      })
      .toBeGreaterThanOrEqual(0);
    await expect(page.locator("nav")).toBeInViewport({ ratio: 1 });
  }
});

test("a player takes everything to an unused animal", async ({ app, page }) => {
  await app.store(tiger(FINISHED));
  await app.open("#/record");
  await app.press("Change or clear");
  await app.press("Become another animal");
  await expect(page.locator("[data-pick]")).toHaveCount(7);
  await animal(app, "rabbit").tap();
  await expect(page.getByRole("heading", { name: "Rabbit’s medals 8 of 8" })).toBeVisible();
  await app.reload();
  await expectMedals(app, { tiger: 0, rabbit: 8 });
});

test("a moving link carries a player to a new phone, or past a namesake", async ({
  app,
  page,
  host,
  newPhone,
}) => {
  await app.store(tiger(FINISHED));
  await app.open("#/record");
  await app.press("Move to another phone");
  const box = page.getByRole("textbox", { name: "Moving link" });
  await expect(box).not.toBeEditable();
  const link = await box.inputValue();
  expect(await scan(page.getByRole("img", { name: "QR code" }))).toBe(link);

  const fresh = await (await newPhone(host.url)).open(link.slice(0, -12));
  await expect(fresh.text("cut off or altered")).toBeVisible();
  await fresh.open(link);
  await expect(fresh.page.getByRole("heading", { name: "Tiger’s medals 8 of 8" })).toBeVisible();
  expect(await fresh.page.evaluate(() => localStorage.length)).toBe(0);
  await fresh.press("Bring them here");
  await expectMedals(fresh, { tiger: 8 });

  const shared = await newPhone(host.url);
  await shared.store(tiger({ medals: ["beat_easy"] }));
  await shared.open("#/record");
  const paste = shared.page.getByRole("textbox", { name: "Paste a link from another phone" });
  await paste.fill("<b>hello</b>");
  await expect(shared.text("There is no moving link")).toBeVisible();
  await paste.fill(`My Katakut medals: ${link}.`);
  await shared.press("Bring them here");
  await expectMedals(shared, { tiger: 1, rhino: 8 });
  await expect(animal(shared, "rhino")).toHaveAttribute("aria-current", "true");
});

test("a tab's player is that tab's, through a reload too", async ({ app, newTab }) => {
  await app.open("#/puzzles/81");
  await (await newTab()).pick("yak");
  await app.reload();
  await app.play(0);
  await app.open("#/record");
  await expect(app.text("Tiger’s medals")).toBeVisible();
  await expect((await newTab("#/record")).text("Yak’s medals")).toBeVisible();
});

test("the last release's saves open whole, once", async ({ app, page }) => {
  const older = { choices: "settings-v4", "player:yak": "progress-v4", "match:yak": "match-v1" };
  await app.store(
    ...Object.entries(older).map(([key, name]) => ({ [key]: fixture(`${name}.json`) })),
  );
  for (let visit = 0; visit < 2; visit++) {
    await page.goto("about:blank");
    await app.open("#/record");
    await expect(page.getByRole("heading", { name: "Yak’s medals 8 of 8" })).toBeVisible();
    await expect(page.locator('[data-level="medium"]')).toHaveAttribute("data-won", "4");
  }
});

test("at 320×568 the board is as wide as the screen allows, and a result has three buttons", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.stopTime();
  const moves = `${"03148503142".repeat(2)}0314`;
  await app.resume({ level: "hard", games: "5", moves, showing: 4 });
  expect((await app.board.boundingBox()).width).toBeGreaterThan(280);
  await app.play(8);
  await app.until(page.locator("[data-finale]"));
  const buttons = page.locator(".actions button:not(.on-focus)");
  await expect(buttons).toHaveText(["Rematch", "Review", "Try Medium"]);
  for (const button of await buttons.all()) await expect(button).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".small")).toHaveCount(5);
  await expect(page.locator(".struck")).not.toHaveCount(0);
  await expect(page.locator('.struck [data-picture="sparkle"]:visible')).toHaveCount(0);
});
