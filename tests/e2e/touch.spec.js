// A finger, or a mouse, on the board.
import { HINT } from "./support/app.js";
import { enlargeText } from "./support/audit.js";
import { REAL_MOTION, expect, test } from "./support/online.js";

test.use(REAL_MOTION);

/** Gives the way to put fingers down, move them and lift them, one event at a time. */
async function touchScreen(page) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  return { devtools, touch };
}

test("a square answers the finger as it goes down, and is played as it lifts", async ({
  app,
  page,
}) => {
  await app.onePhone();
  const look = (square) => square.evaluate((one) => getComputedStyle(one).backgroundColor);
  const { x, y } = await app.square(4).boundingBox();
  const { touch } = await touchScreen(page);
  const atRest = await look(app.square(4));
  for (const [release, cells] of [
    ["touchCancel", "........."],
    ["touchEnd", "....X...."],
  ]) {
    await touch("touchStart", { x: x + 40, y: y + 40 });
    await expect.poll(() => look(app.square(4))).not.toBe(atRest);
    await expect(app.marks).toHaveCount(0);
    await touch(release);
    await expect.poll(() => look(app.square(4))).toBe(atRest);
    await app.expectCells(cells);
  }
});

test("a long press, a drift and a tap beside a resting thumb are moves, but a drag or two fingers are not", async ({
  app,
  page,
}) => {
  await app.onePhone();
  const { devtools, touch } = await touchScreen(page);
  const [first, middle, last] = await Promise.all(
    [0, 4, 8].map(async (id) => {
      const { x, y } = await app.square(id).boundingBox();
      return { id, x: x + 40, y: y + 40 };
    }),
  );
  async function slide(from, ...steps) {
    await touch("touchStart", from);
    for (const down of steps) await touch("touchMove", { ...from, y: from.y + down });
    await touch("touchEnd");
  }
  await slide(first, 30, 60, 90);
  await touch("touchStart", first, last);
  await touch("touchEnd");
  await app.expectCells(".........");

  await devtools.send("Input.synthesizeTapGesture", { x: last.x, y: last.y, duration: 1200 });
  await app.expectCells("........X");
  await slide(first, 15, 30);
  await app.expectCells("O.......X");

  const thumb = { id: 9, x: 3, y: middle.y };
  await touch("touchStart", thumb);
  await touch("touchStart", thumb, middle);
  await touch("touchEnd", middle);
  await app.expectCells("O...X...X");
  await touch("touchEnd");
  await expect(page.locator("[data-pressed]")).toHaveCount(0);
});

test("a move changes the board and the status together, with no timer", async ({ app, page }) => {
  await app.stopTime();
  await app.onePhone();
  await page.evaluate(() => {
    const find = (selector) => document.querySelector(selector);
    window.turns = new Set();
    const look = () =>
      window.turns.add(find("[data-board]").dataset.turn + find("[data-about]").dataset.about);
    // The clock has stopped `requestAnimationFrame` too.
    const nextFrame = () => (document.body.animate([], 1).onfinish = () => (look(), nextFrame()));
    look();
    nextFrame();
  });
  await app.play(4);
  await expect.poll(() => page.evaluate(() => [...window.turns])).toEqual(["XX", "OO"]);
});

/** Drags a finger from the middle of `square`, too short a way to leave it. */
async function drag(app, square) {
  const { touch } = await touchScreen(app.page);
  const { x, y } = await app.square(square).evaluate((one) => {
    const { x, y, width, height } = one.getBoundingClientRect();
    return {
      x: x + width / 2 - visualViewport.offsetLeft,
      y: y + height / 2 - visualViewport.offsetTop,
    };
  });
  await touch("touchStart", { x, y });
  for (const up of [10, 20, 30, 40]) await touch("touchMove", { x, y: y - up });
  await touch("touchEnd");
}

test("in a zoomed page a drag on a square pans, and plays nothing", async ({ app, page }) => {
  await app.onePhone();
  const { devtools } = await touchScreen(page);
  await devtools.send("Emulation.setPageScaleFactor", { pageScaleFactor: 1.5 });
  await expect(page.locator("html")).toHaveAttribute("data-zoomed");
  await drag(app, 0);
  await page.waitForFunction(() => visualViewport.pageTop > 0);
  await app.expectCells(".........");
});

for (const [height, standard] of [
  [400, 16],
  [568, 32],
]) {
  test(`at 320×${height} with text of ${standard} px, a drag scrolls, and plays nothing even after a mouse has let go`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width: 320, height });
    await enlargeText(page, standard);
    await app.resume({ games: "3", moves: "40" });
    await app.press(HINT);
    await page.evaluate(() => scrollTo(0, 0));
    const { x, y } = await app.square(1).boundingBox();
    await page.mouse.move(x + 5, y + 5);
    await page.mouse.down();
    await page.mouse.move(x + 5, y - 5);
    await page.mouse.up();
    await drag(app, 5);
    await page.waitForFunction(() => scrollY > 0);
    await app.expectCells("O...X....");
  });
}

/** Presses the very top of `control`, and lets go once it has finished giving way. */
async function clickTopEdge(control) {
  const { mouse } = control.page();
  await control.hover();
  const { x, y, width } = await control.boundingBox();
  await mouse.move(x + width / 2, Math.ceil(y) + 1);
  await mouse.down();
  await control.evaluate((one) =>
    one.getAnimations({ subtree: true }).forEach((motion) => motion.finish()),
  );
  await mouse.up();
}

test("a control that gives way under a press still takes a click at its edge", async ({
  friends: { host, guest },
}) => {
  await clickTopEdge(host.page.locator(".reaction").first());
  await expect(guest.page.locator("[data-reaction]")).toBeVisible();
  await host.open();
  await clickTopEdge(host.page.locator('[data-picker="own"]'));
  await clickTopEdge(host.page.locator('[data-pick="rabbit"]'));
  await expect(host.page.locator('[data-picker="own"] [data-picture="rabbit"]')).toBeVisible();
  await host.choose("On this phone");
  await clickTopEdge(host.button("Play"));
  await expect(host.board).toBeVisible();
});

test("a pen that sends no touch events plays once", async ({ app, page }) => {
  // While a position is set up, each tap on a square changes it again.
  await app.open("#/book");
  await page.getByRole("switch", { name: "Set up" }).click();
  const { devtools } = await touchScreen(page);
  const { x, y } = await app.square(4).boundingBox();
  for (const cells of ["....X....", "....O...."]) {
    for (const type of ["mousePressed", "mouseReleased"])
      await devtools.send("Input.dispatchMouseEvent", {
        type,
        x: x + 30,
        y: y + 30,
        button: "left",
        clickCount: 1,
        pointerType: "pen",
      });
    await app.expectCells(cells);
  }
});
