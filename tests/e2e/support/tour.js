import { test } from "@playwright/test";
import { OPENER_WINS, best, worst } from "./app.js";
import { giveVoices } from "./voices.js";

/** Visits every local screen, and calls `look` with the name of each. */
export async function tour(app, look) {
  test.slow();
  // No screen moves on while it is being looked at, however long that takes.
  await app.stopTime();
  await giveVoices(app.page, ["en", "ne"]);
  await app.store("watch", "damaged");
  await app.open();
  await app.until(app.page.getByRole("switch", { name: "Read aloud" }));
  await look("the game page with a notice");
  await app.press("OK");
  await app.choose("On this phone", "3");
  await app.press("Play");
  await app.play("03");
  await look("a game on one phone");
  await app.play(OPENER_WINS.slice(2));
  await look("a finished game");
  await app.press("Next game");
  await app.page.getByRole("switch", { name: "Lay flat" }).tap();
  await look("lying flat");
  await app.press("Back to the game page");
  await app.press("Play");
  await look("the question before replacing a match");
  await app.press("Start new match");
  await app.press("Back to the game page");
  await app.choose("With bots", "Hard", "1");
  await app.press("Play");
  await app.press("Hint");
  await look("a hint");
  await app.finishMatch(worst);
  await app.until(app.page.locator("[data-finale]"));
  await look("a match's result");
  await app.press("Review");
  await look("a review");
  await app.button("What was better?").or(app.button("What went wrong?")).tap();
  await look("the other side of a review");
  await app.press("Try again");
  await look("a retry");
  await app.finishGame(best);
  await look("a mistake put right");
  await app.press("Back to the match");
  await app.press("Back to the game page");
  await app.link("Watch the bots").tap();
  await app.press("Pause");
  await look("watching");
  await app.press("Back to the game page");
  await app.link("How to play").tap();
  await look("the lessons");
  await app.link("The opposite-corners trap").tap();
  await app.play(1);
  await look("an exercise");
  await app.press("Next");
  await look("a lesson");
  await app.press("Share");
  await app.page.getByRole("img", { name: "QR code" }).waitFor();
  await look("a lesson's QR code");
  await app.open("#/puzzles/1");
  await app.play(1);
  await look("a refuted answer");
  for (const code of [196, 14664, 8041, 2611]) {
    await app.open(`#/puzzles/${code}`);
    await app.text("Make three in a row").waitFor();
    await app.answer(best);
  }
  await app.until(app.notice.getByText("New medal!"));
  await look("a new medal");
  await app.page.clock.runFor(5_000);
  await app.press("All puzzles");
  await look("the puzzles");
  await app.open("#/path");
  await look("the path");
  await app.open("#/path/keys");
  await look("a key position");
  await app.answer(worst);
  await app.until(app.page.locator(".imagined"));
  await look("a refuted key position");
  for (let position = 1; position < 5; position++) {
    await app.button("Next").press("Enter");
    await app.answer(best);
  }
  await app.press("Next");
  await look("a round's summary");
  await app.open("#/path/slips");
  await look("a slip");
  await app.open("#/record");
  await app.press("Move to another phone");
  await app.open(await app.page.getByRole("textbox", { name: "Moving link" }).inputValue());
  await look("a moving link, opened");
  await app.open("#/record/clear");
  await app.press("Clear my medals");
  await look("clearing");
  await app.open("#/book/xo--x---o");
  await app.page.getByRole("switch", { name: "Show the answers" }).tap();
  await app.page.getByRole("switch", { name: "Set up" }).tap();
  await look("the exercise book");
  await app.open("#/puzzles/print/win");
  await look("a worksheet");
  await app.page.evaluate(() => {
    const key = `katakut:${location.pathname}:player:tiger`;
    localStorage[key] = JSON.stringify({
      ...JSON.parse(localStorage[key]),
      medals: "win block easy fork stop medium keys unbeaten",
    });
  });
  await app.open("#/path/certificate");
  await look("the certificate");
  await app.open("#/players");
  await look("the picker");
  await app.open("#/record");
  await look("the record");
}

/**
 * One tour at the first of `sizes`, on which `look` sees each screen at all of them. Put the
 * tightest first, since it is there that the controls are tapped.
 */
export async function tourAtSizes(app, sizes, look) {
  const resize = ([width, height]) => app.page.setViewportSize({ width, height });
  const [first, ...others] = sizes;
  await resize(first);
  await tour(app, async (screen) => {
    await look(`${screen}, at ${first.join("×")}`);
    for (const size of others) {
      await resize(size);
      await look(`${screen}, at ${size.join("×")}`);
    }
    await resize(first);
  });
}
