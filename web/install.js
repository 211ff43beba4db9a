import { notifyChange } from "./changes.js";

/** @type {(Event & { prompt(): Promise<unknown> }) | undefined} */
let offer;

/** @param {Event} [event] */
function setOffer(event) {
  offer = /** @type {typeof offer} */ (event);
  notifyChange();
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  setOffer(event);
});
addEventListener("appinstalled", () => setOffer());

/** @returns {"prompt" | "share-menu" | "none"} */
export function installOffer() {
  // An iPad calls itself a Mac, but has a touch screen.
  const isApple =
    /iPhone|iPad/.test(navigator.userAgent) ||
    (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
  if (matchMedia("(display-mode: standalone)").matches) return "none";
  if (isApple) return "share-menu";
  return offer ? "prompt" : "none";
}

export function install() {
  offer?.prompt();
  // A browser's offer works only once.
  setOffer();
}
