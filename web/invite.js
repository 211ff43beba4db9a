// Ways to pass on a link. Plain HTTP and in-app browsers have no share sheet and no clipboard API.
import { announce } from "./announcer.js";
import { notifyChange } from "./changes.js";

export const canShare = () => "share" in navigator;

/**
 * @param {string} text
 * @param {string} url
 */
export function share(text, url) {
  // It rejects when the player closes the sheet, which is no error.
  navigator.share({ text, url }).catch(() => {});
}

/**
 * @param {string} text
 * @param {string} done
 */
export async function copy(text, done) {
  const field = /** @type {HTMLInputElement} */ (document.querySelector(".invite input"));
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // If even this fails, the link is left selected for the player to copy.
    field.select();
    if (!document.execCommand("copy")) return;
  }
  announce(done);
  field.closest(".invite")?.setAttribute("data-copied", done);
}

/** @type {typeof import("./qr.js") | undefined} */
let qr;
let drawn = { text: "", image: "" };

export async function loadQrCodes() {
  qr = await import(new URL(QR_SCRIPT, location.href).href).catch(() => undefined);
  notifyChange();
}

/**
 * Gives nothing until `loadQrCodes` has finished.
 * @param {string} text
 */
export function qrCode(text) {
  if (qr && drawn.text !== text) drawn = { text, image: qr.draw(text) };
  return qr && drawn.image;
}
