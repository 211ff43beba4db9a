// The covers that take a second tap last only a moment. Holding them keeps a busy machine from
// turning a test's quick tap into a slow one.

export const holdCovers = (page) =>
  page.evaluate(() => {
    const hold = new CSSStyleSheet();
    hold.replaceSync(
      "html .cover, html .unbidden::after { animation-play-state: paused !important }",
    );
    document.adoptedStyleSheets.push(hold);
  });

export const releaseCovers = (page) => page.evaluate(() => void document.adoptedStyleSheets.pop());

/** Settles the moment that the covers lift, which polling would notice up to half a second later. */
export const coversGone = (page) =>
  page.evaluate(async () => {
    const covers = document.getAnimations().filter((one) => one.animationName === "cover");
    await Promise.allSettled(covers.map((cover) => cover.finished));
  });

/** Ends the covers now. */
export const liftCovers = (page) =>
  page.evaluate(() => {
    for (const one of document.getAnimations()) if (one.animationName === "cover") one.finish();
  });

/** Puts held covers where they would be after `millis`. */
export const ageCovers = (page, millis) =>
  page.evaluate((millis) => {
    for (const one of document.getAnimations())
      if (one.animationName === "cover") one.currentTime = millis;
  }, millis);
