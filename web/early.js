// The early page: a snapshot of the game page, for a newcomer to use until the wasm is here. Its
// radios work by themselves. Any other tap waits for `handover.js`.
import { choicesOn, enterChoices, find, replacePage, selectorOf } from "./choices.js";
import { saveLanguage } from "./saves.js";

const root = document.documentElement;
/** @type {EarlyPage} */
const early = { page: document.createElement("main"), taps: new Map(), isClosing: false };

function showSnapshot() {
  const page = (early.page = document.createElement("main"));
  page.innerHTML = GAME_PAGES[root.lang];
  page.addEventListener("input", onInput);
  page.addEventListener("click", onClick);
  page.addEventListener("submit", (event) => event.preventDefault());
  document.body.append(page);
  markWaitingTaps();
}

/** @param {Event} event */
function onInput({ target }) {
  if (/** @type {HTMLInputElement} */ (target).type === "radio") noteChoices();
  else window.katakutSay("starting");
}

/** @param {MouseEvent} tap */
function onClick(tap) {
  /** @type {HTMLElement | null} */
  const control = /** @type {Element} */ (tap.target).closest("a, button");
  const isForNewTab = control?.matches("a") && (tap.ctrlKey || tap.metaKey || tap.shiftKey);
  if (!control || isForNewTab) return;
  tap.preventDefault();
  if (control.matches("[role=switch]")) flip(control);
  else if (control.lang && !early.isClosing) chooseLanguage(control.lang);
  else keep(control, tap);
}

/** @param {Element} control */
function flip(control) {
  control.setAttribute("aria-checked", String(control.matches("[aria-checked=false]")));
  noteChoices();
}

function noteChoices() {
  const { page } = early;
  // The styles hide the captions and the faces that these settings have made untrue.
  const settings = [...page.querySelectorAll("fieldset")];
  const changed = settings.filter((setting) => !find(setting, "[checked]:checked"));
  for (const setting of settings) setting.classList.toggle("changed", changed.includes(setting));
  page.dataset.changed = changed.map((setting) => setting.name).join(" ");
  find(page, ".paste")?.toggleAttribute("hidden", !find(page, "[value=online]:checked"));
  // "Try again" reloads the page, and a history entry outlasts that.
  history.replaceState({ clicks: choicesOn(page) }, "");
}

/** @param {string} code */
function chooseLanguage(code) {
  const old = early.page;
  root.lang = code;
  saveLanguage(code);
  window.katakutSay();
  showSnapshot();
  replacePage(old, early.page);
}

/**
 * @param {Element} control
 * @param {MouseEvent} tap
 */
function keep(control, tap) {
  const isWayOut = !control.matches("[lang]");
  // Of two ways out, the player wants the later.
  for (const [other, kept] of early.taps) if (isWayOut && kept.isWayOut) early.taps.delete(other);
  early.taps.set(selectorOf(control), { tap, isWayOut });
  window.katakutSay("starting");
  markWaitingTaps();
}

function markWaitingTaps() {
  for (const control of early.page.querySelectorAll("a, button")) {
    if (early.taps.has(selectorOf(control))) control.setAttribute("aria-busy", "true");
    else control.removeAttribute("aria-busy");
  }
}

if (root.hasAttribute("data-early")) {
  showSnapshot();
  enterChoices(early.page, history.state?.clicks ?? []);
  window.katakutEarly = early;
}
