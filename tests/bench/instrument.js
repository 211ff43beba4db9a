/** Runs in the page: notes when it is shown and playable, how long timers run, and each tap's paint. */
export function instrument() {
  const afterPaint = (then) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = then;
      port2.postMessage(0);
    });
  window.measured = { timers: [], taps: [] };
  // Whichever script puts the settings on the page is already listening to them.
  new MutationObserver((_, observer) => {
    if (!document.querySelector("[type=radio]")) return;
    observer.disconnect();
    afterPaint(() => (window.measured.shown = performance.now()));
  }).observe(document, { subtree: true, childList: true });
  new MutationObserver(() => {
    window.measured.ready ??= performance.now();
    afterPaint(() => (window.measured.playable ??= performance.now()));
  }).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
  const setTimer = window.setTimeout;
  window.setTimeout = (callback, millis) =>
    setTimer(() => {
      const start = performance.now();
      callback();
      if (millis >= 500) window.measured.timers.push(performance.now() - start);
    }, millis);
  addEventListener(
    "pointerup",
    ({ target, timeStamp }) => {
      const square = target.closest("[data-playable]");
      if (!square) return;
      new MutationObserver((_, observer) => {
        observer.disconnect();
        afterPaint(() => window.measured.taps.push(performance.now() - timeStamp));
      }).observe(square, { attributeFilter: ["data-mark"] });
    },
    { capture: true },
  );
}
