import { expect, test } from "../support/fixtures.js";
import { NEXT_COLOUR, NEXT_SITE } from "./release.js";

const returnToApp = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
const release = (page) => page.locator('meta[name="release"]');
const expectNextRelease = async (app) => {
  await expect(app.page.locator("html")).toHaveCSS("background-color", NEXT_COLOUR);
  await app.ready();
};

test.beforeEach(async ({ app, host }) => {
  await app.start("On this phone");
  await app.play("40");
  await app.installed();
  host.site = NEXT_SITE;
});

test("a new release waits through play and a reload, and takes over on the game page", async ({
  app,
  page,
  host,
}) => {
  const old = await release(page).getAttribute("content");
  await returnToApp(page);
  await expect(app.button("Update")).toBeVisible();
  await app.play(8);
  await app.reload();
  await expect(release(page)).toHaveAttribute("content", old);

  host.stop();
  await app.press("Back to the game page");
  await expectNextRelease(app);
  await app.link("Continue").tap();
  await app.expectCells("O...X...X");
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("a new release takes over during play when the player asks", async ({ app, page }) => {
  const old = await release(page).getAttribute("content");
  await returnToApp(page);
  await app.press("Update");
  await expect(release(page)).not.toHaveAttribute("content", old);
  await app.ready();
  await app.expectCells("O...X....");
});

test("one tab's update leaves another tab's match alone", async ({ app, page, newTab }) => {
  const old = await release(page).getAttribute("content");
  const second = await newTab();
  await returnToApp(second.page);
  await expectNextRelease(second);
  await app.play(8);
  await expect(release(page)).toHaveAttribute("content", old);
  await app.press("Back to the game page");
  await expectNextRelease(app);
});

test("a download that breaks midway leaves the old release whole", async ({
  app,
  page,
  host,
  errors,
}) => {
  errors.allow(/Failed to (load|fetch|execute)|network error/);
  host.broken = /\.wasm$/;
  const fate = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
  });
  expect(fate).toBe("redundant");
  await app.press("Back to the game page");
  await expect(app.button("Play")).toBeVisible();
  await app.reload();
  await expect(app.button("Play")).toBeVisible();
  await expect(page.locator("html")).not.toHaveCSS("background-color", NEXT_COLOUR);

  host.broken = /^$/;
  await returnToApp(page);
  await expectNextRelease(app);
  await expect(app.link("Continue")).toBeVisible();
});
