// The service worker's side of Web Push. It knows no rules, so it says only what was done.
import { closeNoticesOf, noticeboard, roomOf } from "./noticeboard.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = new URL(worker.registration.scope);
const board = noticeboard(home);

/** The first words of the entries that bear on the match. Of these, the latest is the news. */
const DEEDS = ["move", "rematch", "offer", "decline", "leave"];

/** @typedef {{ room: string, body: string | null, earlier?: string[], petition?: boolean }} Message */

/**
 * Of all that the player has not seen, the kind that most needs them.
 * @param {Message} message
 * @param {string[][]} entries the words of each, the latest first
 */
function newsIn({ body, petition }, entries) {
  const kinds = entries.map(([kind]) => kind);
  const deed = kinds.find((kind) => DEEDS.includes(kind));
  if (petition) return "petition";
  if (deed) return deed;
  if (!body || kinds.includes("player")) return "join";
  return kinds.includes("react") ? "react" : "other";
}

/** Chrome shows nothing until a notice's icon has downloaded, so it is given one that is here. */
async function icon() {
  const picture = await (await caches.match(`${home}icon-192.png`))?.blob();
  if (!picture) return undefined;
  const reader = new FileReader();
  await new Promise((resolve) =>
    Object.assign(reader, { onloadend: resolve }).readAsDataURL(picture),
  );
  return String(reader.result);
}

/** @param {Message} message */
async function show(message) {
  const { room, body, earlier = [] } = message;
  const entries = [...earlier, body ?? ""].reverse().map((entry) => entry.split(" "));
  const [, id, , ...ownName] = entries.find(([kind]) => kind === "player") ?? [];
  const words = await board.read("words");
  const name = words?.names[room] ?? words?.names[id] ?? (ownName.join(" ") || words?.friend);
  const title = words?.news[newsIn(message, entries)].replace("{name}", () => name ?? "");
  const options = { tag: room, data: { room }, icon: await icon(), lang: words?.language };
  await closeNoticesOf(worker.registration, room);
  await worker.registration.showNotification(title ?? "Katakut", options);
}

/**
 * An iPhone may open the start page whatever it is asked, or have a page that is still loading. So the
 * room is left where any page will find it.
 * @param {string} room
 */
async function open(room) {
  await board.write("tapped", { room, time: Date.now() });
  const all = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const page = all.find((page) => page.url.startsWith(home.href));
  if (!page) return worker.clients.openWindow(`${home}#/room/${room}`);
  page.postMessage("tapped");
  return page.focus();
}

worker.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(roomOf(event.notification)));
});
