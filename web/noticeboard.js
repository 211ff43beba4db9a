// What the page and the service worker leave for each other, since a worker has no `localStorage`.

/**
 * @typedef {object} Words what `src/words/notices.rs` writes
 * @property {string} language
 * @property {string} friend what a friend with no name is called
 * @property {Record<string, string>} news a sentence for each kind, with `{name}` in it
 * @property {Record<string, string>} names by room, and by player's id
 */

/**
 * @typedef {object} Notes
 * @property {Words} words
 * @property {string} key the relay's, with which the browser subscribed
 * @property {{ room: string, time: number }} tapped a notice whose match has yet to be opened
 */

/** @param {URL} home the site's folder */
export function noticeboard(home) {
  const cacheName = `katakut-notices ${home.pathname}`;
  return {
    /**
     * @template {keyof Notes} Name
     * @param {Name} name
     * @returns {Promise<Notes[Name] | undefined>}
     */
    read: async (name) => (await caches.match(`note-${name}`, { cacheName }))?.json(),
    /**
     * @template {keyof Notes} Name
     * @param {Name} name
     * @param {Notes[Name]} note
     */
    write: async (name, note) =>
      (await caches.open(cacheName)).put(`note-${name}`, new Response(JSON.stringify(note))),
    /** @param {keyof Notes} name */
    remove: async (name) => (await caches.open(cacheName)).delete(`note-${name}`),
  };
}

/**
 * Safari ignores a notice's tag, so its room is in its data too.
 * @param {Notification} notice
 * @returns {string}
 */
export const roomOf = (notice) => notice.data?.room ?? notice.tag;

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {string} room
 */
export async function closeNoticesOf(registration, room) {
  for (const notice of await registration.getNotifications()) {
    if (roomOf(notice) === room) notice.close();
  }
}
