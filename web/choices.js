// Carries what the player has done on the early page to the page that replaces it: the same in
// another language, or the app's own.

/** What tells one control from another, whatever its words. */
const TRAITS = ["class", "name", "value", "href", "data-picker"];

/** @param {Element} control */
export function selectorOf(control) {
  const traits = TRAITS.filter((name) => control.hasAttribute(name));
  const tests = traits.map((name) => `[${name}="${control.getAttribute(name)}"]`);
  return control.localName + tests.join("");
}

/**
 * @param {Element} page
 * @param {string} selector
 */
export const find = (page, selector) =>
  /** @type {HTMLInputElement | null} */ (page.querySelector(selector));

/**
 * The controls that would have to be clicked to bring a fresh page to where this one is.
 * @param {Element} page
 */
export function choicesOn(page) {
  const choices = [...page.querySelectorAll(":checked:not([checked])")].map(selectorOf);
  if (find(page, "[aria-checked=false]")) choices.push("[aria-checked=true]");
  return choices;
}

/**
 * @param {Element} page
 * @param {string[]} choices
 */
export function enterChoices(page, choices) {
  for (const choice of choices) find(page, choice)?.click();
}

/** The app redraws in a microtask, so the browser paints nothing while this is awaited. */
export const redraw = () => Promise.resolve();

/**
 * Both pages are in the document, and `old` is then removed.
 * @param {Element} old
 * @param {Element} page
 */
export async function replacePage(old, page) {
  enterChoices(page, choicesOn(old));
  await redraw();
  // The focus moves before the old page goes, so that a phone's keyboard stays open.
  const focused = find(old, ":focus");
  if (focused) find(page, selectorOf(focused))?.focus({ preventScroll: true });
  old.remove();

  const oldBox = find(old, ":not([hidden]) > [type=text]");
  const box = find(page, "[type=text]");
  if (box && oldBox?.value) {
    box.value = oldBox.value;
    box.setSelectionRange(oldBox.selectionStart, oldBox.selectionEnd);
    box.dispatchEvent(new Event("input"));
  }
}
