// The first script to run, inline in the page's head. It is ES5, so that even a browser too old for
// the app can say so.
import { asFolder, unbend } from "./address.js";

var SLOW_MILLIS = 15000;
// The smallest wasm module with a reference type: the newest feature that the app needs.
var PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0];

var root = document.documentElement;
/** @type {Record<string, string>} */
var words;

/** The player's own choice, else the first of the browser's languages that the app has. */
function chooseLanguage() {
  var wanted = (navigator.languages || [navigator.language]).slice();
  try {
    var key = "katakut:" + location.pathname.replace(/index\.html$/, "") + ":language";
    wanted.unshift(JSON.parse(localStorage.getItem(key) || "").language);
  } catch (noChoice) {
    // Storage is blocked, or holds none.
  }
  for (var i = 0; i < wanted.length; i++) {
    var code = String(wanted[i]).split("-")[0].toLowerCase();
    if (Object.keys(LOADER_WORDS).indexOf(code) >= 0) return code;
  }
  return "en";
}

/** @param {(loader: HTMLElement) => void} task */
function withLoader(task) {
  function run() {
    task(/** @type {HTMLElement} */ (document.getElementById("loader")));
  }
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", run);
  else run();
}

/**
 * @param {string} key
 * @param {boolean} [canRetry]
 */
function say(key, canRetry) {
  withLoader(function (loader) {
    loader.getElementsByTagName("h1")[0].textContent = words.name;
    loader.getElementsByTagName("p")[0].textContent = words[key];
    if (!canRetry) return;
    var button =
      loader.querySelector("button") || loader.appendChild(document.createElement("button"));
    button.className = "button primary";
    button.textContent = words.retry;
    button.onclick = function () {
      location.reload();
    };
    if (root.hasAttribute("data-failed")) button.focus();
  });
}

/**
 * @param {string} key
 * @param {boolean} [canRetry]
 */
function stop(key, canRetry) {
  if (root.hasAttribute("data-failed")) return;
  root.removeAttribute("data-ready");
  root.setAttribute("data-failed", "");
  say(key, canRetry);
}

function canRun() {
  try {
    return !!new WebAssembly.Module(new Uint8Array(PROBE));
  } catch (unsupported) {
    return false;
  }
}

function load() {
  say("loading");
  setTimeout(function () {
    if (!root.hasAttribute("data-ready") && !root.hasAttribute("data-failed")) say("slow", true);
  }, SLOW_MILLIS);
  window.katakutFailed = function (cause) {
    stop(cause, true);
  };
  function nothing() {
    return undefined;
  }
  // Compiled while it downloads, and while the loader is being painted.
  window.katakutWasm = WebAssembly.compileStreaming(fetch(APP_WASM)).catch(nothing);
  // Asked for now, or it would wait a round trip behind the script.
  window.katakutCatalogue = fetch(CATALOGUES[root.lang].file).catch(nothing);
  var script = document.createElement("script");
  script.type = "module";
  script.src = APP_SCRIPT;
  script.onerror = function () {
    window.katakutFailed("failed");
  };
  document.head.appendChild(script);
}

var isFile = location.protocol === "file:";
var tidy = location.origin + asFolder(location.pathname) + location.search + location.hash;
var meant = unbend(location) || tidy;
if (!isFile && meant !== location.href) history.replaceState(history.state, "", meant);
root.lang = chooseLanguage();
words = LOADER_WORDS[root.lang];
if (isFile) stop("from_file");
else if (canRun()) load();
else stop("too_old");
