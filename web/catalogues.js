// The app's words, one file a language. Only the player's own is needed to start.
import { notifyChange } from "./changes.js";

/** @type {Record<string, string | undefined>} */
const texts = {};
/** @type {Record<string, Promise<void> | undefined>} */
const downloads = {};

/** @param {string} code */
export function loadCatalogue(code) {
  return (downloads[code] ??= fetch(CATALOGUES[code])
    .then(async (response) => {
      if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
      texts[code] = await response.text();
      notifyChange();
    })
    .catch((error) => {
      // Whoever asks next tries again.
      downloads[code] = undefined;
      throw error;
    }));
}

/** @param {string} code */
export function catalogue(code) {
  loadCatalogue(code).catch(() => {});
  return texts[code];
}

/** Makes the language switch instant, and safe from a release that replaces these files. */
export function loadOtherCatalogues() {
  Object.keys(CATALOGUES).forEach(catalogue);
}
