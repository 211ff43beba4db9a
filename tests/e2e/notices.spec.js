// A friend who is away is told. No test here contacts a real push service.
import { coversGone } from "./support/covers.js";
import { fakeNotices, fakePush, push, tapNotice } from "./support/fake-push.js";
import { expect, test } from "./support/online.js";
import { PushService } from "./support/push-service.js";
import { Relay, SLOW } from "./support/servers.js";
import { phone } from "./support/saves.js";

const notifyMe = (app) => app.page.getByRole("switch", { name: "Notify me" });
const ROOM = "a".repeat(32);
const SWITCH = '//*[@role="switch"][normalize-space()="Notify me"]';

test(
  "with its page closed, Firefox shows the server's notice under the friend's name",
  SLOW,
  async ({ newPhone, newEngine }, info) => {
    test.slow();
    const service = await new PushService().start();
    const relay = new Relay(
      "--data",
      info.outputPath("data"),
      "--push-origin",
      service.origin,
      "--push-contact",
      "mailto:a@katakut.example",
    );
    const titles = async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title }) => title);
    try {
      await relay.start();
      const firefox = await newEngine("Firefox", service.firefoxPrefs);
      await expect.poll(() => service.hasBrowser).toBe(true);
      await firefox.load(relay.url);
      for (const value of ["online", "O"]) await firefox.click(`input[value="${value}"]`);
      await firefox.press("Play");
      await firefox.click(SWITCH);
      await firefox.find(`${SWITCH}[@aria-checked="true"]`);
      const link = await firefox.textIn(".invite input");
      const aama = await (await newPhone(relay.url)).join(link);
      await firefox.find(".reactions");
      await firefox.open("record");
      await firefox.type(".friend input", "Aama");
      const words = async () => (await caches.match("note-words"))?.text();
      await expect.poll(() => firefox.run(words)).toContain("Aama");

      await firefox.send("/url", { url: "about:blank" });
      await expect(aama.text("away")).toBeVisible();
      await aama.play(4);
      await expect(aama.button("Tell them")).toBeVisible();
      await expect.poll(() => service.acks, { timeout: 40_000 }).toContain(100);
      await firefox.send("/url", { url: `${relay.url}#/record` });
      await expect
        .poll(() => firefox.run(titles), { timeout: 40_000 })
        .toEqual(["Aama has played"]);

      await aama.page.goBack();
      await firefox.send("/url", { url: link });
      await firefox.click(`${SWITCH}[@aria-checked="true"]`);
      await expect.poll(() => service.dropped).toHaveLength(1);
      expect(new Set(service.acks)).toEqual(new Set([100]));
      await aama.page.close();
    } finally {
      await relay.kill();
      service.stop();
    }
  },
);

/** Gives the way to push a message at the worker, which then gives every notice that is on show. */
async function pusher(app) {
  await app.store(phone({ notifies: true }));
  await fakePush(app.page);
  await app.open();
  await app.installed();
  const [worker] = app.page.context().serviceWorkers();
  await fakeNotices(worker);
  return { worker, push: (message) => push(worker, { room: ROOM, ...message }) };
}

test("the worker says what most needs the player, in their language, once for each match", async ({
  app,
  page,
}) => {
  const { push } = await pusher(app);
  await app.press("नेपाली");
  const words = () => page.evaluate(async () => (await caches.match("note-words"))?.json());
  await expect.poll(words).toMatchObject({ language: "ne" });

  for (const [message, title] of [
    [{ body: null }, "साथी सामेल हुनुभयो"],
    [{ body: `player ${ROOM} yak $& <b>` }, "$& <b> सामेल हुनुभयो"],
    [{ body: "react 0 1 heart", earlier: ["move 0 0 0 4"] }, "साथीले चाल चाल्नुभयो"],
    [{ body: "leave" }, "साथीले म्याच छोड्यो"],
    [{ body: "move 0 0 0 4", petition: true }, expect.stringContaining("ठाउँ")],
    [{ body: "something new" }, "साथीबाट खबर"],
  ]) {
    const icon = expect.stringMatching(/^data:image\/png/);
    expect(await push(message)).toMatchObject([{ title, icon }]);
  }
  expect(await push({ room: "b".repeat(32), body: null })).toHaveLength(2);
});

