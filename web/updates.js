// Downloads new releases in the background, and lets one take over only when the app allows it.

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let isAllowed = false;
let wasAsked = false;
// A newer worker has taken over, perhaps for another tab, and this page is still the old release.
let isOutdated = false;
/** @type {(hasUpdate: boolean) => void} */
let listener = () => {};

/** @param {typeof listener} changed */
export function onUpdateWaiting(changed) {
  listener = changed;
}

export async function watchForUpdates() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let controller = workers.controller;
  workers.addEventListener("controllerchange", () => {
    // The first worker of all brings the release that is already running.
    isOutdated = controller !== null;
    controller = workers.controller;
    onProgress();
  });
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  await register();
}

function hasUpdate() {
  return isOutdated || Boolean(registration?.waiting && registration.active);
}

/** @param {boolean} allowed */
export function allowUpdate(allowed) {
  if (allowed === isAllowed) return;
  isAllowed = allowed;
  takeOverIfAllowed();
}

export function updateNow() {
  wasAsked = true;
  if (!registration?.active) location.reload();
  else if (hasUpdate()) takeOverIfAllowed();
  else check();
}

/** The registration, once it has a worker. Nothing if that could not be installed. */
export async function installedWorker() {
  if (!registration?.active) await register();
  const worker = registration?.installing ?? registration?.waiting;
  while (worker && !registration?.active && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return registration?.active ? registration : undefined;
}

async function register() {
  registration = await navigator.serviceWorker.register("worker.js").catch(() => undefined);
  if (!registration) return;
  const follow = () => registration?.installing?.addEventListener("statechange", onProgress);
  registration.onupdatefound = follow;
  follow();
  registration.active?.postMessage("refill");
  onProgress();
}

function check() {
  if (document.hidden) return;
  registration?.active?.postMessage("refill");
  // If the very first download broke, there is no worker left to update.
  if (registration?.active) registration.update().catch(() => {});
  else register();
}

function onProgress() {
  listener(hasUpdate());
  takeOverIfAllowed();
}

function takeOverIfAllowed() {
  if (!hasUpdate() || !(isAllowed || wasAsked)) return;
  if (registration?.waiting) registration.waiting.postMessage("take over");
  else if (isOutdated) location.reload();
}
