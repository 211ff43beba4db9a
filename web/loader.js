// The first script to run, inline in the page's head. It is ES5, so that even a browser too old for
// the app can say so.
import { asFolder, unbend } from "./address.js";
import { savedKeys, savedLanguage } from "./saves.js";

var SLOW_MILLIS = 15000;
var CAN_RETRY = ["slow", "failed", "crashed"];
// The smallest wasm module with a reference type. That and a dialog are the newest features that the app needs.
var PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0];

var root = document.documentElement;
/** The key of the loader's message. */
var message = "loading";

/** The player's own choice, else the link's, else the first of the browser's languages that the app has. */
function chooseLanguage() {
  var linked = /[?&]lang=(\w+)/i.exec(location.search) || [];
  var wanted = [savedLanguage(), linked[1]].concat(navigator.languages || [navigator.language]);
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
 * Shows a message, or with no `key` the same one again in the page's language.
 * @param {string} [key]
 */
function say(key) {
  // That the network is slow is the better answer to a tap.
  if (key && !(key === "starting" && message === "slow")) message = key;
  withLoader(function (loader) {
    var words = LOADER_WORDS[root.lang];
    // Beside the early page it is only a banner.
    loader.setAttribute("role", root.hasAttribute("data-early") ? "none" : "main");
    loader.setAttribute("data-says", message);
    loader.getElementsByTagName("h1")[0].textContent = document.title = words.name;
    loader.getElementsByTagName("p")[0].textContent = words[message];
    if (CAN_RETRY.indexOf(message) < 0) return;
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

/** @param {string} key */
function stop(key) {
  if (root.hasAttribute("data-failed")) return;
  root.removeAttribute("data-ready");
  root.removeAttribute("data-early");
  root.setAttribute("data-failed", "");
  say(key);
}

/** Whether the app will open at the standard game page. Any save but the language may change it. */
function isNewcomer() {
  return /^#?\/?$/.test(location.hash) && /^(language)?$/.test(savedKeys().join());
}

/** Whether the address is that of a room which is new to this browser. */
function isInvited() {
  var room = /room(?:\/|%(?:25)?2f)(\w+)/i.exec(location.hash);
  return !!room && savedKeys().join().indexOf(room[1]) < 0;
}

function canRun() {
  try {
    new WebAssembly.Module(new Uint8Array(PROBE));
    return "HTMLDialogElement" in window;
  } catch (unsupported) {
    return false;
  }
}

function load() {
  // With a worker, the app itself is here as soon as the early page would be.
  var hasWorker = navigator.serviceWorker && navigator.serviceWorker.controller;
  if (!IS_DEV && !hasWorker && isNewcomer()) root.setAttribute("data-early", "");
  say(isInvited() ? "invited" : "loading");
  setTimeout(function () {
    if (!root.hasAttribute("data-ready") && !root.hasAttribute("data-failed")) say("slow");
  }, SLOW_MILLIS);
  window.katakutFailed = stop;
  window.katakutSay = say;
  function nothing() {
    return undefined;
  }
  // Compiled while it downloads, and while the loader is being painted.
  window.katakutWasm = WebAssembly.compileStreaming(fetch(APP_WASM)).catch(nothing);
  // Asked for now, or it would wait a round trip behind the script.
  window.katakutCatalogues = {};
  window.katakutCatalogues[root.lang] = fetch(CATALOGUES[root.lang].file).catch(nothing);
  // Without a listener, iOS gives no `:active` to a button under a finger.
  document.addEventListener("touchstart", nothing, { passive: true });
  var script = document.createElement("script");
  script.type = "module";
  script.src = APP_SCRIPT;
  script.onerror = function () {
    stop("failed");
  };
  document.head.appendChild(script);
}

var isFile = location.protocol === "file:";
var tidy = location.origin + asFolder(location.pathname) + location.search + location.hash;
var meant = unbend(location) || tidy;
if (!isFile && meant !== location.href) history.replaceState(history.state, "", meant);
root.lang = chooseLanguage();
if (isFile) stop("from_file");
else if (canRun()) load();
else stop("too_old");
