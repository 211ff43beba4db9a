// What the game page says of online matches.
import { OPENER_WINS, playOnline } from "./support/app.js";
import { LOST_CONNECTION, expect, test } from "./support/online.js";
import { createRooms } from "./support/rooms.js";
import { invite } from "./support/saves.js";

const DAY = 24 * 60 * 60 * 1000;

const savedRooms = (app) =>
  app.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":room/")).length);

/** Saves so many invites in `app`, which the relay has only if `areAlive`. */
async function plantInvites(app, count, areAlive) {
  const rooms = Array.from({ length: count }, (_, index) => String(index).padStart(32, "a"));
  await app.page.evaluate((saves) => {
    for (const [key, save] of saves) localStorage[`katakut:/:${key}`] = JSON.stringify(save);
  }, rooms.map(invite).flatMap(Object.entries));
  if (areAlive) await createRooms(app.url, rooms);
}

/** Notes each socket that the page opens from now on, as the rooms that it greets. */
function watchSockets(page) {
  const sockets = [];
  page.on("websocket", (socket) => {
    const rooms = [];
    sockets.push(rooms);
    socket.on(
      "framesent",
      ({ payload }) => payload.includes("hello") && rooms.push(JSON.parse(payload).hello.room),
    );
  });
  return sockets;
}

test("a last move made while the server is down has a card until it is sent", async ({
  relay,
  newPhone,
  errors,
}) => {
  errors.allow(LOST_CONNECTION);
  const [host, guest] = [await newPhone(relay.url), await newPhone(relay.url)];
  await guest.join(await host.invite("1"));
  await playOnline(host, guest, OPENER_WINS.slice(0, -1));
  await relay.kill();
  await host.play(OPENER_WINS.at(-1));
  await host.page.goBack();
  await expect(host.link("Not sent yet")).toBeVisible();
  await relay.start();
  await guest.press("Rematch");
  await expect(host.link("wants a rematch")).toBeVisible();
});

test("Play invites once a server that was down is back", async ({ relay, newPhone, errors }) => {
  errors.allow(LOST_CONNECTION);
  const app = await (await newPhone(relay.url)).open();
  await app.installed();
  await relay.kill();
  await app.choose("Friends online");
  await expect(app.text("cannot be reached")).toBeVisible();
  await relay.start();
  await app.press("Play");
  await expect(app.page.getByRole("textbox", { name: "Invite link" })).toBeVisible();
});

test("with fifteen matches, an invite is served first and one socket follows them all", async ({
  relay,
  newPhone,
}) => {
  const link = await (await newPhone(relay.url)).invite();
  const app = await (await newPhone(relay.url)).open();
  await plantInvites(app, 15, true);
  const sockets = watchSockets(app.page);
  await app.page.goto("about:blank");
  await app.open(link);
  await expect(app.button("Join")).toBeVisible();
  await expect.poll(() => sockets.map((rooms) => new Set(rooms).size)).toEqual([16]);
  expect(sockets[0][0]).toBe(link.slice(-32));
  await app.page.goBack();
  await expect(app.link("Waiting for your friend")).toHaveCount(2);
  await app.press("More matches: 15 in all");
  await app.button("Withdraw").first().tap();
  await app.press("Take it back");
  await expect(app.link("Waiting for your friend")).toHaveCount(14);
});

test("fifty expired invites lose their cards at once, and their saves a month later", async ({
  relay,
  newPhone,
}) => {
  const app = await (await newPhone(relay.url)).open();
  await plantInvites(app, 50, false);
  const sockets = watchSockets(app.page);
  await app.reload();
  await expect(app.link("Waiting for your friend")).toHaveCount(0);
  expect(sockets).toHaveLength(1);
  expect(await savedRooms(app)).toBe(50);

  await app.page.waitForFunction(
    () => !Object.values(localStorage).join().includes('"missing_since":null'),
  );
  await app.page.clock.install({ time: Date.now() + 31 * DAY });
  await app.reload();
  await expect.poll(() => savedRooms(app)).toBe(0);
});
