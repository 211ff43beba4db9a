// A friend who is away is told. No test here contacts a real push service.
import fs from "node:fs";
import { coversGone } from "./support/covers.js";
import { expect, test } from "./support/online.js";
import { PushService } from "./support/push-service.js";
import { Relay, SLOW } from "./support/servers.js";

const notifyMe = (app) => app.page.getByRole("switch", { name: "Notify me" });
const SWITCH = '//*[@role="switch"][normalize-space()="Notify me"]';

test(
  "with its page closed, Firefox shows the server's notice under the friend's name",
  SLOW,
  async ({ newPhone, newEngine }, info) => {
    test.slow();
    const service = await new PushService().start();
    const relay = new Relay("--data", info.outputPath("data"), "--push-origin", service.origin);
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
      const words = async () => (await caches.match("notice-words"))?.text();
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

test("the worker words a notice in the player's language, one for each match", async ({
  app,
  page,
  context,
}) => {
  await app.store("choices", fs.readFileSync("tests/fixtures/settings-v4.json", "utf8"));
  await app.open();
  await app.installed();
  await app.press("नेपाली");
  const words = () => page.evaluate(async () => (await caches.match("notice-words"))?.text());
  await expect.poll(words).toContain("lang ne");
  const [worker] = context.serviceWorkers();
  const room = "a".repeat(32);
  for (const [body, title] of [
    [null, "साथी सामेल हुनुभयो"],
    ["move 0 0 0 4", "साथीले चाल चाल्नुभयो"],
    ["leave", "साथीले म्याच छोड्यो"],
    ["something new", "साथीबाट खबर"],
  ]) {
    const notice = await worker.evaluate(
      (data) =>
        new Promise((resolve) => {
          // The headless browser has no notices of its own to show.
          self.registration.showNotification = async (title, { tag }) => resolve({ title, tag });
          self.dispatchEvent(
            Object.assign(new Event("push"), { data: { json: () => data }, waitUntil() {} }),
          );
        }),
      { room, body },
    );
    expect(notice).toEqual({ title, tag: room });
  }
  await worker.evaluate((tag) => {
    const notification = { tag, close() {} };
    const waitUntil = (opening) => opening.catch(() => {});
    self.dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil }));
  }, room);
  await expect(page).toHaveURL(new RegExp(`#/room/${room}$`));
});

test("where notices cannot work it says why, and asks nothing before the tap", async ({
  relay,
  newPhone,
}) => {
  const refusing = await newPhone(relay.url);
  await refusing.page.addInitScript(() => {
    window.asked = 0;
    Notification.requestPermission = async () => (window.asked++, "denied");
  });
  await refusing.invite();
  await expect(notifyMe(refusing)).not.toBeChecked();
  expect(await refusing.page.evaluate(() => window.asked)).toBe(0);
  await notifyMe(refusing).tap();
  await expect(refusing.text("Notices are not allowed")).toBeVisible();
  await expect(notifyMe(refusing)).not.toBeChecked();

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

test("a friend's name is typed in any script, stays text, and is on their card", async ({
  friends: { host },
}) => {
  await host.open("#/record");
  const box = host.page.getByRole("textbox", { name: /^A name for/ });
  await box.fill("कि".repeat(21));
  await expect(host.text("up to 20 letters")).toBeVisible();
  await box.fill("कि".repeat(20));
  await expect(host.text("up to 20 letters")).toHaveCount(0);
  await box.clear();
  await box.pressSequentially("<i>मेरी आमा</i>");
  await host.reload();
  await expect(box).toHaveValue("<i>मेरी आमा</i>");
  await host.open("#/");
  await expect(host.link("<i>मेरी आमा</i>")).toBeVisible();
  await host.open("#/record");
  await host.press("Forget");
  await host.press("Forget them");
  await expect(box).toHaveCount(0);
});
