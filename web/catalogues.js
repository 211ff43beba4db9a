// The app's words, one file a language. Only the player's own is needed to start.

/** @type {Record<string, Promise<string> | undefined>} */
const downloads = {};
let first = "";

/** @param {string} code */
export function fetchCatalogue(code) {
  return (downloads[code] ??= fetch(CATALOGUES[code])
    .then((response) => {
      if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
      return response.text();
    })
    .catch((error) => {
      // Whoever asks next tries again.
      downloads[code] = undefined;
      throw error;
    }));
}

/** Fetches the language that the loader chose. */
export async function loadFirstCatalogue() {
  first = await fetchCatalogue(document.documentElement.lang);
}

export const firstCatalogue = () => first;

/** Makes the language switch instant, and safe from a release that replaces these files. */
export function loadOtherCatalogues() {
  for (const code of Object.keys(CATALOGUES)) fetchCatalogue(code).catch(() => {});
}
