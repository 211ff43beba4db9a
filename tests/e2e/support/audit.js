import { expect } from "@playwright/test";
import axe from "axe-core";

/** What is wrong with the layout: sideways scroll, small targets, and text that spills. */
export function layoutFaults(page) {
  return page.evaluate(() => {
    const faults = [];
    const root = document.documentElement;
    if (root.scrollWidth > root.clientWidth) faults.push("the page scrolls sideways");
    for (const control of document.querySelectorAll("button, a, input")) {
      const { width, height } = control.getBoundingClientRect();
      if (width > 0 && Math.min(width, height) < 43.5) faults.push(`small: ${control.outerHTML}`);
    }
    const hasAllStyles = document.querySelector('[rel="stylesheet"]')?.sheet;
    for (const element of document.querySelectorAll("[data-picture]")) {
      const isDrawn = getComputedStyle(element).getPropertyValue("--picture");
      if (hasAllStyles && !isDrawn) faults.push(`no picture: ${element.dataset.picture}`);
    }
    for (const box of document.querySelectorAll(
      ".button, .quiet, .over-board, .player, .bar, label, .card, .take-step, .lessons .link, .award, .banner, .status",
    )) {
      const outer = box.getBoundingClientRect();
      for (const text of box.querySelectorAll("h1, span:not(.unseen)")) {
        const range = document.createRange();
        range.selectNodeContents(text);
        const inner = range.getBoundingClientRect();
        const spill = Math.max(
          outer.left - inner.left,
          inner.right - outer.right,
          (inner.height - outer.height) / 2,
        );
        if (inner.width > 0 && spill > 2) faults.push(`spills: ${text.textContent}`);
      }
    }
    return faults;
  });
}

/** Runs axe in light and dark, and checks the layout. */
export async function audit(page, screen) {
  await page.evaluate(`window.axe || (() => { ${axe.source} })()`);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await page.evaluate(() => window.axe.run());
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
  }
  expect.soft(await layoutFaults(page), screen).toEqual([]);
}

/** Switches to Nepali, checks that it is whole and fits, and switches back. */
export async function auditNepali(app, screen) {
  const { page } = app;
  const cells = await app.cells();
  await app.button("नेपाली").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "ne");
  expect.soft(await layoutFaults(page), screen).toEqual([]);
  const heard = await page.locator("body > main:not(#loader)").ariaSnapshot();
  // What is left of each line without its role, its state and an address.
  const words = heard.replace(/^\s*- (\/url.*|'?[/\w]+)|\[\w+(=\w+)?\]|http\S+|English|QR/gm, "");
  expect.soft(words.match(/[a-z]{2,}|\d/gi), screen).toBeNull();
  expect(await app.cells()).toBe(cells);
  await app.button("English").click();
}
