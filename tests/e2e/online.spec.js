import { DRAW, OPENER_WINS, playOnline } from "./support/app.js";
import { audit, auditNepali } from "./support/audit.js";
import { LOST_CONNECTION, expect, test } from "./support/online.js";
import { scan } from "./support/qr.js";

test("two browsers finish three games although the server is killed, then rematch", async ({
  friends: { host, guest },
  relay,
  errors,
}) => {
  errors.allow(LOST_CONNECTION);
  await playOnline(host, guest, OPENER_WINS);
  await guest.press("Next game");
  await guest.play(0);
  await expect(host.text("has begun the next game")).toBeVisible();
  await host.expectCells("XXXOO....");
  await host.press("Next game");
  await playOnline(host, guest, DRAW.slice(1, 3));
  await expect(guest.text(/^Sent$/)).toBeVisible();

  await relay.kill();
  await host.play(DRAW[3]);
  await expect(host.text("Not sent yet")).toBeVisible();
  await relay.start();
  await playOnline(guest, host, DRAW.slice(4));
  for (const app of [host, guest]) await app.press("Next game");
  await playOnline(host, guest, OPENER_WINS);
  for (const app of [host, guest]) {
    await expect(app.result).toHaveAttribute("data-match-result", "X");
    await app.expectScore(2, 0);
  }

  await host.press("Rematch");
  await expect(guest.text("wants a rematch")).toBeVisible();
  await expect(host.result).toBeVisible();
  await guest.press("Rematch");
  await playOnline(guest, host, "40");
  await host.expectCells("O...X....");
});

test("the invite is text, a QR code, a copy and a share, and has a preview", async ({
  relay,
  newPhone,
  request,
}) => {
  const host = await newPhone(relay.url, { permissions: ["clipboard-read", "clipboard-write"] });
  await host.page.addInitScript(
    () => (navigator.share = async (shared) => (window.shared = shared)),
  );
  const link = await host.invite();
  await expect(host.page.getByRole("textbox", { name: "Invite link" })).not.toBeEditable();
  await expect(host.text("opens only on this computer")).toBeVisible();
  await host.press("Copy");
  await expect(host.heard).toContainText("Copied");
  expect(await host.page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await host.press("Share");
  expect(await host.page.evaluate(() => window.shared.url)).toBe(link);

  expect(await scan(host.page.getByRole("img", { name: "QR code" }))).toBe(link);
  expect(await (await request.get(link)).text()).toMatch(/og:title.*og:description/s);

  const guest = await (await newPhone(relay.url)).join(link);
  await expect(host.heard).toContainText("Your friend is here");
  await guest.page.close();
  await host.play(4);
  await host.press("Tell them");
  expect(await host.page.evaluate(() => window.shared)).toEqual({
    url: link,
    text: expect.stringContaining("waiting for you"),
  });
});

test("the title and the game page say whose turn it is, beside a local match", async ({
  friends: { host, guest },
}) => {
  await expect(host.page).toHaveTitle(/Your turn/);
  await guest.press("Back to the game page");
  await expect(guest.button("Play")).toBeVisible();
  await guest.start("On this phone");
  await guest.play(8);
  await guest.page.goBack();
  await expect(guest.link("Tiger’s turn")).toBeVisible();
  await expect(host.text("away")).toBeVisible();
  await host.play(4);
  await expect(host.page).toHaveTitle("Katakut");
  await expect(guest.page).toHaveTitle(/Your turn/);

  await guest.invite();
  await guest.page.goBack();
  await guest.reload();
  await guest.press("More matches: 3 in all");
  await expect(guest.link("Waiting for your friend to join")).toBeVisible();
  await guest.link("Your turn").tap();
  await guest.expectCells("....X....");
  await guest.page.goBack();
  await guest.link("Continue").tap();
  await guest.expectCells("........X");
});

test("a player can leave, and the other is told", async ({ friends: { host, guest, link } }) => {
  await guest.press("Leave the match");
  await guest.button("Leave").click();
  await expect(guest.button("Play")).toBeVisible();
  await expect(host.text("has left")).toBeVisible();
  await expect(host.dots).toHaveCount(0);
  await host.press("Make a new link");
  await expect(host.page.getByRole("textbox", { name: "Invite link" })).not.toHaveValue(link);
});

test("with no relay, or no network, choosing Friends online says so before Play", async ({
  app,
  relay,
  newPhone,
  errors,
}) => {
  errors.allow(LOST_CONNECTION);
  await app.open();
  await app.choose("Friends online");
  await expect(app.text("no server for online play")).toBeVisible();
  await app.press("Play");
  await app.open(`#/room/${"0".repeat(32)}`);
  await expect(app.text("no server for online play")).toBeVisible();

  const phone = await (await newPhone(relay.url)).open();
  await phone.installed();
  await phone.page.context().setOffline(true);
  await phone.choose("Friends online");
  await expect(phone.text("You are offline")).toBeVisible();
  await phone.page.context().setOffline(false);
  await expect(phone.text("You are offline")).toHaveCount(0);
});

test("every online screen passes axe at 320 px, and fits in Nepali", async ({
  relay,
  newPhone,
}) => {
  const look = (app, screen) => audit(app.page, screen).then(() => auditNepali(app, screen));
  const small = () => newPhone(relay.url, { viewport: { width: 320, height: 568 } });
  const [host, guest, watcher] = [await small(), await small(), await small()];
  const link = await host.invite();
  await look(host, "the invite");
  await guest.open(link);
  await guest.button("Join").waitFor();
  await look(guest, "the invitation");
  await guest.press("Join");
  await guest.press("Hello!");
  await host.press("Show the link");
  await look(host, "a reaction, and the link");
  await guest.press("Leave the match");
  await look(guest, "leaving");
  await guest.open("#/room/cut");
  await look(guest, "a cut-off link");
  await watcher.open(link);
  await watcher.press("I was playing O");
  await look(watcher, "watching");
  await host.button("Allow").waitFor();
  await look(host, "a request for a seat");
  await host.open("#/");
  await host.button("Play").waitFor();
  await look(host, "the game page");
});
