// The early page: the game page before the wasm, and its handover to the app.
import fs from "node:fs";
import zlib from "node:zlib";
import { audit } from "./support/audit.js";
import { holdCovers } from "./support/covers.js";
import { expect, test } from "./support/fixtures.js";
import { SLOW } from "./support/servers.js";
import { ENGINES } from "./support/webdriver.js";
import { invite, match, phone, tiger } from "./support/saves.js";

const ROOM = "0123456789abcdef0123456789abcdef";

/** Opens the page with the wasm held back. Gives the way to let it through, and wait for the app. */
async function openEarly({ page, url, ready }, address = "") {
  const { promise: arrival, resolve: arrive } = deferred();
  await page.route("**/*.wasm", (route) => arrival.then(() => route.continue()).catch(() => {}));
  await page.goto(url + address);
  return async () => {
    arrive();
    await ready();
  };
}

function deferred() {
  let resolve;
  return { promise: new Promise((settle) => (resolve = settle)), resolve };
}

/** The elements of the game page that `selector` finds: what they are, say and look like, and where. */
const describe = (page, selector) =>
  page.locator(`body > main:not(#loader) ${selector}`).evaluateAll((all) =>
    all.map((one) => {
      const { x, y, width, height } = one.getBoundingClientRect();
      // The snapshot has as an attribute what the app sets as a property.
      const attributes = [...one.attributes].filter(({ name }) => name !== "checked");
      const pairs = attributes.map(({ name, value }) => `${name}=${value}`).sort();
      const { color, font, backgroundImage } = getComputedStyle(one);
      const look = [x, y, width, height, color, font, backgroundImage.length];
      return [one.localName, ...pairs, one.checked, one.textContent, ...look].join(" ");
    }),
  );

/** The words and the pictures that can be seen. */
const shown = (page) =>
  page.locator("body > main:not(#loader) *").evaluateAll((all) =>
    all
      .filter((one) => one.checkVisibility({ visibilityProperty: true }))
      .map((one) => {
        const { x } = one.getBoundingClientRect();
        const { picture, piece } = one.dataset;
        return picture ?? (piece ? `${piece} at ${x}` : !one.children.length && one.textContent);
      })
      .filter(Boolean),
  );

/** The relay never answers, so that the game page stays as the handover left it. */
const holdRelay = (page) => page.route("**/relay.txt", () => {});

