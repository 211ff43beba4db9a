// The page's side of Web Push.
import { closeNoticesOf, noticeboard } from "./noticeboard.js";
import { installedWorker } from "./updates.js";

/** A tap on a notice that started no app for this long is forgotten. */
const TAP_MILLIS = 120_000;

const board = () => noticeboard(new URL(".", location.href));

/**
 * Gives an `Answer` of `src/platform/notices.rs`.
 * @param {string | undefined} key the relay's, in base64url
 * @param {boolean} mayAsk
 * @param {boolean} afresh
 */
export const subscribe = (key, mayAsk, afresh) => answer(key, mayAsk, afresh).then(JSON.stringify);

/** @type {(...args: Parameters<typeof subscribe>) => Promise<unknown>} */
async function answer(key, mayAsk, afresh) {
  const permission = mayAsk ? await Notification.requestPermission() : Notification.permission;
  if (permission !== "granted" || !key) return permission;
  const pushManager = (await installedWorker())?.pushManager;
  if (!pushManager) return "no_worker";

  const old = await pushManager.getSubscription();
  // Firefox on Android does not say which key a subscription has.
  const isSound = old && !afresh && (keyOf(old) ?? (await board().read("key"))) === key;
  if (!isSound) await old?.unsubscribe();
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const { endpoint, keys } = (isSound ? old : await pushManager.subscribe(options)).toJSON();
  await board().write("key", key);
  return { subscribed: { endpoint, ...keys } };
}

/** @param {PushSubscription} subscription */
function keyOf({ options }) {
  if (!options.applicationServerKey) return undefined;
  const base64 = btoa(String.fromCharCode(...new Uint8Array(options.applicationServerKey)));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

const registration = () => navigator.serviceWorker?.getRegistration() ?? Promise.resolve();

/** Every room's copy then goes dead, even in a room that this page never follows again. */
export function unsubscribe() {
  registration()
    .then(async (worker) => (await worker?.pushManager.getSubscription())?.unsubscribe())
    .catch(() => {});
}

/** @param {string} room */
export function closeNotices(room) {
  registration()
    .then((worker) => worker && closeNoticesOf(worker, room))
    .catch(() => {});
}

let lastWrite = Promise.resolve();

/**
 * Each write waits for the last, since a cache may finish them in any order.
 * @param {string} words as JSON
 */
export function keepNoticeWords(words) {
  lastWrite = lastWrite.then(() => board().write("words", JSON.parse(words))).catch(() => {});
}

/** Opens the match of a notice that is tapped, or that was while the app was starting. */
export function followTappedNotices() {
  if (!navigator.serviceWorker) return;
  async function open() {
    const tapped = document.hidden ? undefined : await board().read("tapped");
    const isOurs = tapped && (await board().remove("tapped"));
    if (isOurs && Date.now() - tapped.time < TAP_MILLIS) location.hash = `/room/${tapped.room}`;
  }
  const look = () => open().catch(() => {});
  navigator.serviceWorker.onmessage = look;
  document.addEventListener("visibilitychange", look);
  look();
}
