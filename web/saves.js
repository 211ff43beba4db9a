// The little of the app's saves that is needed before the wasm. This is ES5, as the loader is.

/** As in `src/platform/storage.rs`. */
function prefix() {
  return "katakut:" + location.pathname.replace(/index\.html$/, "") + ":";
}

/** The keys of this site's saves. */
export function savedKeys() {
  try {
    return Object.keys(localStorage)
      .filter(function (key) {
        return key.indexOf(prefix()) === 0;
      })
      .map(function (key) {
        return key.slice(prefix().length);
      });
  } catch (blocked) {
    return [];
  }
}

/** @returns {string | undefined} */
export function savedLanguage() {
  try {
    return JSON.parse(localStorage.getItem(prefix() + "language") || "").language;
  } catch (noChoice) {
    // Storage is blocked, or holds none.
    return undefined;
  }
}

/**
 * As in `src/context/page.rs`.
 * @param {string} code
 */
export function saveLanguage(code) {
  try {
    localStorage.setItem(prefix() + "language", JSON.stringify({ version: 1, language: code }));
  } catch (blocked) {
    // The app still starts in the page's language.
  }
}
