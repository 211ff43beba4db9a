// The pictures and the styles that the game page does not need.

const RETRY_MILLIS = 5_000;

/** @type {Promise<void> | undefined} */
let loading;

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
