/**
 * Keeps the service worker's first install waiting until `App.installed` asks for it. It fetches
 * and stores the whole release, and most tests have no use for that.
 */
export const holdWorker = (context) =>
  context.addInitScript(() => {
    const workers = window.ServiceWorkerContainer?.prototype;
    if (!workers) return;
    const { register } = workers;
    const released = new Promise((resolve) => (window.releaseWorker = resolve));
    workers.register = async function (...args) {
      if (!this.controller) await released;
      return register.apply(this, args);
    };
  });