test("the HTML's styles, loader and one game page stay within a first round trip's 14.5 KB", () => {
  const html = fs.readFileSync("dist/index.html", "utf8");
  const english = html.replace(/,\w+:(['`])<div role="alert">.*?<\/div>\1/g, "");
  expect(english.match(/class="home"/g)).toHaveLength(1);
  // Nor do the loader's words count, but for English.
  const counted = english.replace(/,\w+:\{crashed:.*?\}/g, "");
  expect(zlib.brotliCompressSync(counted).length).toBeLessThanOrEqual(14_500);
});

test("the HTML alone shows the game page, and takes choices", async ({ app, page, host }) => {
  host.stalled = /^app-/;
  await page.goto(host.url, { waitUntil: "commit" });
  await expect(app.button("Play")).toBeVisible();
  await expect(page.getByRole("main")).toHaveCount(1);
  await expect(app.radio("Medium")).toBeChecked();
  await app.choose("Hard");
  await expect(app.radio("Hard")).toBeChecked();
  await expect(app.text("Medium bot")).toBeHidden();
  await app.choose("Medium");
  await expect(app.text("Medium bot")).toBeVisible();
  await app.choose("Friends online");
  const box = page.getByRole("textbox", { name: "Paste an invite" });
  await box.press("Enter");
  await expect(box).toBeFocused();
  await expect(page).toHaveURL(host.url);
  await expect(page.locator("html")).not.toHaveAttribute("data-ready");
});

test("every picture that it can show is in the HTML", async ({ page, host }) => {
  host.stalled = /^app-/;
  await page.goto(host.url, { waitUntil: "commit" });
  await expect(page.getByRole("radio").first()).toBeAttached();
  // The last setting first, since "Friends online" hides the difficulty.
  for (const radio of (await page.getByRole("radio").all()).toReversed()) {
    await radio.tap();
    const missing = await page
      .locator("use")
      .evaluateAll((all) =>
        all.map((one) => one.href.baseVal).filter((id) => !document.querySelector(id)),
      );
    expect(missing).toEqual([]);
  }
});

for (const locale of ["en", "ne"]) {
  test(`with no choice made, nothing changes at the handover: ${locale}`, async ({
    host,
    newPhone,
  }) => {
    const app = await newPhone(host.url, { locale });
    const arrive = await openEarly(app);
    const [before, title] = [await describe(app.page, "*"), await app.page.title()];
    expect(before.length).toBeGreaterThan(50);
    await arrive();
    expect(await describe(app.page, "*")).toEqual(before);
    expect(await app.page.title()).toBe(title);
  });

  for (const values of [
    ["online", "O", "1", "phone"],
    ["hard", "3", "loser", "online"],
    ["easy"],
  ]) {
    test(`nothing false shows before the handover, and no control moves: ${[locale, ...values].join(", ")}`, async ({
      host,
      newPhone,
    }) => {
      const app = await newPhone(host.url, { locale });
      await holdRelay(app.page);
      const arrive = await openEarly(app);
      for (const value of values) await app.page.locator(`[value="${value}"]`).tap();
      const controls = () => describe(app.page, ":is(a, input, .start button)");
      const [wereShown, before] = [await shown(app.page), await controls()];
      expect(wereShown.length).toBeGreaterThan(30);
      await arrive();
      expect(await shown(app.page)).toEqual(expect.arrayContaining(wereShown));
      expect(await controls()).toEqual(before);
    });
  }
}

test("no frame shows the standard settings, two pages or none", async ({ app, page }) => {
  const arrive = await openEarly(app);
  await app.choose("Hard");
  await page.evaluate(() => {
    window.shown = new Set();
    const look = () => {
      const levels = [...document.querySelectorAll("[name=level]:checked")];
      window.shown.add(`${document.querySelectorAll(".home").length} ${levels[0]?.value}`);
      requestAnimationFrame(look);
    };
    look();
  });
  await arrive();
  expect(await page.evaluate(() => [...window.shown])).toEqual(["1 hard"]);
});

test("it passes the audit of access and layout", async ({ app, page }) => {
  await openEarly(app);
  await audit(page, "the early page");
  await app.press("Play");
  await audit(page, "the early page with a waiting tap");
});

test("the choices, the sound and the language are kept and saved", async ({ app, page }) => {
  const arrive = await openEarly(app);
  await app.choose("O", "Hard");
  await page.getByRole("switch").tap();
  await expect(page.getByRole("switch")).not.toBeChecked();
  await app.press("नेपाली");
  await expect(app.button("खेलौँ")).toBeVisible();
  for (const step of [arrive, () => app.reload()]) {
    await step();
    await expect(app.button("खेलौँ")).toBeVisible();
    await expect(page.getByRole("switch")).not.toBeChecked();
    for (const value of ["O", "hard"]) await expect(page.locator(`[value=${value}]`)).toBeChecked();
  }
});

test("the focus and the scroll stay where they are", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 300 });
  const arrive = await openEarly(app);
  await app.radio("Medium").focus();
  await page.keyboard.press("ArrowRight");
  await expect(app.radio("Hard")).toBeFocused();
  const scrolled = await page.evaluate(() => scrollY);
  expect(scrolled).toBeGreaterThan(0);
  await arrive();
  await expect(page.locator("[value=hard]:focus-visible")).toBeChecked();
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
});

test("a tap on Play is acknowledged, and starts the chosen match once", async ({ app, page }) => {
  const arrive = await openEarly(app);
  await app.choose("On this phone", "3");
  await app.press("Tiger. Change player");
  await app.link("Puzzles").tap();
  await app.touch(app.button("Play"), 2);
  await expect(page.getByRole("status")).toHaveText("One moment…");
  await expect(page.getByRole("status")).toBeInViewport();
  await expect(app.button("Play")).toHaveAttribute("aria-busy", "true");
  await expect(app.link("Puzzles")).not.toHaveAttribute("aria-busy");
  await arrive();
  await expect(page.getByRole("heading")).toHaveText("Game 1 of 3");
  await expect(page.getByRole("status")).toBeHidden();
  await page.goBack();
  await expect(app.radio("On this phone")).toBeChecked();
});

