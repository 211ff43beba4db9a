// What `src/platform/page.rs` imports.
import { allowUpdate } from "./updates.js";

export { announce } from "./announcer.js";
export { keepAwake } from "./awake.js";
export { catalogue } from "./catalogues.js";
export { onChange } from "./changes.js";
export { install, installOffer } from "./install.js";
export { canShare, copy, qrCode, share } from "./invite.js";
export { closeSocket, onRelay, openSocket, probe, sendText, setAlarm } from "./relay.js";
export { allowUpdate, hasUpdate, updateNow } from "./updates.js";

/** @param {string} reason */
export function crash(reason) {
  console.error(reason);
  window.katakutFailed("crashed");
  // A newer release may be the cure.
  allowUpdate(true);
}
