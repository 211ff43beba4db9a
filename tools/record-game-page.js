// Runs the built app with no browser, and records its game page under every choice that it offers.
import { setImmediate as redraw } from "node:timers/promises";
import { Window } from "happy-dom";
import { enterChoices, radiosOf, switchesOf } from "../web/controls.js";
import { makeTemplate } from "./make-template.js";

/** @typedef {import("./make-template.js").Choices} Choices */
/** @typedef {import("./make-template.js").Tree} Tree */

/**
 * @typedef {object} App
 * @property {string} script `web/record.js`, bundled
 * @property {Buffer} wasm
 * @property {Record<string, string>} catalogues each language's text, by code
 */

/** @param {string} text */
const escape = (text) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");

/**
 * @param {Node} parent
 * @returns {Tree[]}
 */
const childrenOf = (parent) => [...parent.childNodes].map(treeOf).filter(Boolean);

/**
 * @param {Node} node
 * @returns {Tree}
 */
function treeOf(node) {
  if (node.nodeType === node.TEXT_NODE) return escape(node.textContent ?? "");
  if (node.nodeType === node.COMMENT_NODE) return "";
  const { localName, attributes } = /** @type {Element} */ (node);
  const pairs = [...attributes].map(({ name, value }) => ` ${name}="${escape(value)}"`);
  const start = `<${localName}${pairs.sort().join("")}>`;
  return localName === "input" ? start : [start, ...childrenOf(node), `</${localName}>`];
}

/**
 * Every way to set the page's controls, and the way that they stand now.
 * @param {Element} page
 */
function choicesOn(page) {
  /** @type {Record<string, string[]>} */
  const offered = {};
  /** @type {Choices} */
  const standard = {};
  for (const { name, value, checked } of radiosOf(page)) {
    (offered[name] ??= []).push(value);
    if (checked) standard[name] = value;
  }
  switchesOf(page).forEach((control, place) => {
    offered[place] = ["true", "false"];
    standard[place] = String(control.getAttribute("aria-checked"));
  });
  const all = Object.entries(offered).reduce(
    (all, [name, values]) => all.flatMap((rest) => values.map((one) => ({ ...rest, [name]: one }))),
    /** @type {Choices[]} */ ([{}]),
  );
  return { all, standard };
}

/**
 * @param {App} app
 * @param {string} lang
 */
async function record({ script, wasm, catalogues }, lang) {
  const window = new Window({ url: "https://katakut.example/", console });
  // web-sys asks if `window instanceof Window`, which is false inside Happy DOM's sandbox.
  window.eval("Window = { [Symbol.hasInstance]: (object) => object === window }");
  window.document.documentElement.lang = lang;
  // The relay never answers, as it has not when the app takes over.
  window.fetch = () => new Promise(() => {});
  await window.eval(`${script}; recording.start`)(wasm, catalogues[lang]);

  const page = /** @type {Element} */ (
    /** @type {unknown} */ (window.document.querySelector("main"))
  );
  const { all, standard } = choicesOn(page);
  const versions = [];
  for (const choices of all) {
    enterChoices(page, choices);
    await redraw();
    versions.push({ choices: { lang, ...choices }, tree: ["", ...childrenOf(page), ""] });
  }
  const isRunning = window.document.documentElement.hasAttribute("data-ready");
  await window.happyDOM.close();
  if (!isRunning) throw new Error("The app failed while its game page was being recorded");
  return { versions, standard };
}

/** @param {App} app */
export async function recordGamePage(app) {
  const records = [];
  for (const lang of Object.keys(app.catalogues)) records.push(await record(app, lang));
  const template = makeTemplate(records.flatMap(({ versions }) => versions));
  return { template, standard: records[0].standard };
}
