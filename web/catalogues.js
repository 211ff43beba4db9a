// The app's words, one file a language. Only the player's own is needed to start.

/** @type {Record<string, Promise<string> | undefined>} */
const downloads = {};
let first = "";

/**
 * @param {string} code
 * @param {Response | undefined} response
 */
async function read(code, response) {
  const text = await response?.text();
  // A Wi-Fi sign-in page answers in every file's place.
  if (text?.length !== CATALOGUES[code].length) throw new Error(`Failed to load ${code}`);
  return text;
}

/**
 * A second try goes past the browser's cache, which may have kept a wrong answer.
 * @param {string} code
 * @param {Promise<Response | undefined>} firstTry
 */
const download = (code, firstTry = fetch(CATALOGUES[code].file)) =>
  firstTry
    .then((response) => read(code, response))
    .catch(async () => read(code, await fetch(CATALOGUES[code].file, { cache: "reload" })));

/** @param {string} code */
export function fetchCatalogue(code) {
  return (downloads[code] ??= download(code).catch((error) => {
    // Whoever asks next tries again.
    downloads[code] = undefined;
    throw error;
  }));
}

/** Takes the language that the loader chose, and has asked for. */
export async function loadFirstCatalogue() {
  const code = document.documentElement.lang;
  first = await download(code, window.katakutCatalogue);
  downloads[code] = Promise.resolve(first);
}

export const firstCatalogue = () => first;

/** Makes the language switch instant, and safe from a release that replaces these files. */
export function loadOtherCatalogues() {
  for (const code of Object.keys(CATALOGUES)) fetchCatalogue(code).catch(() => {});
}
