// Puts the app in the early page's place, with all that the player has done there.
import { loadFirstCatalogue } from "./catalogues.js";
import { enterChoices, isWayOut } from "./controls.js";
import { loadLaterStyles } from "./styles.js";

/** The longest that a ready app waits for a finger to lift, or for styles. */
const PATIENCE_MILLIS = 1_000;
/** What tells one control from another. A page translator may have changed their words. */
const TRAITS = ["type", "name", "value", "href", "role", "lang", "data-picture"];

/** @param {Element} page */
const typedIn = (page) =>
  [...page.querySelectorAll("input")].filter((input) => input.type === "text" && input.value);

/**
 * Fetches the styles for where a waiting tap leads.
 * @param {EarlyPage} early
 */
const fetchStyles = ({ page, taps }) => (taps.size || typedIn(page).length) && loadLaterStyles();

/** Settles when the press that has just begun is over. */
const lifting = () =>
  new Promise((resolve) => {
    for (const type of ["click", "pointercancel"]) addEventListener(type, resolve, { once: true });
    setTimeout(resolve, PATIENCE_MILLIS);
  });

/**
 * Settles once `app` has, and the app can start without losing anything.
 * @param {Promise<unknown>} app
 */
export async function followEarlyPage(app) {
  const early = window.katakutEarly;
  if (!early) return;
  const fetchAhead = () => {
    fetchStyles(early);
    loadFirstCatalogue().catch(() => {});
  };
  fetchAhead();
  for (const type of ["click", "input"]) early.page.addEventListener(type, fetchAhead);
  // A press is lost if its control goes from under the finger.
  let press = Promise.resolve();
  early.page.addEventListener("pointerdown", () => (press = lifting()));

  await app;
  const impatience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLIS));
  let language;
  while (language !== document.documentElement.lang) {
    language = document.documentElement.lang;
    await loadFirstCatalogue();
    await press;
    await Promise.race([fetchStyles(early), impatience]);
  }
  early.isClosing = true;
}

/**
 * The element on the app's screen that stands where `element` does on the early page's.
 * @param {Element} element
 * @param {Element} page
 * @param {Element} app
 */
function twinOf(element, page, app) {
  /** @param {Element} main */
  const alike = (main) =>
    // Any notice comes before the screen.
    [...(main.lastElementChild?.querySelectorAll(element.localName) ?? [])].filter((other) =>
      TRAITS.every((name) => other.getAttribute(name) === element.getAttribute(name)),
    );
  return /** @type {HTMLElement | undefined} */ (alike(app)[alike(page).indexOf(element)]);
}

/** The app redraws at each `yield`, and the browser paints only after the last. */
function* handOver() {
  const early = window.katakutEarly;
  if (!early) return;
  const { page, choices, taps } = early;
  const app = /** @type {Element} */ (document.querySelector("main:last-of-type"));
  enterChoices(app, choices);
  yield;

  /** @param {Element | null} element */
  const twin = (element) => (element ? twinOf(element, page, app) : undefined);
  const tapped = [...taps].map(([control, tap]) => ({ control: twin(control), tap }));
  const typed = typedIn(page).map((from) => ({ from, to: twin(from) }));
  // The focus moves before the page goes, so that a phone's keyboard stays open.
  const scrolled = scrollY;
  twin(document.activeElement)?.focus({ preventScroll: true });
  page.remove();
  if (scrolled) scrollTo(0, scrolled);

  for (const { from, to } of typed) {
    if (!(to instanceof HTMLInputElement)) continue;
    to.value = from.value;
    to.setSelectionRange(from.selectionStart, from.selectionEnd);
    to.dispatchEvent(new Event("input"));
    yield;
  }
  // A way out comes last, or it would take the other controls with it.
  tapped.sort((a, b) => Number(isWayOut(a.control)) - Number(isWayOut(b.control)));
  for (const { control, tap } of tapped) {
    // The copy has the tap's place, so that a second tap there is covered as usual.
    if (control?.isConnected) control.dispatchEvent(new MouseEvent("click", tap));
    yield;
  }
  document.documentElement.removeAttribute("data-early");
}

const steps = handOver();

/** Takes the next step, and says whether there may be more. */
export const stepHandover = () => !steps.next().done;
