// Pictures that must say the right thing: on the screen, in the dark and on paper.
import fs from "node:fs";
import { SECOND_WINS } from "./support/app.js";
import { REAL_MOTION, expect, test } from "./support/fixtures.js";
import { contrast } from "./support/pixels.js";
import { FINISHED, match, tiger } from "./support/saves.js";

test("a watched bot has one colour wherever it is shown", async ({ app, page }) => {
  await app.stopTime();
  await app.store(match({ mode: "watch", moves: SECOND_WINS }));
  await app.open("#/watch");
  await app.until(page.locator("[data-finale]"));
  const tints = (where) =>
    page
      .locator(`${where} [data-picture*="bot"]`)
      .evaluateAll((all) => all.map((one) => getComputedStyle(one).filter));
  const [own] = await tints('[data-player="O"]');
  expect(await tints('[data-player="X"]')).not.toEqual([own]);
  expect(await tints("[data-match-result]")).toEqual([own]);
  expect(await tints("[data-finale]")).toEqual([own]);
});

for (const colorScheme of ["light", "dark"]) {
  test(`in the ${colorScheme}, the marks of a small board stand out`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.open("#/puzzles");
    for (const mark of ["X", "O"])
      expect(
        await contrast(page.locator(`li [data-piece="${mark}"]`).first()),
        mark,
      ).toBeGreaterThan(3);
  });
}

test("a board is printed with its marks, though backgrounds are left out", async ({
  app,
  page,
}) => {
  const printed = async () => (await page.pdf({ printBackground: false })).length;
  await app.onePhone({ moves: "40" });
  const marked = await printed();
  await page.addStyleTag({ content: "[data-mark] > svg { display: none !important }" });
  expect(marked - (await printed())).toBeGreaterThan(1_000);
});

test("in a dark high-contrast theme the marks on paper stand out", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  for (const [address, holds] of [
    ["#/book/xo-------", "data-mark"],
    ["#/puzzles/print/win", "data-piece"],
  ]) {
    await app.open(address);
    for (const mark of ["X", "O"]) {
      const piece = page.locator(`[${holds}="${mark}"] > svg`).first();
      // A square's edge would give contrast enough by itself, so this is only its inside.
      await piece.evaluate((piece) => (piece.style.transform = "scale(0.7)"));
      expect(await contrast(piece), `${address} ${mark}`).toBeGreaterThan(3);
    }
  }
});

test("every worksheet prints as lines, in under 100 KB a page", async ({ app, page }) => {
  for (const rung of ["win", "block", "fork", "stop", "opening", "wins"]) {
    await app.open(`#/puzzles/print/${rung}`);
    await app.button("Print").waitFor();
    const pdf = (await page.pdf()).toString("latin1");
    const pages = pdf.match(/\/Type \/Page\b/g).length;
    expect(pdf, rung).not.toContain("/Subtype /Image");
    expect(pdf.length / pages, rung).toBeLessThan(100_000);
  }
});

test("a certificate printed at once has its medals in their places", async ({ app, page }) => {
  await page.emulateMedia(REAL_MOTION);
  await app.store(tiger(FINISHED));
  await app.open("#/path/certificate");
  const moving = () => page.evaluate(() => document.getAnimations().length);
  expect(await moving()).toBeGreaterThan(0);
  await page.emulateMedia({ media: "print" });
  expect(await moving()).toBe(0);
});

test("no picture is a background, and the page begins with only its own", async ({ app, page }) => {
  const html = fs.readFileSync("dist/index.html", "utf8");
  const named = (pattern) => new Set([...html.matchAll(pattern)].map(([, name]) => name));
  expect(named(/id="picture-([\w-]+)"/g)).toEqual(named(/"#picture-([\w-]+)/g));

  await app.open("#/players");
  await expect(page.locator("#sprite > #picture-yak")).toBeAttached();
  await expect(page.locator("#sprite > #picture-easy-bot-win")).toHaveCount(0);
  const styles = await page.locator("style").allTextContents();
  expect(styles.join("")).not.toContain("url(");
  const ids = await page.locator("[id]").evaluateAll((all) => all.map((one) => one.id));
  expect(ids).toEqual([...new Set(ids)]);
});

test("the second of two with one animal has another colour, from the invitation on", async ({
  relay,
  newPhone,
}) => {
  const guest = await (await newPhone(relay.url)).open(await (await newPhone(relay.url)).invite());
  const colours = () =>
    guest.page
      .locator('.portrait [data-picture="tiger"]')
      .evaluateAll((all) => new Set(all.map((one) => getComputedStyle(one).filter)).size);
  await expect.poll(colours).toBe(2);
  await guest.press("Join");
  await guest.board.waitFor();
  await expect.poll(colours).toBe(2);
});
