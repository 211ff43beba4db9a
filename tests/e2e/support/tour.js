import { OPENER_WINS, worst } from "./app.js";

/** Visits every local screen, and calls `look` with the name of each. */
export async function tour(app, look) {
  await app.store("watch", "damaged");
  await app.open();
  await look("the game page with a notice");
  await app.press("OK");
  await app.choose("On this phone", "3");
  await app.press("Play");
  await app.play("03");
  await look("a game on one phone");
  await app.play(OPENER_WINS.slice(2));
  await look("a finished game");
  await app.page.getByRole("switch", { name: "Lay flat" }).tap();
  await look("lying flat");
  await app.press("Back to the game page");
  await app.choose("With bots", "Hard", "1");
  await app.press("Play");
  await look("the question before replacing a match");
  await app.press("Start new match");
  await app.press("Hint");
  await look("a hint");
  await app.finishMatch(worst);
  await app.page.locator(".finale").waitFor();
  await look("a match's result");
  await app.press("Review");
  await look("a review");
  await app.press("Try again");
  await look("a retry");
  await app.press("Back to the match");
  await app.press("Back to the game page");
  await app.link("Watch the bots").tap();
  await app.press("Pause");
  await look("watching");
  await app.press("Back to the game page");
  await app.link("How to play").tap();
  await app.dots.last().tap();
  await look("the lessons");
  await app.open("#/puzzles/1");
  await app.play(1);
  await look("a refuted answer");
  await app.press("All puzzles");
  await app.press("Clear my progress");
  await look("the puzzles");
  await app.open("#/record");
  await look("the record");
}
