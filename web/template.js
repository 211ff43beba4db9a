// Markup that follows a few choices. `tools/make-template.js` makes it.

/** @typedef {Record<string, string>} Choices A value for each name. */
/** @typedef {string | Template[] | { by: string, cases: { [value: string]: Template } }} Template */

/**
 * @param {Template} template
 * @param {Choices} choices
 * @returns {string}
 */
export function fill(template, choices) {
  if (typeof template === "string") return template;
  if (Array.isArray(template)) return template.map((part) => fill(part, choices)).join("");
  return fill(template.cases[choices[template.by]], choices);
}
