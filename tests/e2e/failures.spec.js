// What real phones, chat apps and servers do to an online match.
import fs from "node:fs";
import { App, DRAW, playOnline } from "./support/app.js";
import { LOST_CONNECTION, expect, test } from "./support/online.js";
import { Hop, Relay, Valkey } from "./support/servers.js";

/** Sends `requests` to the room as a modified client would, with `app`'s own secret. */
const sendAs = (app, ...requests) =>
  app.page.evaluate(async (requests) => {
    const room = location.hash.slice(-32);
    const { secret } = JSON.parse(localStorage.getItem(`katakut:/:room/${room}`));
    const socket = new WebSocket(`ws://${location.host}/ws`);
    await new Promise((resolve) => (socket.onopen = resolve));
    for (const request of [{ hello: { version: 2, room, secret } }, ...requests]) {
      socket.send(JSON.stringify(request));
      await new Promise((resolve) => (socket.onmessage = resolve));
    }
    socket.close();
  }, requests);

test("the host closes their tab to send the link, and finds the guest's move on return", async ({
  relay,
  newPhone,
}) => {
  const host = await newPhone(relay.url);
  const link = await host.invite("O");
  await host.page.close();
  await (await (await newPhone(relay.url)).join(link)).play(4);
  const back = await new App(await host.page.context().newPage(), relay.url).open();
  await back.link("Your turn").tap();
  await back.expectCells("....X....");
});

for (const event of ["visibilitychange", "pageshow", "online", "a missed heartbeat"]) {
  test(`a socket that died silently is replaced on ${event}`, async ({
    relay,
    newPhone,
    errors,
  }) => {
    errors.allow(LOST_CONNECTION);
    const hop = await new Hop().start(relay.address);
    const [host, guest] = [await newPhone(relay.url), await newPhone(hop.url)];
    await guest.stopTime();
    await guest.join((await host.invite()).replace(relay.url, hop.url));
    hop.goSilent();
    await host.play(4);
    if (event.includes(" ")) {
      // The first attempt hangs too, and has to time out.
      hop.isHanging = true;
      await guest.page.clock.runFor(11_000);
      await expect(guest.text("cannot be reached")).toBeVisible();
      hop.isHanging = false;
      await guest.page.clock.runFor(11_000);
    } else {
      await guest.page.evaluate((event) => document.dispatchEvent(new Event(event)), event);
    }
    await guest.expectCells("....X....");
    hop.stop();
  });
}

test("a move tapped offline is pending, survives a reload, and arrives once", async ({
  friends: { host, guest },
  errors,
}) => {
  errors.allow(LOST_CONNECTION);
  await host.installed();
  await host.page.context().setOffline(true);
  await expect(host.text("You are offline")).toBeVisible();
  await host.play(4);
  await host.reload();
  await expect(host.text("Not sent yet")).toBeVisible();
  await expect(host.square(4)).toHaveClass(/pending/);
  await expect(guest.marks).toHaveCount(0);
  await host.page.context().setOffline(false);
  await playOnline(guest, host, "08");
  await guest.expectCells("O...X...X");
});

test("an invite withdrawn offline says that its link still works, until that is sent", async ({
  relay,
  newPhone,
  errors,
}) => {
  errors.allow(LOST_CONNECTION);
  const host = await newPhone(relay.url);
  const guest = await (await newPhone(relay.url)).open(await host.invite());
  await host.page.context().setOffline(true);
  await host.press("Withdraw the invite");
  await host.press("Take it back");
  await expect(host.text("Its link works until that is sent")).toBeVisible();
  await expect(guest.button("Join")).toBeVisible();
  await host.page.context().setOffline(false);
  await expect(guest.text("This invite was withdrawn")).toBeVisible();
  await expect(host.text("Its link works until that is sent")).toHaveCount(0);
});

test("a preview takes no seat, and a mangled link works or says that it is cut off", async ({
  relay,
  newPhone,
}) => {
  const [host, preview, guest] = [
    await newPhone(relay.url),
    await newPhone(relay.url),
    await newPhone(relay.url),
  ];
  const link = await host.invite("3", "Whoever lost");
  await preview.open(`${link.replace("#", "?fbclid=a#")}.?fbclid=b`);
  await expect(preview.text("Whoever lost")).toBeVisible();
  await preview.open(link.slice(0, -3));
  await expect(preview.text("cut off")).toBeVisible();

  await guest.open();
  await guest.choose("Friends online");
  const box = guest.page.getByRole("textbox", { name: "Paste an invite" });
  await box.fill(link.slice(0, -3));
  await expect(guest.text("cut off")).toBeVisible();
  await box.fill(`  Come and play: ${link}. Now!`);
  await guest.press("Join");
  await playOnline(host, guest, "40");
});

test("a player in a new browser asks for their seat, and the other allows it", async ({
  friends: { host, guest, link },
  newPhone,
  relay,
}) => {
  await host.play(4);
  await guest.page.goto("about:blank");
  const moved = await (await newPhone(relay.url)).open(link);
  await moved.press("I was playing O");
  await expect(host.button("Allow")).toBeVisible();
  await moved.press("Withdraw my request");
  await expect(host.button("Allow")).toHaveCount(0);
  await moved.press("I was playing O");
  await host.press("Allow");
  await playOnline(moved, host, "08");
  await guest.open(link);
  await expect(guest.text("you are watching")).toBeVisible();
});

