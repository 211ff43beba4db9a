// What a build is told through its environment.

/**
 * With a slash at its end, or empty.
 * @param {string} name
 */
function address(name) {
  const text = process.env[name]?.trim() ?? "";
  if (text && !/^https?:\/\/[^/]/.test(text)) {
    throw new Error(`${name} must be an address, such as https://katakut.example, not ${text}`);
  }
  return text && new URL(text.replace(/\/?$/, "/")).href;
}

/** A debug build has no early page, no service worker and no compressed copies. */
export const IS_DEV = process.env.TRUNK_PROFILE === "debug";
export const SITE_ADDRESS = address("KATAKUT_ADDRESS");
export const RELAY_ADDRESS = address("KATAKUT_RELAY");
