// The early page: the game page, inline in the HTML, for a newcomer to use until the wasm is here.
// It shows each choice at once, and keeps any other tap for `handover.js`.
import { isWayOut, radiosOf, switchesOf } from "./controls.js";
import { patch } from "./patch.js";
import { saveLanguage } from "./saves.js";
import { fill } from "./template.js";

const root = document.documentElement;
const page = document.createElement("main");
// "Try again" reloads the page, and a history entry outlasts that.
const choices = { ...GAME_PAGE.standard, ...history.state?.choices };
/** @type {EarlyPage} */
const early = { page, choices, taps: new Map(), isClosing: false };

function draw() {
  const wanted = document.createElement("main");
  wanted.innerHTML = fill(GAME_PAGE.template, { ...choices, lang: root.lang });
  patch(page, wanted);
  for (const radio of radiosOf(page)) radio.checked = choices[radio.name] === radio.value;
  for (const control of early.taps.keys()) control.setAttribute("aria-busy", "true");
}

/**
 * @param {string | number} name
 * @param {string} value
 */
function choose(name, value) {
  choices[name] = value;
  draw();
  history.replaceState({ choices }, "");
}

/** @param {string} code */
function chooseLanguage(code) {
  root.lang = code;
  saveLanguage(code);
  window.katakutSay();
  draw();
}

/**
 * @param {HTMLElement} control
 * @param {MouseEvent} tap
 */
function keep(control, tap) {
  // Of two ways out, the player wants the later.
  for (const other of early.taps.keys()) {
    if (isWayOut(control) && isWayOut(other)) early.taps.delete(other);
  }
  early.taps.set(control, tap);
  window.katakutSay("starting");
  draw();
}

page.addEventListener("input", (event) => {
  const input = /** @type {HTMLInputElement} */ (event.target);
  if (input.type === "radio") choose(input.name, input.value);
  else window.katakutSay("starting");
});

page.addEventListener("click", (tap) => {
  /** @type {HTMLElement | null} */
  const control = /** @type {Element} */ (tap.target).closest("a, button");
  const isForNewTab = control?.matches("a") && (tap.ctrlKey || tap.metaKey || tap.shiftKey);
  if (!control || isForNewTab) return;
  tap.preventDefault();
  const place = switchesOf(page).indexOf(control);
  if (place >= 0) choose(place, String(choices[place] !== "true"));
  else if (control.lang && !early.isClosing) chooseLanguage(control.lang);
  else keep(control, tap);
});

if (root.hasAttribute("data-early")) {
  draw();
  // Reading the pictures would hold up the first paint, so they come with the second.
  page.className = "bare";
  requestAnimationFrame(() => setTimeout(() => page.removeAttribute("class")));
  document.body.append(page);
  window.katakutEarly = early;
}