test("a reload and a second tab keep the same seat", async ({ friends: { host, guest, link } }) => {
  await host.reload();
  await playOnline(host, guest, "40");
  const tab = await new App(await host.page.context().newPage(), link).open(link);
  await playOnline(tab, guest, "81");
  await host.expectCells("OO..X...X");
});

test("both views follow a store restored from a backup, and play goes on", async ({
  friends: { host, guest },
  relay,
  errors,
}, { outputDir }) => {
  errors.allow(LOST_CONNECTION);
  await playOnline(host, guest, "40");
  await relay.kill();
  fs.cpSync(outputDir, `${outputDir}-backup`, { recursive: true });
  await relay.start();
  await playOnline(host, guest, "81");
  await expect(guest.text(/^Sent$/)).toBeVisible();
  await relay.kill();
  fs.cpSync(`${outputDir}-backup`, outputDir, { recursive: true });
  await relay.start();
  for (const app of [host, guest]) {
    await app.expectCells("O...X....");
    await expect(app.text("so the board has gone back")).toBeVisible();
  }
  await playOnline(host, guest, "26");
});

test("of two who tap Join at once one plays, and the other is told that they watch", async ({
  relay,
  newPhone,
}) => {
  const host = await newPhone(relay.url);
  const link = await host.invite();
  const rivals = [
    await (await newPhone(relay.url)).open(link),
    await (await newPhone(relay.url)).open(link),
  ];
  const buttons = await Promise.all(rivals.map((app) => app.button("Join").elementHandle()));
  await Promise.all(buttons.map((button) => button.evaluate((join) => join.click())));
  await host.play(4);
  for (const app of rivals) await app.expectCells("....X....");
  const roles = rivals.map(async (app) => [
    await app.dots.count(),
    await app.text("you are watching").count(),
  ]);
  expect((await Promise.all(roles)).sort()).toEqual([
    [0, 1],
    [8, 0],
  ]);
});

test("a modified client's junk changes neither honest view", async ({
  friends: { host, guest },
}) => {
  // Each seat's first entry says who is in it.
  await host.page.waitForFunction(
    () =>
      Object.values(localStorage)
        .join()
        .match(/"entries":1/g)?.length === 2,
  );
  const junk = (...bodies) => bodies.map((body, index) => ({ append: { seq: index + 1, body } }));
  await sendAs(guest, ...junk("move 0 0 0 1", "<img src=x>", "rematch 0"), "nonsense");
  await sendAs(host, ...junk("move 0 0 0 4", "move 0 0 1 0"));
  await sendAs(guest, { append: { seq: 4, body: "move 0 0 1 4" } });
  await playOnline(guest, host, "28");
  for (const app of [host, guest]) await app.expectCells("..O.X...X");
});

test("an app of another version is told to update, and an unknown room is named", async ({
  relay,
  newPhone,
}) => {
  const app = await newPhone(relay.url);
  await app.open(`#/room/${"0".repeat(32)}`);
  await expect(app.text("was not found")).toBeVisible();
  await app.press("Choose another way to play");

  await app.page.evaluate((room) => {
    const socket = new WebSocket(`ws://${location.host}/ws`);
    socket.onopen = () =>
      socket.send(
        JSON.stringify({ hello: { version: 2, room, secret: room, create: "2 later rules" } }),
      );
    return new Promise((resolve) => (socket.onmessage = () => resolve()));
  }, "1".repeat(32));
  await app.open(`#/room/${"1".repeat(32)}`);
  await expect(app.text("Update the app")).toBeVisible();
});

test("on plain http the link is still text and a QR code, and can be copied", async ({
  relay,
  newPhone,
}) => {
  const url = relay.url.replace("127.0.0.1", "school.test");
  const host = await newPhone(url);
  const link = await host.invite();
  expect(
    await host.page.evaluate(() =>
      [navigator.share, navigator.clipboard, navigator.serviceWorker].some(Boolean),
    ),
  ).toBe(false);
  await expect(host.page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(host.text("opens only on this computer")).toHaveCount(0);
  await host.press("Copy");
  await expect(host.heard).toContainText("Copied");
  await playOnline(host, await (await newPhone(url)).join(link), "40");
});

test("on Valkey, a match outlives one of its two servers, and then the store being down", async ({
  newPhone,
  errors,
}, { outputDir }) => {
  errors.allow(LOST_CONNECTION);
  const valkey = await new Valkey().start(outputDir);
  const [first, second] = [
    await new Relay("--store", valkey.url).start(),
    await new Relay("--store", valkey.url).start(),
  ];
  const balancer = await new Hop().start(first.address, second.address);
  try {
    const [host, guest] = [await newPhone(balancer.url), await newPhone(second.url)];
    await guest.join((await host.invite("1")).replace(balancer.url, second.url));
    await playOnline(host, guest, DRAW.slice(0, 2));
    await first.kill();
    await playOnline(host, guest, DRAW.slice(2, 6));
    await valkey.kill();
    await host.play(DRAW[6]);
    await expect(host.text("Not sent yet. The server cannot save")).toBeVisible();
    await valkey.start(outputDir);
    await playOnline(guest, host, DRAW.slice(7));
    for (const app of [host, guest])
      await expect(app.result).toHaveAttribute("data-match-result", "draw");
  } finally {
    balancer.stop();
    await Promise.all([first, second, valkey].map((program) => program.kill()));
  }
});
