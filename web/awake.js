/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/**
 * Keeps the screen on, or lets it sleep. A browser drops the lock when the page is hidden, so the
 * app calls this again at each change of visibility.
 * @param {boolean} wanted
 */
export function keepAwake(wanted) {
  if (wanted && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}
