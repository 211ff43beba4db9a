// The service worker's side of Web Push. It knows no rules, so it says only what was done.
import { NAMED, WORDS, openNoticeboard } from "./noticeboard.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = new URL(worker.registration.scope);

/** This site's open pages. */
async function pages() {
  const all = await worker.clients.matchAll({ type: "window" });
  return all.filter((page) => page.url.startsWith(home.href));
}

/** @param {{ room: string, body: string | null }} message */
async function show({ room, body }) {
  const board = await openNoticeboard(home);
  const lines = (await (await board.match(WORDS))?.text())?.split("\n") ?? [];
  /** @param {string} name */
  const find = (name) => lines.find((line) => line.startsWith(`${name} `))?.slice(name.length + 1);
  // A guest's first entry is their face.
  const deed = body?.split(" ")[0] ?? "face";
  const words = find(`did:${deed}`) ?? find("did:") ?? "Katakut";
  const title = words.replace("{name}", () => find(room) ?? find("friend") ?? "");
  // The tag makes each notice take the place of that match's last.
  const options = { tag: room, renotify: true, icon: "icon-192.png", lang: find("lang") };
  await worker.registration.showNotification(title, options);
  await board.put(NAMED + room, new Response());
  for (const page of await pages()) page.postMessage({});
}

/** @param {string} room */
async function open(room) {
  const [page] = await pages();
  if (!page) return worker.clients.openWindow(`${home}#/room/${room}`);
  page.postMessage({ open: room });
  return page.focus();
}

worker.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.tag));
});
