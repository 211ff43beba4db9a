// The browser's prompt to install, which it may offer before the wasm is running.

/** @type {(Event & { prompt(): Promise<unknown> }) | undefined} */
let offer;
/** @type {(hasPrompt: boolean) => void} */
let listener = () => {};

/** @param {Event} [event] */
function setOffer(event) {
  offer = /** @type {typeof offer} */ (event);
  // Never from within the app's own call.
  queueMicrotask(() => listener(Boolean(offer)));
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  setOffer(event);
});
addEventListener("appinstalled", () => setOffer());

/** @param {typeof listener} changed */
export function onInstallPrompt(changed) {
  listener = changed;
  setOffer(offer);
}

export function install() {
  offer?.prompt();
  // A browser's offer works only once.
  setOffer();
}
