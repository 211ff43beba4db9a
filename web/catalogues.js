// The app's words, one file a language. Only the player's own is needed to start.

/** @type {Record<string, Promise<string> | undefined>} */
const downloads = {};
/** @type {Record<string, string>} */
const texts = {};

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

/**
 * @param {string} code
 * @param {Promise<Response | undefined>} [firstTry]
 */
export function fetchCatalogue(code, firstTry) {
  return (downloads[code] ??= download(code, firstTry).catch((error) => {
    // Whoever asks next tries again.
    downloads[code] = undefined;
    throw error;
  }));
}

/** @param {string} code */
async function load(code) {
  // The loader has asked for its own language, and an answer can be read only once.
  const firstTry = window.katakutCatalogues[code];
  delete window.katakutCatalogues[code];
  texts[code] = await fetchCatalogue(code, firstTry);
}

/** Takes the page's language, or failing that any other, so that the app can start. */
export async function loadFirstCatalogue() {
  await load(document.documentElement.lang).catch((error) =>
    Promise.any(Object.keys(CATALOGUES).map(load)).catch(() => Promise.reject(error)),
  );
}

export function firstLanguage() {
  const { lang } = document.documentElement;
  return lang in texts ? lang : Object.keys(texts)[0];
}

export const firstCatalogue = () => texts[firstLanguage()];

/** Makes the language switch instant, and safe from a release that replaces these files. */
export function loadOtherCatalogues() {
  for (const code of Object.keys(CATALOGUES)) fetchCatalogue(code).catch(() => {});
}
