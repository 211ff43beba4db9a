// Links as chat apps and hosts bend them, and the browser's history.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "./support/online.js";

const BENDS = ["%23/room/", "room/", "?fbclid=x%23/room/", "?u=%23%2Froom%2F"];

test("every bent invite reaches Join", async ({ relay, newPhone }) => {
  const id = (await (await newPhone(relay.url)).invite()).slice(-32);
  const guest = await newPhone(relay.url);
  for (const bend of BENDS) {
    await guest.open(bend + id);
    await expect(guest.button("Join"), bend).toBeVisible();
    await expect(guest.page).toHaveURL(`${relay.url}#/room/${id}`);
  }
});

test("on a static host, every bent invite reaches its room", async ({ app, page, errors }) => {
  errors.allow(/404/);
  for (const bend of BENDS) {
    await app.open(bend + "a".repeat(32));
    await expect(page).toHaveURL(`${app.url}#/room/${"a".repeat(32)}`);
  }
});

test("an unknown address has a way home", async ({ app, relay, newPhone, errors }) => {
  errors.allow(/404/);
  for (const phone of [app, await newPhone(relay.url)]) {
    await phone.page.goto(`${phone.url}no/such/page`);
    await expect(phone.link("Play Katakut")).toHaveAttribute("href", phone.url);
    await phone.link("Play Katakut").tap();
    await expect(phone.button("Play")).toBeVisible();
  }
});

test("a link with a line break in its id can be pasted", async ({ relay, newPhone }) => {
  const link = await (await newPhone(relay.url)).invite();
  const guest = await (await newPhone(relay.url)).open();
  await guest.choose("Friends online");
  await guest.page.getByRole("textbox", { name: "Paste an invite" }).focus();
  await guest.page.keyboard.insertText(`${link.slice(0, -9)}\n${link.slice(-9)}`);
  await expect(guest.button("Join")).toBeVisible();
});

test("the app's folder without its slash is the same app, with the same saves", async ({ app }) => {
  await app.resume({ moves: "40" });
  await app.open(`${app.url.slice(0, -1)}#/play`);
  await app.expectCells("O...X....");
});

test("opened from a file, it says so", async ({ page }) => {
  await page.goto(pathToFileURL(path.resolve("dist/index.html")).href);
  await expect(page.getByRole("status")).toContainText("cannot run from a file");
});

test("Back and then Forward returns to the same watched match", async ({ app, page }) => {
  await app.stopTime();
  await app.open();
  await app.link("Watch the bots").tap();
  await expect(app.board).toBeVisible();
  await page.clock.runFor(1_200);
  await expect(app.marks).toHaveCount(2);
  await page.goBack();
  await page.goForward();
  await expect(app.marks).toHaveCount(2);
});

test("Back still works from further up than the browser remembers", async ({ app, page }) => {
  await app.open();
  await page.evaluate(async () => {
    for (let step = 0; step < 55; step++) {
      location.hash = step % 2 ? "#/record" : "#/puzzles";
      await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    }
  });
  expect(await page.evaluate(() => history.state.split(" ").length > history.length)).toBe(true);
  await app.press("Back to the game page");
  await expect(app.button("Play")).toBeVisible();
  await expect(page).toHaveURL(/#\/$/);
});

test("turning the lessons' pages adds no history", async ({ app, page }) => {
  await app.open("#/learn");
  await app.link("Block before you build").tap();
  const entries = await page.evaluate(() => history.length);
  for (const turn of ["Next lesson", "Next lesson", "Previous lesson"]) await app.press(turn);
  await expect(page).toHaveURL(/#\/learn\/fork$/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("a doubled slash, or none before the room, still reaches Join", async ({
  app,
  relay,
  newPhone,
  errors,
}) => {
  errors.allow(/404/);
  const id = (await (await newPhone(relay.url)).invite()).slice(-32);
  for (const bend of ["/#/room/", "#room/"]) {
    const guest = await (await newPhone(relay.url)).open(relay.url + bend + id);
    await expect(guest.button("Join"), bend).toBeVisible();
    await app.open(app.url + bend + id);
    await expect(app.page).toHaveURL(`${app.url}#/room/${id}`);
  }
});

test("after a tap, Safari's Back leads from an invite to the game page, and no state is the number 0", async ({
  relay,
  newPhone,
}) => {
  const link = await (await newPhone(relay.url)).invite();
  const guest = await newPhone(relay.url);
  await guest.page.addInitScript(() => {
    // Safari skips the game page if the entry above it was pushed without a tap.
    window.safari = { wouldSkip: false, wouldTrap: false };
    let hasTapped = false;
    addEventListener("pointerdown", () => (hasTapped = true), true);
    for (const name of ["pushState", "replaceState"]) {
      history[name] = (state, ...rest) => {
        if (name === "pushState") window.safari.wouldSkip = !hasTapped;
        window.safari.wouldTrap ||= state === 0;
        History.prototype[name].call(history, state, ...rest);
      };
    }
  });
  await guest.join(link);
  await guest.page.goBack();
  await expect(guest.button("Play")).toBeVisible();
  expect(await guest.page.evaluate(() => window.safari)).toEqual({
    wouldSkip: false,
    wouldTrap: false,
  });
  await guest.page.evaluate(() => history.back());
  await expect(guest.page).toHaveURL("about:blank");
});

test("the way back works before any real tap, and from an entry that the app cannot read", async ({
  app,
  page,
}) => {
  await app.open("#/record");
  await app.button("Back to the game page").evaluate((button) => button.click());
  await expect(app.button("Play")).toBeVisible();
  await page.evaluate(() => history.pushState(1, "", "#/puzzles"));
  await app.reload();
  await app.press("Back to the game page");
  await expect(app.button("Play")).toBeVisible();
  await expect(page).toHaveURL(/#\/$/);
});
