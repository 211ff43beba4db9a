// Sockets to the relay, one a room. Every decision about them is made in `src/session/online`.

const PROBE_MILLIS = 10_000;

/** @type {(room: string, what: string, text: string) => void} */
let listener = () => {};
/** @type {Map<string, { socket?: WebSocket, alarm?: number }>} */
const links = new Map();
/** @type {URL | undefined} */
let relay;

/** @param {typeof listener} report */
export function onRelay(report) {
  listener = report;
}

/**
 * @param {string} room
 * @param {string} what
 */
function report(room, what, text = "") {
  if (!document.documentElement.hasAttribute("data-failed")) listener(room, what, text);
}

/** @param {string | URL} url */
async function ask(url) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PROBE_MILLIS);
  const response = await fetch(url, { cache: "no-store", signal: patience.signal });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return (await response.text()).trim();
}

const whyLost = () => (navigator.onLine ? "no answer" : "offline");

/**
 * Every site has a `relay.txt`: the relay's address, or nothing.
 * @returns {Promise<URL | string>} the relay, or why there is none
 */
async function findRelay() {
  if (!navigator.onLine) return "offline";
  try {
    const address = relay ?? (await ask("relay.txt"));
    return address ? (relay = new URL(address, location.href)) : "no relay";
  } catch {
    return whyLost();
  }
}

export async function probe() {
  const found = await findRelay();
  report(
    "",
    found instanceof URL
      ? await ask(new URL("healthz", found)).then(() => "ready", whyLost)
      : found,
  );
}

/** @param {string} room */
export async function openSocket(room) {
  closeSocket(room);
  /** @type {{ socket?: WebSocket }} */
  const link = {};
  links.set(room, link);
  /** @type {(what: string, text?: string) => unknown} */
  const reportIfCurrent = (what, text) => links.get(room) === link && report(room, what, text);

  const found = await findRelay();
  if (!(found instanceof URL)) return reportIfCurrent(found);
  if (links.get(room) !== link) return;
  try {
    link.socket = new WebSocket(new URL("ws", found).href.replace(/^http/, "ws"));
  } catch {
    // A page on HTTPS may not open a relay on plain HTTP.
    return reportIfCurrent("no answer");
  }
  link.socket.onopen = () => reportIfCurrent("opened");
  link.socket.onmessage = ({ data }) => reportIfCurrent("heard", String(data));
  link.socket.onclose = () => reportIfCurrent(whyLost());
}

/** @param {string} room */
export function closeSocket(room) {
  const link = links.get(room);
  links.delete(room);
  clearTimeout(link?.alarm);
  link?.socket?.close();
}

/**
 * @param {string} room
 * @param {string} text
 */
export function sendText(room, text) {
  const socket = links.get(room)?.socket;
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
}

/**
 * @param {string} room
 * @param {number} millis
 */
export function setAlarm(room, millis) {
  const link = links.get(room) ?? {};
  links.set(room, link);
  clearTimeout(link.alarm);
  link.alarm = setTimeout(() => report(room, "alarm"), millis);
}
