// What `src/platform` imports.
import { allowUpdate } from "./updates.js";

export { fetchCatalogue, firstCatalogue, firstLanguage } from "./catalogues.js";
export { install, onInstallPrompt } from "./install.js";
export { closeNotices, keepNoticeWords, subscribe, unsubscribe } from "./notices.js";
export { addPicture } from "./sprite.js";
export { allowUpdate, onUpdateWaiting, updateNow } from "./updates.js";

/** @returns {Promise<typeof import("./qr.js")>} */
export const loadQrLibrary = () => import(new URL(QR_SCRIPT, location.href).href);

/** @param {string} text */
export const drawQr = async (text) => (await loadQrLibrary()).draw(text);

/** @param {string} reason */
export function crash(reason) {
  console.error(reason);
  window.katakutFailed("crashed");
  // A newer release may be the cure.
  allowUpdate(true);
}
