// Each local screen is opened once, and then checked at every size and in both languages.
import { audit, auditNepali, enlargeText, layoutFaults, switchLanguage } from "./support/audit.js";
import { REAL_MOTION, expect, test } from "./support/fixtures.js";
import { SCREENS } from "./support/screens.js";
import { giveVoices } from "./support/voices.js";

const NARROWEST = { width: 213, height: 380 };
const SMALL_PHONE = { width: 320, height: 568 };
const LANDSCAPES = [
  { width: 568, height: 320 },
  { width: 740, height: 360 },
  { width: 1280, height: 720 },
];
/** 150% and 200% of the standard 16 px. */
const LARGE_TEXT = [
  [24, SMALL_PHONE],
  [32, SMALL_PHONE],
  [32, { width: 360, height: 740 }],
];

async function checkLandscapes({ page, board }, language) {
  await enlargeText(page, 16);
  for (const size of LANDSCAPES) {
    const where = `${language}, ${size.width}×${size.height}`;
    await page.setViewportSize(size);
    expect.soft(await layoutFaults(page), where).toEqual([]);
    if (await board.count()) await expect(board, where).toBeInViewport({ ratio: 1 });
  }
}

async function checkLargeText({ page }, language) {
  for (const [pixels, size] of LARGE_TEXT) {
    const where = `${language}, ${size.width}×${size.height}, ${pixels} px text`;
    await page.setViewportSize(size);
    await enlargeText(page, pixels);
    await expect(page.locator("html")).toHaveCSS("font-size", `${pixels}px`);
    expect.soft(await layoutFaults(page), where).toEqual([]);
  }
}

// Each is reached where its controls are hardest to tap, and where what flies about could widen it.
test.use({ ...REAL_MOTION, viewport: NARROWEST });

for (const [screen, open] of Object.entries(SCREENS)) {
  test(`${screen} passes axe, and fits every size and language`, async ({ app, page }) => {
    // No screen moves on while it is being looked at, however long that takes.
    await app.stopTime();
    await giveVoices(page, ["en", "ne"]);
    await app.until(await open(app));
    await app.until(page.getByRole("switch", { name: "Read aloud", includeHidden: true }));
    expect.soft(await layoutFaults(page), "213 px").not.toContain("the page scrolls sideways");

    await page.setViewportSize(SMALL_PHONE);
    await audit(page, "320 px");
    await auditNepali(app, "320 px");

    for (const language of ["en", "ne"]) {
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await checkLandscapes(app, language);
      await checkLargeText(app, language);
      await switchLanguage(page);
    }
  });
}
