// Browsers and networks that are not as an app would like them.
import { OPENER_WINS, playOnline } from "./support/app.js";
import { LOST_CONNECTION, expect, test } from "./support/online.js";

const SIGN_IN = { contentType: "text/html", body: "<h1>Sign in to the school's Wi-Fi</h1>" };

test("under a page translator, the score and the turn stay true", async ({ app, page }) => {
  await app.onePhone();
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.querySelector(".play"), NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes)
      node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
  });
  await app.play(OPENER_WINS);
  await expect(page.locator('[data-score="X"]')).toHaveText("1");
  await expect(page.locator(".status")).toContainText("wins this game");
  await app.press("Next game");
  await expect(page.getByRole("heading")).toHaveText("Game 2 of 5");
});

test("under forced dark mode, every dot keeps its contrast", async ({ app, page }) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await app.onePhone();
  const contrast = async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(png)]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const linear = (value) => ((value / 255 + 0.055) / 1.055) ** 2.4;
    const light = (across) => {
      const [r, g, b] = pen.getImageData(image.width * across, image.height / 2, 1, 1).data;
      return 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
    };
    return light(0.75) / light(0.5);
  };
  for (const square of [4, 0, 8]) {
    const png = [...(await app.square(square).screenshot())];
    expect(await page.evaluate(contrast, png), `square ${square}`).toBeGreaterThan(3);
    await app.play(square);
  }
});

test.describe("behind a Wi-Fi sign-in page", () => {
  test.use({ serviceWorkers: "block" });

  test("it is not taken for the relay's address", async ({ relay, newPhone }) => {
    const app = await (await newPhone(relay.url, { serviceWorkers: "block" })).open();
    await app.page.route(/relay\.txt|healthz/, (route) => route.fulfill(SIGN_IN));
    await app.choose("Friends online");
    await expect(app.text("cannot be reached")).toBeVisible();
    await app.page.unrouteAll();
    await app.press("Play");
    await expect(app.page.getByRole("textbox", { name: "Invite link" })).toBeVisible();
  });

  test("it is not taken for a language", async ({ app, page, errors }) => {
    errors.allow(/Failed to load/);
    await page.route(/\.txt$/, (route) => route.fulfill(SIGN_IN));
    await page.goto(app.url);
    await expect(page.getByRole("status")).toContainText("could not load");
    await page.unrouteAll();
    await page.route(/\.ne\.txt$/, (route) => route.fulfill(SIGN_IN));
    await app.press("Try again");
    await app.press("नेपाली");
    await expect(app.alert).toContainText("नेपाली could not be downloaded");
    await page.unrouteAll();
    await app.press("OK");
    await app.press("नेपाली");
    await expect(app.button("खेलौँ")).toBeVisible();
  });
});

test("an emptied cache is refilled, and the app opens offline again", async ({
  app,
  page,
  host,
}) => {
  await app.open();
  await app.installed();
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((key) => caches.delete(key))),
  );
  await app.reload();
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("./")))).toBe(true);
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  host.stop();
  await app.reload();
  await expect(app.button("Play")).toBeVisible();
});

test("a browser that thinks itself offline plays through a relay that answers", async ({
  relay,
  newPhone,
}) => {
  const [host, guest] = [await newPhone(relay.url), await newPhone(relay.url)];
  await host.page.addInitScript(() => Object.defineProperty(navigator, "onLine", { value: false }));
  await guest.join(await host.invite());
  await playOnline(host, guest, "40");
});

test("an outage costs one failed socket, however long, so Firefox delays none", async ({
  relay,
  newPhone,
  errors,
}) => {
  errors.allow(LOST_CONNECTION);
  const host = await newPhone(relay.url);
  await host.invite();
  let sockets = 0;
  host.page.on("websocket", () => sockets++);
  await relay.kill();
  for (let tries = 0; tries < 3; tries++)
    await host.page.waitForEvent("requestfailed", (request) => request.url().endsWith("healthz"));
  expect(sockets).toBe(1);
  await relay.start();
  await expect(host.text("cannot be reached")).toHaveCount(0);
});

test("lasting storage is asked for at the first move", async ({ app, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await app.start("On this phone");
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  await app.play(4);
  expect(await page.evaluate(() => window.asked)).toBe(true);
});

test("the screen reader's log drops its English at a switch to Nepali", async ({ app }) => {
  await app.onePhone();
  await app.play(4);
  await app.press("नेपाली");
  await expect(app.heard).toBeEmpty();
});
