// Tells the app that something it shows about the page has changed.
let listener = () => {};

/** @param {() => void} changed */
export function onChange(changed) {
  listener = changed;
}

export function notifyChange() {
  if (!document.documentElement.hasAttribute("data-failed")) listener();
}
