// The first script to run, inline in the page. It is ES5, so that even a browser too old for the
// app can say so.
(function () {
  var SLOW_MILLIS = 15000;
  // The smallest wasm module with a reference type: the newest feature that the app needs.
  var PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0];

  var root = document.documentElement;
  var loader = /** @type {HTMLElement} */ (document.getElementById("loader"));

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

  root.lang = chooseLanguage();
  var words = LOADER_WORDS[root.lang];
  loader.getElementsByTagName("h1")[0].textContent = words.name;

  /** @param {string} key */
  function say(key) {
    loader.getElementsByTagName("p")[0].textContent = words[key];
  }

  function offerRetry() {
    var button =
      loader.querySelector("button") || loader.appendChild(document.createElement("button"));
    button.className = "button primary";
    button.textContent = words.retry;
    button.onclick = function () {
      location.reload();
    };
    return button;
  }

  /** @param {string} key */
  function stop(key) {
    clearTimeout(slowTimer);
    root.removeAttribute("data-ready");
    root.setAttribute("data-failed", "");
    say(key);
  }

  function canRun() {
    try {
      return !!new WebAssembly.Module(new Uint8Array(PROBE));
    } catch (unsupported) {
      return false;
    }
  }

  var slowTimer = setTimeout(function () {
    if (root.hasAttribute("data-ready")) return;
    say("slow");
    offerRetry();
  }, SLOW_MILLIS);

  window.katakutFailed = function (cause) {
    if (root.hasAttribute("data-failed")) return;
    stop(cause);
    offerRetry().focus();
  };

  if (!canRun()) return stop("too_old");
  say("loading");
  // Compiled while it downloads, and while the loader is being painted.
  window.katakutWasm = WebAssembly.compileStreaming(fetch(APP_WASM)).catch(function () {
    return undefined;
  });
  // Asked for now, or it would wait a round trip behind the script.
  var link = document.createElement("link");
  link.rel = "preload";
  link.as = "fetch";
  link.crossOrigin = "anonymous";
  link.href = CATALOGUES[root.lang];
  document.head.appendChild(link);
  var script = document.createElement("script");
  script.type = "module";
  script.src = APP_SCRIPT;
  script.onerror = function () {
    window.katakutFailed("failed");
  };
  document.head.appendChild(script);
})();
