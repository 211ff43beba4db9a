// Folds many versions of one page into a template that holds each part once. `web/template.js`
// gives any of them back.

/** @typedef {import("../web/template.js").Choices} Choices */
/** @typedef {import("../web/template.js").Template} Template */
/** @typedef {string | Tree[]} Tree An element is its start tag, its children and its end tag. */
/** @typedef {{ choices: Choices, tree: Tree }} Version */

/**
 * Trees of one shape can be folded part by part.
 * @param {Tree} tree
 */
const shapeOf = (tree) => (typeof tree === "string" ? tree : `${tree.length} ${tree.at(-1)}`);

/**
 * Whether the choice `name` can change the shape by itself.
 * @param {Version[]} versions
 * @param {string} name
 */
function changesShape(versions, name) {
  const shapes = new Map();
  return versions.some(({ choices, tree }) => {
    const others = JSON.stringify({ ...choices, [name]: "" });
    if (!shapes.has(others)) shapes.set(others, shapeOf(tree));
    return shapes.get(others) !== shapeOf(tree);
  });
}

/**
 * Runs neighbouring strings together.
 * @param {Template[]} parts
 */
function join(parts) {
  /** @type {Template[]} */
  const joined = [];
  for (const part of parts.flatMap((part) => part)) {
    if (typeof part === "string" && typeof joined.at(-1) === "string") {
      joined.push(joined.pop() + part);
    } else {
      joined.push(part);
    }
  }
  return joined.length === 1 ? joined[0] : joined;
}

/**
 * @param {Version[]} versions one for every combination of choices
 * @returns {Template}
 */
export function makeTemplate(versions) {
  const [first] = versions;
  const isOneShape = versions.every(({ tree }) => shapeOf(tree) === shapeOf(first.tree));
  const by = !isOneShape && Object.keys(first.choices).find((name) => changesShape(versions, name));
  if (by) {
    const values = new Set(versions.map(({ choices }) => choices[by]));
    /** @param {string} value */
    const where = (value) => versions.filter(({ choices }) => choices[by] === value);
    const cases = [...values].map((value) => [value, makeTemplate(where(value))]);
    return { by, cases: Object.fromEntries(cases) };
  }
  if (typeof first.tree === "string") return first.tree;
  /** @param {number} index */
  const part = (index) => versions.map(({ choices, tree }) => ({ choices, tree: tree[index] }));
  return join(first.tree.map((_, index) => makeTemplate(part(index))));
}
