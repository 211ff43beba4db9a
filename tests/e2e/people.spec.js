// Faces, the finale, an evening's tally, and friends' reactions.
import fs from "node:fs";
import { OPENER_WINS, SECOND_WINS, playOnline } from "./support/app.js";
import { REAL_MOTION, expect, test } from "./support/online.js";

const player = (app, mark) => app.page.locator(`[data-player="${mark}"]`);
const tally = (app, face) => app.page.locator(`[data-tally="${face}"]`);

test("faces are picked, remembered and never shared, and a match keeps them", async ({
  app,
  page,
}) => {
  await app.open();
  await app.pick("elephant");
  await app.choose("On this phone");
  await app.pick("elephant", "other");
  await app.choose("On this phone");
  await app.reload();
  await app.press("Play");
  await app.play(4);
  await page.goBack();
  await app.pick("elephant");
  await app.link("Continue").tap();
  await expect(player(app, "X")).toHaveAttribute("data-face", "panda");
  await expect(app.text("Elephant’s turn")).toBeVisible();
});

test("the dots take the colour of the player to move", async ({ app }) => {
  const colour = () =>
    app.dots.first().evaluate((dot) => getComputedStyle(dot, "::before").backgroundColor);
  await app.onePhone();
  expect(await colour()).toBe("rgb(168, 36, 8)");
  await app.play(4);
  await expect.poll(colour).toBe("rgb(52, 61, 158)");
});

test("the result comes with the last move, and the finale later, over no control", async ({
  app,
  page,
}) => {
  await page.emulateMedia(REAL_MOTION);
  await app.stopTime();
  await app.resume({
    mode: "phone",
    games: "3",
    moves: `${OPENER_WINS.repeat(2)}0314`,
    showing: 2,
  });
  await app.play(2);
  for (const part of [app.result, tally(app, "tiger"), app.button("Rematch"), app.button("Review")])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".finale")).toHaveCount(0);
  await page.clock.runFor(2_000);
  expect(await page.locator(".finale").boundingBox()).toEqual(await app.board.boundingBox());
  await expect(page.locator(".small")).toHaveCount(3);
  await app.expectScore(2, 1);
  await app.press("Rematch");
  await expect(page.locator(".finale")).toHaveCount(0);
});

test("an evening's tally follows the faces as the marks swap, until it is cleared", async ({
  app,
  page,
}) => {
  await app.start("On this phone", "1");
  await app.play(OPENER_WINS);
  await app.press("Rematch");
  await expect(player(app, "X")).toHaveAttribute("data-face", "panda");
  await app.play(SECOND_WINS);
  await page.goBack();
  await app.reload();
  await app.open("#/play");
  await expect(tally(app, "tiger")).toHaveAttribute("data-matches", "2");
  await expect(tally(app, "panda")).toHaveAttribute("data-matches", "0");

  await app.open("#/record");
  await expect(page.locator(".tally", { hasText: "Tiger and Panda" })).toHaveText(/Tiger2/);
  await app.clear("Clear this phone’s tallies");
  await app.press("Back");
  await expect(app.text("against the bots")).toBeVisible();
  await expect(app.text("Tiger and Panda")).toHaveCount(0);
});

test("an invitation names its sender, the guest picks a face, and a reaction waits", async ({
  relay,
  newPhone,
}) => {
  const small = { viewport: { width: 320, height: 568 } };
  const [host, guest] = [await newPhone(relay.url, small), await newPhone(relay.url, small)];
  const link = await host.invite();
  await expect(host.page.getByRole("img", { name: "QR code" })).toBeInViewport({ ratio: 1 });
  await host.page.goBack();
  await guest.open(link);
  await expect(guest.text("Tiger invites you")).toBeVisible();
  await guest.pick("yak");
  await guest.press("Join");
  const reactions = guest.page.getByRole("group", { name: "React" }).getByRole("button");
  await expect(reactions).toHaveCount(5);
  for (const reaction of await reactions.all()) await expect(reaction).toBeInViewport({ ratio: 1 });
  await guest.press("Hello!");
  await expect(guest.button("Wow!")).toBeDisabled();

  await host.link(/Your turn.*Yak/).tap();
  await expect(host.page.locator("[data-reaction]")).toHaveAttribute("data-reaction", "wave");
  await expect(host.heard).toContainText("Yak: Hello!");
  await expect(host.page.getByRole("textbox", { name: "Invite link" })).toHaveCount(0);
  await playOnline(host, guest, "40");
  await host.page.goBack();
  await expect(host.link(/Your turn.*just now/)).toBeVisible();
});

for (const [width, height] of [
  [320, 568],
  [360, 740],
  [740, 360],
]) {
  test(`at ${width}×${height} the first screen is whole, in each language`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await app.open();
    await expect(app.text("Tic-tac-toe")).toBeVisible();
    await expect(app.board).toHaveCount(0);
    const overflow = () => page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
    expect(await overflow()).toBe(0);
    await app.press("नेपाली");
    await expect(app.button("खेलौँ")).toBeVisible();
    expect(await overflow()).toBe(0);
  });
}

test("on a projector the board fills three quarters of the height, and the words are large", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await app.open("#/watch");
  await expect(app.board).toBeInViewport({ ratio: 1 });
  expect((await app.board.boundingBox()).height).toBeGreaterThan(810);
  const size = await page.locator(".status p").evaluate((text) => getComputedStyle(text).fontSize);
  expect(parseFloat(size)).toBeGreaterThan(30);
});

test("the link's picture and the manifest's screenshots are there, at their stated sizes", async ({
  app,
  page,
}) => {
  await app.open();
  const sizeOf = (src) =>
    page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
  const { screenshots } = JSON.parse(fs.readFileSync("dist/manifest.webmanifest", "utf8"));
  expect(screenshots).toHaveLength(3);
  for (const { src, sizes } of screenshots) expect(await sizeOf(src)).toBe(sizes);
  const preview = await page.locator('[property="og:image"]').getAttribute("content");
  expect(await sizeOf(preview)).toBe("1200x630");
});
