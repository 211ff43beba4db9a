// What the game page says of online matches.
import { OPENER_WINS, playOnline } from "./support/app.js";
import { LOST_CONNECTION, expect, test } from "./support/online.js";

const DAY = 24 * 60 * 60 * 1000;
/** Under this release's keys, and under those of older ones. */
const savedRooms = (app) =>
  app.page.evaluate(
    () =>
      Object.keys(localStorage).filter((key) => key.includes("room:") || key.includes("seat:"))
        .length,
  );

/** Gives `app` the version 1 saves of `count` invites, which the relay has only if `areAlive`. */
function plantInvites(app, count, areAlive) {
  return app.page.evaluate(
    async ([count, areAlive]) => {
      for (let index = 0; index < count; index++) {
        const [room, setup] = [String(index).padStart(32, "a"), "1 X 1 turns"];
        const seat = { secret: room, seat: "host", created: true, joined: false, closed: false };
        const play = {
          round: 0,
          moves: "",
          offered: null,
          left: null,
          pending: "",
          showing: [0, 0],
        };
        const save = JSON.stringify({ version: 1, setup, ...seat, ...play });
        localStorage.setItem(`katakut:/:room:${room}`, save);
        if (!areAlive) continue;
        const socket = new WebSocket(`ws://${location.host}/ws`);
        const hello = { version: 1, room, secret: room, create: setup };
        socket.onopen = () => socket.send(JSON.stringify({ hello }));
        await new Promise((resolve) => (socket.onmessage = resolve));
        socket.close();
      }
    },
    [count, areAlive],
  );
}

/** Notes, in the page, each room that is greeted and the most sockets that were open at once. */
const countSockets = (page) =>
  page.addInitScript(() => {
    const all = [];
    window.sockets = { rooms: [], most: 0 };
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        all.push(super(url));
        const open = all.filter((socket) => socket.readyState !== WebSocket.CLOSED);
        window.sockets.most = Math.max(window.sockets.most, open.length);
      }
      send(text) {
        if (text.includes("hello")) window.sockets.rooms.push(JSON.parse(text).hello.room);
        super.send(text);
      }
    };
  });

const sockets = (page) => page.evaluate(() => window.sockets);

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

test("with fifteen matches, an invite is served first and three sockets visit them all", async ({
  relay,
  newPhone,
}) => {
  const link = await (await newPhone(relay.url)).invite();
  const app = await (await newPhone(relay.url)).open();
  await plantInvites(app, 15, true);
  await countSockets(app.page);
  await app.page.goto("about:blank");
  await app.open(link);
  await expect(app.button("Join")).toBeVisible();
  await expect.poll(async () => new Set((await sockets(app.page)).rooms).size).toBe(16);
  expect((await sockets(app.page)).rooms[0]).toBe(link.slice(-32));
  expect((await sockets(app.page)).most).toBeLessThanOrEqual(3);

  await app.page.goBack();
  await expect(app.link("Waiting for your friend")).toHaveCount(2);
  await app.press("Show 13 more");
  await app.button("Withdraw").first().tap();
  await app.press("Take it back");
  await expect(app.link("Waiting for your friend")).toHaveCount(14);
});

test("fifty expired invites lose their cards at once, and their saves a day later", async ({
  relay,
  newPhone,
}) => {
  const app = await (await newPhone(relay.url)).open();
  await plantInvites(app, 50, false);
  await countSockets(app.page);
  await app.reload();
  await expect(app.link("Waiting for your friend")).toHaveCount(0);
  expect((await sockets(app.page)).most).toBeLessThanOrEqual(3);
  expect(await savedRooms(app)).toBe(2 * 50);

  await app.page.clock.install({ time: Date.now() + DAY + 1000 });
  await app.reload();
  await expect.poll(() => savedRooms(app)).toBe(0);
});
