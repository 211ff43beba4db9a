// Screens that are small, zoomed, or set to large text.
import { OPENER_WINS, worst } from "./support/app.js";
import {
  auditNepali,
  enlargeText,
  hiddenControls,
  layoutFaults,
  overlap,
  switchLanguage,
} from "./support/audit.js";
import { holdCovers, releaseCovers } from "./support/covers.js";
import { REAL_MOTION, expect, test } from "./support/online.js";
import { SLOW } from "./support/servers.js";
import { createRooms } from "./support/rooms.js";
import { invite, pairs, phone, tallies, tiger } from "./support/saves.js";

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

test("the online screens hold both languages at 320 px and 200% text", async ({
  relay,
  newPhone,
}) => {
  const host = await newPhone(relay.url, { viewport: { width: 320, height: 568 } });
  await enlargeText(host.page, 32);
  const link = await host.invite();
  await auditNepali(host, "the invite");
  const guest = await newPhone(relay.url, { viewport: { width: 320, height: 568 } });
  await enlargeText(guest.page, 32);
  await (await guest.open(link)).button("Join").waitFor();
  await auditNepali(guest, "the invitation");
  await guest.press("Join");
  await host.button("Hello!").waitFor();
  await auditNepali(host, "a match");
  await host.press("Show the link");
  await auditNepali(host, "a match with its link");
  await host.press("Back to the match");
  await host.press("Back to the game page");
  await auditNepali(host, "its card");
});

for (const percent of [150, 200]) {
  test(`at ${percent}% text the record's words grow, and its numbers stay apart`, async ({
    app,
    page,
  }) => {
    const standard = (16 * percent) / 100;
    await page.setViewportSize({ width: 320, height: 568 });
    await enlargeText(page, standard);
    await app.store(tiger(tallies([128, 256, 512], [0, 0, 0], [0, 0, 0])));
    await app.open("#/record");
    await expect(app.text("Beat Medium")).toHaveCSS("font-size", `${standard * 0.75}px`);
    const [won, drawn] = [await app.text("128").boundingBox(), await app.text("256").boundingBox()];
    expect(drawn.y > won.y || drawn.x - (won.x + won.width) >= 16).toBe(true);
  });
}

test("at 200% text every animal's name is whole", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await enlargeText(page, 32);
  const faces = ["monkey", "elephant"];
  await app.store(phone({}, faces), pairs([...faces, 12, 10, 3], ["rhino", "parrot", 1, 0, 0]));
  await app.onePhone({ faces, moves: OPENER_WINS });
  for (const address of ["#/play", "#/", "#/record"]) {
    await app.open(address);
    expect.soft(await layoutFaults(page), address).toEqual([]);
    await auditNepali(app, address);
  }
});

test("the audit finds a word that is broken, and words that overlap", async ({ app, page }) => {
  await app.open("#/path");
  await page.evaluate(() => {
    document.querySelector("h2 span").style.cssText = "flex: none; width: 2em";
    document.querySelector("li small").style.marginTop = "-1.3em";
  });
  const faults = await layoutFaults(page);
  expect(faults).toContain("broken: unbeatable");
  expect(faults.some((fault) => fault.startsWith("overlap: Take"))).toBe(true);
});

test("the next lesson, position and game open at the top", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 400 });
  for (const address of ["#/learn/matches", "#/path/keys"]) {
    await app.open(address);
    if (address.includes("keys")) await app.answer(worst);
    await app.button("Next").scrollIntoViewIfNeeded();
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await app.press("Next");
    await expect(app.board).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => scrollY)).toBe(0);
  }
  await page.goto("about:blank");
  await app.onePhone({ moves: OPENER_WINS });
  await app.press("Next game");
  await expect(app.text("Game 2 of 5")).toBeInViewport();
});

test("a medal and a warning leave the scores in view", async ({ app, page }) => {
  await app.stopTime();
  await app.store({ "match/bots": "damaged" });
  await app.resume({ games: "3", moves: "0314" });
  await app.play(2);
  await app.until(app.text("New medal!"));
  for (const [width, height] of [
    [360, 740],
    [320, 568],
    [740, 360],
    [360, 360],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    const players = await page.locator("[data-player]").all();
    for (const banner of [page.locator(".award"), page.locator(".warning")]) {
      await expect(banner).toBeInViewport({ ratio: 1 });
      for (const player of players)
        expect(overlap(await banner.boundingBox(), await player.boundingBox()), `${width}`).toBe(
          false,
        );
    }
  }
});

test("Firefox's larger text leaves the board its size", SLOW, async ({ relay, newEngine }) => {
  // As on Android, where the system's text size enlarges text alone.
  const largerText = { "ui.textScaleFactor": 130, "browser.display.os-zoom-behavior": 2 };
  const engine = await newEngine("Firefox", largerText);
  await engine.load(`${relay.url}#/watch`);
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
});

test("a warning does not move the board", async ({ app, page }) => {
  await page.emulateMedia(REAL_MOTION);
  await app.start("On this phone");
  const place = await app.board.boundingBox();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await app.play(4);
  await expect(app.alert).toContainText("cannot save");
  expect(await app.board.boundingBox()).toEqual(place);
});

test("the offer to install hides nothing, and after No thanks is still in the record", async ({
  app,
  page,
}) => {
  const offer = () => page.evaluate(() => dispatchEvent(new Event("beforeinstallprompt")));
  await page.setViewportSize({ width: 320, height: 568 });
  await app.resume({ mode: "phone", moves: OPENER_WINS });
  await app.page.goBack();
  await offer();
  await expect(app.button("Install")).toBeInViewport({ ratio: 1 });
  expect(await hiddenControls(page)).toEqual([]);
  await app.press("No thanks");
  await app.reload();
  await offer();
  await expect(app.button("Play")).toBeVisible();
  await expect(app.button("Install")).toHaveCount(0);
  await app.link("Record").tap();
  await expect(app.button("Install")).toBeVisible();
});

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [390, 664],
  [1280, 720],
]) {
  test(`at ${width}×${height} a waiting turn is the thing to tap, and no number of matches hides a control`, async ({
    relay,
    newPhone,
  }) => {
    for (const count of [1, 2, 9]) {
      const app = await newPhone(relay.url, { viewport: { width, height } });
      const [rooms, guests] = [0, 1].map(() =>
        Array.from({ length: count }, () => crypto.randomUUID().replaceAll("-", "")),
      );
      await createRooms(relay.url, rooms, guests);
      await app.store(tiger({}, { opponents: "online" }), ...rooms.map(invite));
      await app.open();
      await expect(app.page.locator(".urgent").first()).toContainText("Your turn");
      await expect(app.page.locator(".primary")).toHaveCount(0);
      for (const language of ["en", "ne"]) {
        await expect(app.page.locator("html")).toHaveAttribute("lang", language);
        expect.soft(await hiddenControls(app.page), `${count} in ${language}`).toEqual([]);
        await switchLanguage(app.page);
      }
      await app.page.close();
    }
  });
}

test("lying flat, the board is in the middle of the screen", async ({ app, page }) => {
  await app.store(phone({ flat: true }));
  await app.onePhone();
  const { x, width } = await app.board.boundingBox();
  expect(x + width / 2).toBeCloseTo(page.viewportSize().width / 2, 0);
});