test("a tap on a notice opens its match, also in an app that is still starting", async ({
  app,
  page,
}) => {
  const { worker } = await pusher(app);
  await tapNotice(worker, ROOM);
  await expect(page).toHaveURL(`${app.url}#/room/${ROOM}`);

  await page.goto("about:blank");
  await tapNotice(worker, "b".repeat(32));
  await app.open();
  await expect(page).toHaveURL(`${app.url}#/room/${"b".repeat(32)}`);
});

test("in the record the switch works while the friend is here, and mends itself or says why not", async ({
  newPhone,
}, info) => {
  const service = await new PushService().start();
  const flags = ["--push-origin", service.origin, "--push-contact", "mailto:a@katakut.example"];
  const relay = await new Relay("--data", info.outputDir, ...flags).start();
  try {
    const host = await newPhone(relay.url);
    await fakePush(host.page, service.origin);
    const offered = [];
    host.page.on("websocket", (socket) =>
      socket.on("framesent", ({ payload }) => {
        const to = JSON.parse(payload).notify?.to;
        if (to) offered.push(to.endpoint.split("/").at(-1));
      }),
    );
    await (await newPhone(relay.url)).join(await host.invite());
    await host.installed();
    await host.open("#/record");
    await notifyMe(host).tap();
    await expect(notifyMe(host)).toBeChecked();

    // As in Firefox on Android, the subscription does not say which key it has.
    await host.reload();
    await expect.poll(() => host.page.evaluate(() => window.looks)).toBeGreaterThan(0);
    await expect(notifyMe(host)).toBeChecked();
    expect(offered).toEqual(["1"]);

    const showAgain = (change) =>
      host.page.evaluate(`${change}; dispatchEvent(new Event("pageshow"))`);
    await showAgain("delete sessionStorage.subscription");
    await expect.poll(() => offered).toEqual(["1", "2"]);
    await showAgain("sessionStorage.permission = 'denied'");
    await expect(host.alert).toContainText(
      "“Notify me” has been turned off. Notices are not allowed",
    );
    await expect(notifyMe(host)).not.toBeChecked();
    await Promise.all(
      host.page
        .context()
        .browser()
        .contexts()
        .flatMap((one) => one.pages())
        .map((page) => page.close()),
    );
  } finally {
    await relay.kill();
    service.stop();
  }
});

test("where notices cannot work it says why, and asks nothing before the tap", async ({
  relay,
  newPhone,
}) => {
  const refusing = await newPhone(relay.url);
  await refusing.page.addInitScript(() => {
    window.asked = 0;
    Notification.requestPermission = async () => (window.asked++ ? "denied" : "default");
  });
  await refusing.invite();
  await expect(notifyMe(refusing)).not.toBeChecked();
  expect(await refusing.page.evaluate(() => window.asked)).toBe(0);
  for (const words of ["You closed the browser’s question", "Notices are not allowed"]) {
    await notifyMe(refusing).tap();
    await expect(refusing.text(words)).toBeVisible();
    await expect(notifyMe(refusing)).not.toBeChecked();
  }
  await refusing.page.evaluate(() => {
    Notification.requestPermission = async () => "granted";
    navigator.serviceWorker.register = () =>
      Promise.reject(new TypeError("It could not be fetched"));
  });
  await notifyMe(refusing).tap();
  await expect(refusing.text("the whole app to be downloaded, and that failed")).toBeVisible();

  const userAgent =
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Safari/604.1";
  const iphone = await newPhone(relay.url, { userAgent });
  await iphone.page.addInitScript(() => delete window.PushManager);
  await iphone.invite();
  await expect(iphone.text("first add Katakut to your home screen")).toBeVisible();
});

test("after a move for a friend who is away, Tell them is in view and shows the link", async ({
  friends: { host, guest, link },
}) => {
  await host.page.setViewportSize({ width: 390, height: 664 });
  await guest.page.goBack();
  const place = await notifyMe(host).boundingBox();
  // Playwright scrolls the page when a cover makes it try a tap again.
  await coversGone(host.page);
  await host.play(4);
  await expect(host.button("Tell them")).toBeInViewport({ ratio: 1 });
  await expect(notifyMe(host)).toBeInViewport({ ratio: 1 });
  expect(await notifyMe(host).boundingBox()).toEqual(place);
  await host.press("Tell them");
  await expect(host.page.getByRole("textbox", { name: "Invite link" })).toHaveValue(link);
});
