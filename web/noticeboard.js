// What the page and the service worker leave for each other, since a worker has no `localStorage`.

/** @param {URL} home the site's folder */
export const openNoticeboard = (home) => caches.open(`katakut-notices ${home.pathname}`);

/** Lines of a name, a space and its words: one for each kind of notice, and one for each room. */
export const WORDS = "notice-words";

/** With a room's id after it, this marks a room that a notice has named. */
export const NAMED = "notice-for-";
