// The game page's controls, known by their roles alone. The build reads them from the app, the
// early page works them without it, and the handover gives them back.

/** @typedef {import("./template.js").Choices} Choices */

/** @param {Element} page */
export const radiosOf = (page) =>
  /** @type {HTMLInputElement[]} */ ([...page.querySelectorAll("[type=radio]")]);

/**
 * A switch's choice is named by its place among the switches.
 * @param {Element} page
 */
export const switchesOf = (page) =>
  /** @type {HTMLElement[]} */ ([...page.querySelectorAll("[role=switch]")]);

/**
 * Whether `control` leads to another screen.
 * @param {Element | undefined} control
 */
export const isWayOut = (control) => Boolean(control?.matches("a, .primary, .take-step"));

/**
 * Works the app's own controls until they stand at `choices`.
 * @param {Element} page
 * @param {Choices} choices
 */
export function enterChoices(page, choices) {
  for (const radio of radiosOf(page)) {
    if (!radio.checked && choices[radio.name] === radio.value) radio.click();
  }
  switchesOf(page).forEach((control, place) => {
    if (control.getAttribute("aria-checked") !== choices[place]) control.click();
  });
}
