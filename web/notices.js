// The page's side of Web Push.
import { NAMED, WORDS, openNoticeboard } from "./noticeboard.js";

const home = () => new URL(".", location.href);

/**
 * Gives the subscription's endpoint and keys, with spaces between, or nothing without permission.
 * @param {string} key the relay's, in base64url
 * @param {boolean} mayAsk
 */
export async function subscribe(key, mayAsk) {
  const permission = mayAsk ? await Notification.requestPermission() : Notification.permission;
  if (permission !== "granted") return "";
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const old = await pushManager.getSubscription();
  const oldKey = new Uint8Array(old?.options.applicationServerKey ?? new ArrayBuffer(0));
  const isForKey =
    String.fromCharCode(...oldKey) === atob(key.replace(/-/g, "+").replace(/_/g, "/"));
  if (!isForKey) await old?.unsubscribe();
  const { endpoint, keys } = (await pushManager.subscribe(options)).toJSON();
  return [endpoint, keys?.p256dh, keys?.auth].join(" ");
}

/** Every room's copy then goes dead, even in a room that this page never visits again. */
export async function unsubscribe() {
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe().catch(() => {});
}

let lastWrite = Promise.resolve();

/**
 * Each write waits for the last, since a cache may finish them in any order.
 * @param {string} words
 */
export function keepNoticeWords(words) {
  const write = async () => (await openNoticeboard(home())).put(WORDS, new Response(words));
  lastWrite = lastWrite.then(write).catch(() => {});
}

/** @param {(room: string) => void} listener */
export function onNotice(listener) {
  if (!navigator.serviceWorker) return;
  async function collect() {
    if (window.Notification?.permission !== "granted") return;
    const board = await openNoticeboard(home());
    for (const request of await board.keys()) {
      const [, room] = request.url.split(NAMED);
      if (room && (await board.delete(request))) listener(room);
    }
  }
  navigator.serviceWorker.onmessage = ({ data }) => {
    if (data.open) location.hash = `/room/${data.open}`;
    collect();
  };
  document.addEventListener("visibilitychange", collect);
  collect();
}
