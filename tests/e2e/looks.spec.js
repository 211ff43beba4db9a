// Pictures that must say the right thing: on the screen, in the dark and on paper.
import { SECOND_WINS } from "./support/app.js";
import { expect, test } from "./support/fixtures.js";

test("a watched bot has one colour wherever it is shown", async ({ app, page }) => {
  await app.stopTime();
  const match = { version: 1, seed: 1, mode: "watch", mark: "X", level: "easy", opening: "turns" };
  const play = { games: "1", moves: SECOND_WINS, showing: 0, paused: false };
  await app.store("watch", JSON.stringify({ ...match, ...play }));
  await app.open("#/watch");
  await app.until(page.locator("[data-finale]"));
  const tints = (where) =>
    page
      .locator(`${where} [data-picture*="bot"]`)
      .evaluateAll((all) => all.map((one) => getComputedStyle(one, "::before").filter));
  const [own] = await tints('[data-player="O"]');
  expect(await tints('[data-player="X"]')).not.toEqual([own]);
  expect(await tints("[data-match-result]")).toEqual([own]);
  expect(await tints("[data-finale]")).toEqual([own]);
});

for (const colorScheme of ["light", "dark"]) {
  test(`in the ${colorScheme}, the marks of an unlearned key position stand out`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await app.open("#/path");
    const contrast = async (png) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(png)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const { data } = pen.getImageData(2, 2, image.width - 4, image.height - 4);
      const lights = data.filter((_, index) => index % 4 === 1);
      const [least, most] = [Math.min(...lights), Math.max(...lights)].map(
        (light) => (light / 255) ** 2.2 + 0.05,
      );
      return most / least;
    };
    for (const mark of ["X", "O"]) {
      const png = await page.locator(`li [data-piece="${mark}"]`).first().screenshot();
      expect(await page.evaluate(contrast, [...png]), mark).toBeGreaterThan(3);
    }
  });
}

test("a board is printed with its marks, though backgrounds are left out", async ({
  app,
  page,
}) => {
  const printed = async () => (await page.pdf({ printBackground: false })).length;
  await app.onePhone({ moves: "40" });
  const marked = await printed();
  await page.addStyleTag({ content: "[data-mark]::after { background: none !important }" });
  expect(marked - (await printed())).toBeGreaterThan(1_000);
});
