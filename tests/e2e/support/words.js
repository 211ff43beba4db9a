/** Words that are broken in the middle, and words that lie on each other. */
export const wordFaults = (page) =>
  page.evaluate(() => {
    /** What is meant to lie over the rest of a screen, and hides it. */
    const LAYERS =
      ".question, .banner, .award, .finale, .invite, .start, .answers, .page > header, #loader";
    const isClipped = (element) =>
      element &&
      (getComputedStyle(element).clipPath !== "none" ||
        (element.offsetWidth <= 1 && getComputedStyle(element).overflow === "hidden") ||
        isClipped(element.parentElement));

    const faults = [];
    const words = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const parent = node.parentElement;
      if (!parent.checkVisibility({ visibilityProperty: true }) || isClipped(parent)) continue;
      const size = parseFloat(getComputedStyle(parent).fontSize);
      // A line may end at a hyphen or a dash, as it may at a space.
      for (const { 0: text, index } of node.data.matchAll(/[^\s–-]+/g)) {
        const range = document.createRange();
        range.setStart(node, index);
        range.setEnd(node, index + text.length);
        const boxes = [...range.getClientRects()].filter(({ width }) => width > 0);
        if (boxes.some(({ top }) => Math.abs(top - boxes[0].top) > size / 2))
          faults.push(`broken: ${text}`);
        // A font's box is taller than its letters, so only the middle of it counts.
        for (const { left, right, top, height } of boxes) {
          const middle = top + height / 2;
          const band = { left, right, top: middle - size * 0.35, bottom: middle + size * 0.35 };
          words.push({ text, node, layer: parent.closest(LAYERS), ...band });
        }
      }
    }
    words.forEach((a, index) => {
      for (const b of words.slice(index + 1)) {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (a.node !== b.node && a.layer === b.layer && across > 1 && down > 0)
          faults.push(`overlap: ${a.text} and ${b.text}`);
      }
    });
    return faults;
  });
