// Makes a `<symbol>` of each file in style/pictures.
import fs from "node:fs";
import path from "node:path";
import { optimize } from "svgo";

const FOLDER = "style/pictures";

/**
 * @param {string} id
 * @returns {import("svgo").CustomPlugin}
 */
const asSymbol = (id) => ({
  name: "asSymbol",
  fn: () => ({
    element: {
      enter(node) {
        if (node.name !== "svg") return;
        node.name = "symbol";
        node.attributes.id = id;
      },
    },
  }),
});

/** @param {string} file */
function symbol(file) {
  const { name } = path.parse(file);
  const { data } = optimize(fs.readFileSync(path.join(FOLDER, file), "utf8"), {
    // The whole page shares one set of ids.
    plugins: [
      "removeXMLNS",
      { name: "prefixIds", params: { prefix: name } },
      asSymbol(`picture-${name}`),
    ],
  });
  return [name, data];
}

/** @type {Record<string, string>} */
export const PICTURES = Object.fromEntries(fs.readdirSync(FOLDER).map(symbol));

/**
 * A sprite of the pictures that `markup` draws.
 * @param {string} markup
 */
export function spriteFor(markup) {
  const used = Object.keys(PICTURES).filter((name) => markup.includes(`"#picture-${name}"`));
  return `<svg id="sprite" aria-hidden="true">${used.map((name) => PICTURES[name]).join("")}</svg>`;
}
