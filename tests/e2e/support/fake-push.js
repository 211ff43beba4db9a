// Stands in for Chromium's push, whose real `subscribe` would go to Google, and for its notices,
// which a headless browser does not show.

import { createECDH, randomBytes } from "node:crypto";

/** Each subscription is numbered, at `origin`. It is kept in `sessionStorage`, as the permission is. */
export const fakePush = (page, origin) =>
  page.addInitScript(
    ({ origin, keys }) => {
      if (location.protocol === "about:") return;
      const permission = () => sessionStorage.permission ?? "granted";
      Object.defineProperty(Notification, "permission", { get: permission });
      Notification.requestPermission = async () => permission();
      const current = () =>
        sessionStorage.subscription && {
          options: { applicationServerKey: null },
          toJSON: () => ({ endpoint: `${origin}/${sessionStorage.subscription}`, keys }),
          unsubscribe: async () => delete sessionStorage.subscription,
        };
      window.looks = 0;
      PushManager.prototype.getSubscription = async () => (window.looks++, current());
      PushManager.prototype.subscribe = async () => {
        sessionStorage.subscription = sessionStorage.made = Number(sessionStorage.made ?? 0) + 1;
        return current();
      };
    },
    {
      origin,
      keys: {
        p256dh: createECDH("prime256v1").generateKeys("base64url"),
        auth: randomBytes(16).toString("base64url"),
      },
    },
  );

/** As in Safari, a notice's tag replaces nothing. */
export const fakeNotices = (worker) =>
  worker.evaluate(() => {
    const shown = new Set();
    self.registration.getNotifications = async () => [...shown];
    self.registration.showNotification = async (title, { data, icon }) => {
      const notice = { title, data, icon, close: () => shown.delete(notice) };
      shown.add(notice);
    };
  });

/** Gives every notice that is then on show. */
export const push = (worker, message) =>
  worker.evaluate(async (message) => {
    await new Promise((waitUntil) =>
      self.dispatchEvent(
        Object.assign(new Event("push"), { data: { json: () => message }, waitUntil }),
      ),
    );
    return (await self.registration.getNotifications()).map(({ title, icon }) => ({ title, icon }));
  }, message);

/** Only a real tap may open or focus a window, so here that fails, as it may on an iPhone. */
export const tapNotice = (worker, room) =>
  worker.evaluate((room) => {
    const notification = { data: { room }, close() {} };
    return new Promise((waitUntil) =>
      self.dispatchEvent(
        Object.assign(new Event("notificationclick"), { notification, waitUntil }),
      ),
    ).catch(() => {});
  }, room);
