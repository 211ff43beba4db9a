/**
 * Whether one node can be made into the other.
 * @param {ChildNode | undefined} node
 * @param {ChildNode} wanted
 */
const isAlike = (node, wanted) => node?.nodeName === wanted.nodeName;

/**
 * Makes `node` like `wanted`. It keeps every element that it can, and so the focus.
 * @param {ChildNode} node
 * @param {ChildNode} wanted
 */
export function patch(node, wanted) {
  if (node.isEqualNode(wanted)) return;
  if (!(isAlike(node, wanted) && node instanceof Element && wanted instanceof Element)) {
    return node.replaceWith(wanted);
  }
  for (const name of node.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) node.setAttribute(name, value);

  const [children, wantedChildren] = [node.childNodes, [...wanted.childNodes]];
  wantedChildren.forEach((child, index) => {
    const fits = () => isAlike(children[index], child);
    while (children.length > wantedChildren.length && !fits()) children[index].remove();
    if (children.length >= wantedChildren.length || fits()) patch(children[index], child);
    else node.insertBefore(child, children[index] ?? null);
  });
  while (children.length > wantedChildren.length) node.lastChild?.remove();
}
