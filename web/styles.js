// The styles that the game page does not need, and so are not in the HTML.

const RETRY_MILLIS = 5_000;

/** @type {Promise<void> | undefined} */
let loading;

/** The play screen's. They come inside this script, so the app is never without them. */
export function addAppStyles() {
  const style = document.createElement("style");
  style.textContent = APP_STYLES;
  document.head.append(style);
}

/** Settles after the first try. If that fails, the app plays on without them and they are retried. */
export const loadLaterStyles = () => (loading ??= new Promise(addLink));

/** @param {() => void} settle */
function addLink(settle) {
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = LATER_STYLES;
  link.onload = () => settle();
  link.onerror = () => {
    link.remove();
    settle();
    setTimeout(() => addLink(settle), RETRY_MILLIS);
  };
  document.head.append(link);
}
