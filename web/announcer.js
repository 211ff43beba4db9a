const KEPT_LINES = 6;

/**
 * Adds a line to the page's live log. Screen readers queue added lines, where replacing the text
 * would cut off the line that they are reading.
 * @param {string} text
 */
export function announce(text) {
  const log = /** @type {HTMLElement} */ (document.getElementById("announcer"));
  log.appendChild(document.createElement("p")).textContent = text;
  if (log.children.length > KEPT_LINES) log.children[0].remove();
}
