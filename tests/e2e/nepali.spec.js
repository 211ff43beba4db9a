import { expect, test } from "./support/fixtures.js";

test("the app plays before another language has arrived, and switches once it has", async ({
  app,
  page,
  host,
  errors,
}) => {
  errors.allow(/Failed to (load|fetch|execute)/);
  host.broken = /\.ne\.txt$/;
  await app.start("On this phone");
  await app.press("नेपाली");
  await app.play(4);
  await expect(app.text("Panda’s turn")).toBeVisible();
  host.broken = /^$/;
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event("online")));
    expect(await app.text("पाण्डाको पालो").count()).toBe(1);
  }).toPass();
});

test.describe("in a Nepali browser", () => {
  test.use({ locale: "ne-NP" });

  test("the app starts in Nepali, and remembers a switch to English", async ({ app, page }) => {
    await app.open();
    await expect(page).toHaveTitle("काटाकुट");
    await app.choose("यही फोनमा", "३");
    await app.press("खेलौँ");
    await app.square(0).dispatchEvent("keydown", { key: "५" });
    await expect(app.heard).toContainText("खेल १ / ३। बाघको पालो।X ले बिचमा खेल्यो।");
    await app.press("English");
    await app.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await app.expectCells("....X....");
  });

  test("the loader speaks Nepali too", async ({ page, host }) => {
    host.stalled = /^app-/;
    await page.goto(host.url, { waitUntil: "commit" });
    await expect(page.getByRole("status")).toHaveText("खुल्दै छ…");
  });
});
