// Screens that are small, zoomed, or set to large text.
import { OPENER_WINS, worst } from "./support/app.js";
import { auditNepali, layoutFaults } from "./support/audit.js";
import { holdCovers, releaseCovers } from "./support/covers.js";
import { REAL_MOTION, expect, test } from "./support/online.js";
import { tour, tourAtSizes } from "./support/tour.js";
import { Engine } from "./support/webdriver.js";

for (const [width, height] of [
  [360, 330],
  [360, 360],
  [412, 400],
  [412, 280],
  [412, 520],
]) {
  test(`in a split screen of ${width}×${height}, the board, the result and Next game are in view`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await app.resume({ games: "3", moves: "031485" });
    for (const part of [app.board, app.text("The bot wins this game"), app.button("Next game")])
      await expect(part).toBeInViewport({ ratio: 1 });
    expect(await layoutFaults(page)).toEqual([]);
  });
}

for (const [width, height] of [
  [360, 330],
  [412, 400],
]) {
  test(`in a split screen of ${width}×${height}, an answer's verdict and Next are in view`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await app.open("#/path/keys");
    const before = await app.board.boundingBox();
    await app.play(worst(await app.cells(), await app.board.getAttribute("data-turn")));
    for (const part of [app.board, app.text("Not quite."), app.button("Next")])
      await expect(part).toBeInViewport({ ratio: 1 });
    expect(await app.board.boundingBox()).toEqual(before);
    expect(await layoutFaults(page)).toEqual([]);
  });
}

test("in a split screen the reactions are in view, and a seat is not given by a stray tap", async ({
  relay,
  newPhone,
}) => {
  const host = await newPhone(relay.url);
  const guest = await newPhone(relay.url, {
    ...REAL_MOTION,
    viewport: { width: 360, height: 330 },
  });
  const link = await host.invite();
  await guest.join(link);
  await expect(guest.page.getByRole("group", { name: "React" })).toBeInViewport({ ratio: 1 });

  await holdCovers(guest.page);
  await host.page.goBack();
  await (await (await newPhone(relay.url)).open(link)).press("I was playing X");
  await guest.touch(guest.button("Allow"));
  await releaseCovers(guest.page);
  await guest.press("No");
  await expect(host.link("Your turn")).toBeVisible();
});

test("the online screens hold Nepali at 320 px and 200% text", async ({ relay, newPhone }) => {
  const host = await newPhone(relay.url, { viewport: { width: 320, height: 568 } });
  const devtools = await host.page.context().newCDPSession(host.page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  const link = await host.invite();
  await auditNepali(host, "the invite");
  await (await newPhone(relay.url)).join(link);
  await host.button("Hello!").waitFor();
  await auditNepali(host, "a match");
});

test("at 213 px no screen scrolls sideways", async ({ app, page }) => {
  // What flies about could widen the page too.
  await page.emulateMedia(REAL_MOTION);
  await page.setViewportSize({ width: 213, height: 380 });
  await tour(app, async (screen) =>
    expect.soft(await layoutFaults(page), screen).not.toContain("the page scrolls sideways"),
  );
});

test("at 200% text nothing spills at 320 or 360 px, and the record's numbers stand apart", async ({
  app,
  page,
}) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  const games = [128, 256, 512, 0, 0, 0, 0, 0, 0];
  await app.store("progress", JSON.stringify({ version: 1, games, solved: [] }));
  const sizes = [
    [320, 568],
    [360, 740],
  ];
  await tourAtSizes(app, sizes, async (screen) =>
    expect.soft(await layoutFaults(page), screen).toEqual([]),
  );
  await expect(page.locator("html")).toHaveCSS("font-size", "32px");
  const [won, drawn] = [await app.text("128").boundingBox(), await app.text("256").boundingBox()];
  expect(drawn.y > won.y || drawn.x - (won.x + won.width) >= 16).toBe(true);
});

test("Firefox's larger text leaves the board its size", async ({ relay }) => {
  const engine = new Engine();
  try {
    // As on Android, where the system's text size enlarges text alone.
    const largerText = { "ui.textScaleFactor": 130, "browser.display.os-zoom-behavior": 2 };
    await engine.start("Firefox", test, largerText);
    await engine.send("/url", { url: `${relay.url}#/watch` });
    await engine.find("[data-board]");
    const { board, page, text } = await engine.run(() => ({
      board: document.querySelector("[data-board]").getBoundingClientRect().right,
      page: document.documentElement.clientWidth,
      text: document.body.appendChild(
        Object.assign(document.createElement("p"), { style: "width: 100em" }),
      ).offsetWidth,
    }));
    expect(text).toBeGreaterThan(2000);
    expect(board).toBeLessThan(page);
  } finally {
    await engine.stop();
  }
});

test("a notice does not move the board", async ({ app, page }) => {
  await page.emulateMedia(REAL_MOTION);
  await app.start("On this phone");
  const place = await app.board.boundingBox();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await app.play(4);
  await expect(app.notice).toContainText("cannot save");
  expect(await app.board.boundingBox()).toEqual(place);
});

test("the offer to install moves no setting, and can be declined for good", async ({
  app,
  page,
}) => {
  const offer = () => page.evaluate(() => dispatchEvent(new Event("beforeinstallprompt")));
  await page.setViewportSize({ width: 375, height: 553 });
  await app.resume({ mode: "phone", moves: OPENER_WINS });
  await page.goBack();
  const setting = page.getByRole("group", { name: "Who opens the next game" });
  const place = await setting.boundingBox();
  await offer();
  await expect(app.button("Install")).toBeVisible();
  expect(await setting.boundingBox()).toEqual(place);
  await app.press("No thanks");
  await app.reload();
  await offer();
  await expect(app.button("Play")).toBeVisible();
  await expect(app.button("Install")).toHaveCount(0);
});
