// The covers that take a second tap last only a moment. Holding them keeps a busy machine from
// turning a test's quick tap into a slow one.

export const holdCovers = (page) =>
  page.evaluate(() => {
    const hold = new CSSStyleSheet();
    hold.replaceSync(
      "html #tap-cover, html .panel .question::after { animation-play-state: paused !important }",
    );
    document.adoptedStyleSheets.push(hold);
  });

export const releaseCovers = (page) => page.evaluate(() => void document.adoptedStyleSheets.pop());
