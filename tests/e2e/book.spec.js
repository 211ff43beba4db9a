// The exercise book, worksheets and the certificate.
import { best } from "./support/app.js";
import { expect, test } from "./support/online.js";
import { scan } from "./support/qr.js";
import { FINISHED, tiger } from "./support/saves.js";

const answers = (app) => app.page.getByRole("switch", { name: "Show the answers" });
const values = (app) =>
  app.page
    .locator("[data-square]")
    .evaluateAll((all) => all.map((one) => one.dataset.value?.[0] ?? ".").join(""));
const pagesOf = (pdf) => pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length;

test("a teacher types a position, lets the class guess, and shows the answers offline", async ({
  app,
  page,
  context,
}) => {
  await app.open();
  await app.installed();
  await context.setOffline(true);
  await app.open("#/book/X---0---X");
  await app.expectCells("X...O...X");
  await expect(app.board).toHaveAttribute("data-turn", "O");
  await expect(page.locator("[data-value]")).toHaveCount(0);
  await answers(app).tap();
  await expect.poll(() => values(app)).toBe(".dld.dld.");
  await app.square(2).press("Enter");
  await expect(page).toHaveURL(/#\/book\/x-o-o---x$/);
  await expect(app.text("X must block at the bottom left.")).toBeVisible();
  await app.play(6);
  await expect(page.locator(".threat")).toHaveCount(2);
  await app.press("Take back");
  await app.expectCells("X.O.O...X");
  await app.reload();
  await app.expectCells("X.O.O...X");
  await page.goBack();
  await expect(app.button("Play")).toBeVisible();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("a position is mended by tapping, and played on against Hard", async ({ app }) => {
  await app.stopTime();
  await app.open("#/book/xx-------");
  await expect(app.text("X has had two turns more than O")).toBeVisible();
  await app.play(1);
  await app.press("Let O move");
  await app.press("Play on against Hard");
  await app.finishGame(best);
  await app.press("Back to the book");
  await app.expectCells("XO.......");
});

test("a code shared in Nepali opens in Nepali, unless that phone has chosen", async ({
  app,
  page,
  host,
  newPhone,
}) => {
  await app.open("#/book/x--------/share");
  await app.press("नेपाली");
  const link = `${host.url}?lang=ne#/book/x--------`;
  await expect.poll(() => scan(page.getByRole("img", { name: "QR" }))).toBe(link);
  const pupil = await (await newPhone(host.url)).open(link);
  await expect(pupil.page.locator("html")).toHaveAttribute("lang", "ne");
  await pupil.expectCells("X........");
  await pupil.press("English");
  await pupil.reload();
  await expect(pupil.page.locator("html")).toHaveAttribute("lang", "en");
});

test("a rung prints on one page, and its answers on another", async ({ app, page }) => {
  await page.addInitScript(() => (window.print = () => (document.title = "printed")));
  await app.open("#/puzzles");
  await app.press("For teachers");
  await page.getByRole("listitem").getByRole("link").first().tap();
  await expect(app.text("Date")).toBeVisible();
  await app.press("Print");
  await expect(page).toHaveTitle("printed");
  expect(pagesOf(await page.pdf({ preferCSSPageSize: true }))).toBe(2);
});

test("the certificate prints on one page", async ({ app, page }) => {
  await app.store(tiger(FINISHED));
  await app.open("#/record");
  await app.press("My certificate");
  await expect(page.getByRole("heading", { name: "Tiger is unbeatable!" })).toBeInViewport();
  expect(pagesOf(await page.pdf({ preferCSSPageSize: true }))).toBe(1);
});

test("the Right arrow goes through every lesson, with a board or without", async ({
  app,
  page,
}) => {
  await app.open("#/learn");
  await app.link("The basics").press("Enter");
  for (let lesson = 1; lesson < 15; lesson++) {
    await expect(app.text(`${lesson} of 15`)).toBeVisible();
    if (await app.board.count()) await app.board.focus();
    await page.keyboard.press("ArrowRight");
  }
  await expect(page).toHaveURL(/words$/);
});
