// Puts the app in the early page's place, with all that the player has done there.
import { loadFirstCatalogue } from "./catalogues.js";
import { find, redraw, replacePage } from "./choices.js";

/** The longest that a ready app waits for a finger to lift. */
const PATIENCE_MILLIS = 1_000;

const root = document.documentElement;

/** Settles when the press that has just begun is over. */
const lifting = () =>
  new Promise((resolve) => {
    for (const type of ["click", "pointercancel"]) addEventListener(type, resolve, { once: true });
    setTimeout(resolve, PATIENCE_MILLIS);
  });

/**
 * Calls `start` once `downloads` is here and nothing would be lost, and hands the early page over.
 * @param {EarlyPage} early
 * @param {Promise<unknown>} downloads
 * @param {() => Promise<unknown>} start
 */
export async function takeOver(early, downloads, start) {
  const listening = new AbortController();
  const { signal } = listening;
  // A press is lost if its control goes from under the finger.
  let press = Promise.resolve();
  addEventListener("pointerdown", () => (press = lifting()), { signal });
  // The click may have chosen another language.
  addEventListener("click", () => loadFirstCatalogue().catch(() => {}), { signal });

  await downloads;
  let language;
  while (language !== root.lang) {
    language = root.lang;
    await loadFirstCatalogue();
    await press;
  }
  listening.abort();
  early.isClosing = true;
  await start();

  const app = /** @type {Element} */ (document.querySelector("main:last-of-type"));
  await replacePage(early.page, app);
  await repeatTaps(early.taps, app);
  root.removeAttribute("data-early");
}

/**
 * @param {EarlyPage["taps"]} taps
 * @param {Element} app
 */
async function repeatTaps(taps, app) {
  // A way out comes last, or it would take the other controls with it.
  const inOrder = [...taps].sort(([, a], [, b]) => Number(a.isWayOut) - Number(b.isWayOut));
  for (const [selector, { tap }] of inOrder) {
    await redraw();
    // The copy has the tap's place, so that a second tap there is held back as usual.
    find(app, selector)?.dispatchEvent(new MouseEvent("click", tap));
  }
}
