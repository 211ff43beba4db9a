import { expect } from "@playwright/test";
import axe from "axe-core";
import { wordFaults } from "./words.js";

/** What is wrong with the layout of the screen and of its words. */
export const layoutFaults = async (page) => [
  ...(await boxFaults(page)),
  ...(await wordFaults(page)),
];

/** Sideways scroll, small targets, and text that spills. */
function boxFaults(page) {
  return page.evaluate(() => {
    const faults = [];
    const root = document.documentElement;
    if (root.scrollWidth > root.clientWidth) faults.push("the page scrolls sideways");
    for (const control of document.querySelectorAll("button, a, input")) {
      const { width, height } = control.getBoundingClientRect();
      if (width > 0 && Math.min(width, height) < 43.5) faults.push(`small: ${control.outerHTML}`);
    }
    for (const name of document.querySelectorAll("bdi")) {
      if (name.checkVisibility() && name.offsetWidth < 8 && name.textContent.length > 1)
        faults.push(`no room: ${name.textContent}`);
    }
    for (const { dataset } of document.querySelectorAll("[data-picture]")) {
      if (!document.querySelector(`#sprite > #picture-${dataset.picture}`))
        faults.push(`no picture: ${dataset.picture}`);
    }
    for (const box of document.querySelectorAll(
      ".button, .quiet, .over-board, .player, .bar, label, .card, .saying, .animal, [data-step], .thumbnails .link, .award, .banner, .status",
    )) {
      // With `display: contents` an element has no box, and its words lie in an ancestor's.
      let holder = box;
      while (getComputedStyle(holder).display === "contents") holder = holder.parentElement;
      const outer = holder.getBoundingClientRect();
      for (const text of box.querySelectorAll(
        "h1, p:not(:has(.unseen)), strong, small, span:not(.unseen)",
      )) {
        const range = document.createRange();
        range.selectNodeContents(text);
        const inner = range.getBoundingClientRect();
        const spill = Math.max(
          outer.left - inner.left,
          inner.right - outer.right,
          (inner.height - outer.height) / 2,
        );
        if (text.textContent && spill > 2 && inner.width > 0)
          faults.push(`spills: ${text.textContent}`);
      }
    }
    return faults;
  });
}

/** The dark scheme changes only colours, so no other rule can find anything new in it. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

async function loadAxe(page) {
  if (await page.evaluate(() => "axe" in window)) return;
  // Axe pauses between its rules, so it needs a timer that runs while the page's time is stopped.
  const timer = (task, delay) => void scheduler.postTask(task, { delay });
  await page.evaluate(`((setTimeout) => { ${axe.source} })(${timer})`);
}

/** Runs axe in light and dark, and checks the layout. */
export async function audit(page, screen) {
  await loadAxe(page);
  for (const [colorScheme, runOnly] of [["light"], ["dark", COLOUR_RULES]]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const found = await page.evaluate(async (runOnly) => {
      // Describing all that passed would take longer than the rules do.
      const { violations } = await window.axe.run({
        runOnly,
        resultTypes: ["violations"],
        selectors: false,
      });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    }, runOnly);
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
  }
  expect.soft(await layoutFaults(page), screen).toEqual([]);
}

/** By a script, which neither a cover nor an open dialog stops. */
export const switchLanguage = (page) =>
  page.locator("button.language").evaluate((button) => button.click());

/** Switches to Nepali, checks that it is whole and fits, and switches back. */
export async function auditNepali(app, screen) {
  const { page } = app;
  const cells = await app.cells();
  expect.soft(await layoutFaults(page), screen).toEqual([]);
  await switchLanguage(page);
  await expect(page.locator("html")).toHaveAttribute("lang", "ne");
  expect.soft(await layoutFaults(page), screen).toEqual([]);
  const heard = await page.locator("body > main:not(#loader)").ariaSnapshot();
  // What is left of each line without its role, its state and an address.
  const words = heard.replace(
    /^\s*- (\/url.*|'?[/\w]+)|\[\w+(=\w+)?\]|http\S+|English|QR|Grandmother|Shrestha|--listen\s\S+/gm,
    "",
  );
  expect.soft(words.match(/[a-z]{2,}|\d/gi), screen).toBeNull();
  expect(await app.cells()).toBe(cells);
  await switchLanguage(page);
}

/** The controls that are out of view, or under something else, if only in part. */
export const hiddenControls = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("main :is(button, a, label, [type=text])")]
      .filter((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        const isOwn = (down) =>
          control.contains(document.elementFromPoint(x + width / 2, y + down));
        return width > 1 && !(isOwn(3) && isOwn(height - 3));
      })
      .map((control) => control.textContent || control.ariaLabel),
  );

/** Whether two boxes do. */
export const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Sets the browser's text size, which is 16 as standard. */
export async function enlargeText(page, standard) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard } });
}