test("what arrives under a waiting tap is covered from a second one", async ({ app, page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  const arrive = await openEarly(app);
  await holdCovers(page);
  await app.choose("On this phone");
  const { x, y, height } = await app.button("Play").boundingBox();
  const tap = () => page.touchscreen.tap(x + 60, y + height / 2);
  await tap();
  await arrive();
  await tap();
  await expect(page.locator(".over-spot")).toBeVisible();
  await app.expectCells(".........");
});

test("a tap on a link is followed once the app is here, to a screen with its styles", async ({
  app,
  page,
}) => {
  const arrive = await openEarly(app);
  await app.link("How to play").tap();
  await expect(page).toHaveURL(app.url);
  await arrive();
  await expect(page.locator(".page")).toHaveCSS("display", "grid");
  await page.goBack();
  await expect(app.button("Play")).toBeVisible();
});

test("a change of language keeps a waiting tap, the paste box and the focus", async ({
  app,
  page,
}) => {
  await holdRelay(page);
  await openEarly(app);
  await app.choose("Friends online");
  await page.getByRole("textbox").fill("hello");
  await app.press("Play");
  await app.button("नेपाली").press("Enter");
  await expect(app.button("English")).toBeFocused();
  await expect(app.button("खेलौँ")).toHaveAttribute("aria-busy", "true");
  await expect(page.getByRole("textbox")).toHaveValue("hello");
});

test("the app waits for a finger that is down", async ({ app, page }) => {
  await app.stopTime();
  const arrive = await openEarly(app);
  await app.button("Play").hover();
  await page.mouse.down();
  const arrival = arrive();
  await page.evaluate(() => window.katakutWasm.then(() => {}));
  await expect(page.locator("html")).not.toHaveAttribute("data-ready");
  await page.mouse.up();
  await arrival;
  await expect(app.board).toBeVisible();
});

test("text in the paste box is kept, with its caret", async ({ app, page }) => {
  const arrive = await openEarly(app);
  await app.choose("Friends online");
  const box = page.getByRole("textbox", { name: "Paste an invite" });
  await box.fill("helo");
  await page.keyboard.press("ArrowLeft");
  await arrive();
  await page.keyboard.type("l");
  await expect(box).toHaveValue("hello");
});

test("an invite that was pasted and then left opens no room", async ({ app, page }) => {
  const arrive = await openEarly(app);
  await app.choose("Friends online");
  await page.getByRole("textbox").fill(`#/room/${ROOM}`);
  await app.choose("With bots");
  await app.press("Play");
  await arrive();
  await expect(page).toHaveURL(/#\/play$/);
});

test("under the server's policy, an early Play hosts and an early paste joins", async ({
  relay,
  newPhone,
}) => {
  const [host, guest] = [await newPhone(relay.url), await newPhone(relay.url)];
  const [hostArrives, guestArrives] = [await openEarly(host), await openEarly(guest)];
  await host.choose("Friends online");
  await host.press("Play");
  await hostArrives();
  const link = await host.page.getByRole("textbox", { name: "Invite link" }).inputValue();
  await guest.choose("Friends online");
  await guest.page.getByRole("textbox", { name: "Paste an invite" }).fill(link);
  await guestArrives();
  await guest.press("Join");
  await expect(guest.page.locator(".play")).toHaveCSS("display", "grid");
});

test("with storage blocked, the choices still reach the match", async ({ app, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new Error("Storage is blocked");
      },
    }),
  );
  const arrive = await openEarly(app);
  await app.choose("3");
  await app.press("नेपाली");
  await app.press("खेलौँ");
  await arrive();
  await expect(page.locator(".slot")).toHaveCount(3);
  await expect(page.locator("html")).toHaveAttribute("lang", "ne");
});

test("a slow load says so over the page, and a retry keeps the choices", async ({ app, page }) => {
  await app.stopTime();
  const arrive = await openEarly(app);
  await app.choose("Hard");
  await page.clock.runFor(20_000);
  await app.press("Play");
  await expect(page.getByRole("status")).toContainText("slow");
  await Promise.all([page.waitForEvent("load"), app.press("Try again")]);
  await expect(app.radio("Hard")).toBeChecked();
  await arrive();
  await expect(app.radio("Hard")).toBeChecked();
});

for (const save of [phone(), match({}), tiger()]) {
  test(`a player with a save of ${Object.keys(save)} gets the loader`, async ({ app, page }) => {
    await app.store(save);
    await openEarly(app);
    await expect(page.getByRole("status")).toHaveText("Loading…");
    await expect(page.locator("button, a, input")).toHaveCount(0);
  });
}

test("an invite says so at once, but not to a player who is in that room", async ({
  app,
  page,
}) => {
  await openEarly(app, `#/room/${ROOM}`);
  await expect(page.getByRole("status")).toHaveText("You are invited to a match!");
  await expect(page.locator("button, a, input")).toHaveCount(0);
  await app.store(invite(ROOM));
  await page.reload();
  await expect(page.getByRole("status")).toHaveText("Loading…");
});

for (const name of ENGINES) {
  test(`${name} hands over a choice, the language and a tap`, SLOW, async ({ host, newEngine }) => {
    host.stalled = /\.wasm$/;
    const engine = await newEngine(name);
    await engine.send("/url", { url: host.url });
    for (const value of ["phone", "3"]) await engine.click(`[data-early] [value="${value}"]`);
    await engine.press("नेपाली");
    await engine.press("खेलौँ");
    await engine.find('[aria-busy="true"]');
    host.resume();
    await engine.find('[data-ready][lang="ne"] [data-player="O"][data-face="panda"]');
    expect(await engine.run(() => document.querySelectorAll(".slot").length)).toBe(3);
  });
}
