// What one player does, in WebKit and Firefox, under the server's content policy.
import fs from "node:fs";
import { best, worst } from "./support/app.js";
import { expect, test } from "./support/fixtures.js";
import { SLOW } from "./support/servers.js";
import { ENGINES } from "./support/webdriver.js";

const MOVING_LINK = fs.readFileSync("tests/fixtures/move-v1.txt", "utf8").trim();

async function look(engine, name, selector) {
  await engine.find(selector);
  await engine.keepPicture(name);
}

async function answer(engine, choose) {
  await engine.find("[data-playable]");
  const turn = await engine.run(() => document.querySelector("[data-board]").dataset.turn);
  await engine.play(choose(await engine.cells(), turn));
}

async function loseToHard(engine) {
  for (const value of ["1", "hard"]) await engine.click(`input[value="${value}"]`);
  await engine.keepPicture("game-page");
  await engine.press("Play");
  await engine.play(1);
  await engine.find('[data-mark="O"]');
  const before = await engine.cells();
  await engine.load();
  expect(await engine.cells()).toBe(before);
  while (await engine.run(() => !document.querySelector("[data-match-result]"))) {
    await answer(engine, worst);
    await engine.find("[data-playable], [data-match-result]");
  }
  await engine.find('[data-match-result="O"]');
  await look(engine, "finale", '[data-finale="loss"]');
}

/** Goes from a lost match through every teaching screen, to the record. */
async function learn(engine) {
  await engine.press("Review");
  await look(engine, "review", "[data-turning-point] .imagined");
  await engine.press("Try again");
  await answer(engine, best);
  await look(engine, "retry", '[data-board][data-mood="win"]');
  for (const [name, address, selector] of [
    ["lessons", "learn", ".thumbnails"],
    ["lesson", "learn/opening", ".study .good"],
    ["share", "learn/opening/share", ".sharing img"],
    ["puzzle", "puzzles/81", ".study [data-playable]"],
    ["share-puzzle", "puzzles/81/share", ".sharing img"],
    ["puzzles", "puzzles", ".chips"],
    ["slips", "path/slips", ".study [data-playable]"],
    ["book", "book/xo--x---o", ".paper [data-mark]"],
    ["worksheet", "puzzles/print/fork", ".sheet"],
    ["picker", "players", "[data-pick]"],
    ["moving", "record/link", ".sharing img"],
    ["cut-invite", "room/0123", ".invitation"],
    ["watch", "watch", '[data-face$="twin"] ~ .board [data-mark]'],
    ["path", "path", "[data-next]"],
  ]) {
    await engine.open(address);
    await look(engine, name, selector);
  }
  await engine.open("path/keys");
  for (let position = 0; position < 5; position++) {
    await answer(engine, position === 0 ? worst : best);
    if (position === 0) await look(engine, "refutation", ".imagined");
    await engine.press("Next");
  }
  await look(engine, "summary", ".round-over");
  await engine.open("record");
  await look(engine, "record", ".shelf");
}

/** Mends a position in the exercise book, and plays on from it. */
async function useTheBook(engine) {
  await engine.open("book/xx--o---x");
  await engine.read("X has had two turns more than O");
  await engine.play(1);
  await engine.play(1);
  await engine.press("Set up");
  await engine.press("Show the answers");
  await engine.play(1);
  await look(engine, "answers", '[data-value="loss"]');
  await engine.press("Take back");
  expect(await engine.cells()).toBe("X...O...X");
  await engine.press("Play on against Hard");
  await engine.play(2);
  await engine.find('[data-square="6"][data-mark="X"]');
}

/** Brings a player with every medal from another phone, and makes them another animal. */
async function arrive(engine, site) {
  await engine.load(new URL(new URL(MOVING_LINK).hash, site).href);
  await look(engine, "arrival", ".shelf");
  await engine.press("Bring them here");
  await engine.press("Change or clear");
  await engine.press("Become another animal");
  await engine.click('[data-pick="rabbit"]');
  await engine.read("Rabbit’s medals");
  await engine.load();
  await engine.press("My certificate");
  await engine.read("Rabbit is unbeatable!");
  await engine.keepPicture("certificate");
}

/** A second animal has none of the first one's medals, and leaves its match alone. */
async function takeTurns(engine) {
  const pick = async (face, medals) => {
    await engine.click('[data-picker="own"]');
    await engine.click(`[data-pick="${face}"][data-medals="${medals}"]`);
  };
  for (const [face, medals, square] of [
    ["rabbit", 8, 0],
    ["elephant", 0, 8],
  ]) {
    await engine.open("");
    await pick(face, medals);
    await engine.press("Play");
    await engine.play(square);
  }
  await engine.press("Back to the game page");
  await pick("rabbit", 8);
  await engine.press("Play");
  await engine.read("A new match would end this one");
  await engine.keepPicture("question");
  await engine.press("Keep playing");
  await engine.find('[data-square="0"][data-mark="X"]');
}

for (const name of ENGINES) {
  test(`${name} loses a match across a reload, and learns`, SLOW, async ({ relay, newEngine }) => {
    test.slow();
    const engine = await newEngine(name);
    await engine.load(relay.url);
    await loseToHard(engine);
    await learn(engine);
    await useTheBook(engine);
  });

  test(
    `${name} keeps each animal's medals and match, and passes the turn after a finger's move`,
    SLOW,
    async ({ relay, newEngine }) => {
      const engine = await newEngine(name);
      await arrive(engine, relay.url);
      await takeTurns(engine);

      // Here nothing but the frame can bring the status up to date.
      await engine.press("Back to the game page");
      await engine.click('input[value="phone"]');
      await engine.press("Play");
      for (const [square, next] of ["O", "X", "O"].entries()) {
        await engine.touch(square);
        await engine.find(`.status[data-about="${next}"]`);
      }
      expect(await engine.cells()).toBe("XOX......");
    },
  );
}
