// Ways to pass on a link. Plain HTTP and in-app browsers have no share sheet and no clipboard API.
import { generate } from "lean-qr/nano";
import { announce } from "./announcer.js";

const QUIET_MODULES = 4;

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

let drawn = { text: "", image: "" };

/** @param {string} text */
export function qrCode(text) {
  if (drawn.text !== text) {
    const code = generate(text);
    let path = "";
    for (let y = 0; y < code.size; y++) {
      for (let x = 0; x < code.size; x++) if (code.get(x, y)) path += `M${x} ${y}h1v1h-1`;
    }
    const [start, side] = [-QUIET_MODULES, code.size + 2 * QUIET_MODULES];
    const box = `${start} ${start} ${side} ${side}`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" shape-rendering="crispEdges"><path d="${path}"/></svg>`;
    drawn = { text, image: `data:image/svg+xml,${encodeURIComponent(svg)}` };
  }
  return drawn.image;
}
