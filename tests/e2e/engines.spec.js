import fs from "node:fs";
import { OPENER_WINS, best, worst } from "./support/app.js";
import { expect, test } from "./support/online.js";
import { Engine } from "./support/webdriver.js";

/** Goes from a lost match through every teaching screen, to the record. */
async function learn(engine, keep) {
  const look = async (name, selector) => {
    await engine.find(selector);
    keep(name, await engine.screenshot());
  };
  const answer = async (choose) => {
    await engine.find("[data-playable]");
    const turn = await engine.run(() => document.querySelector("[data-board]").dataset.turn);
    await engine.play(choose(await engine.cells(), turn));
  };
  await look("finale", '[data-finale="loss"]');
  await engine.press("Review");
  await look("review", "[data-turning-point] .imagined");
  await engine.press("Try again");
  await answer(best);
  await look("retry", '.study[data-mood="win"]');
  for (const [name, address, selector] of [
    ["lessons", "learn", ".lessons"],
    ["lesson", "learn/opening", ".study .good"],
    ["share", "learn/opening/share", ".sharing img"],
    ["puzzle", "puzzles/81", ".study [data-playable]"],
    ["share-puzzle", "puzzles/81/share", ".sharing img"],
    ["puzzles", "puzzles", ".chips"],
    ["slips", "path/slips", ".study [data-playable]"],
    ["book", "book/xo--x---o", "[data-paper] [data-mark]"],
    ["worksheet", "puzzles/print/fork", ".sheet"],
    ["picker", "players", "[data-pick]"],
    ["moving", "record/link", ".sharing img"],
    ["cut-invite", "room/0123", ".invitation"],
    ["watch", "watch", '[data-face$="twin"] ~ .board [data-mark]'],
    ["path", "path", '[data-standing="begun"] button'],
  ]) {
    await engine.open(address);
    await look(name, selector);
  }
  await engine.open("book/x---o---x");
  await engine.press("Show the answers");
  await engine.play(1);
  await look("answers", '[data-value="loss"]');
  await engine.open("path/keys");
  for (let position = 0; position < 5; position++) {
    await answer(position === 0 ? worst : best);
    if (position === 0) await look("refutation", ".imagined");
    await engine.press("Next");
  }
  await look("summary", '.round [data-standing="missed"]');
  await engine.open("record");
  await look("record", ".shelf");
}

for (const name of ["WebKit", "Firefox"]) {
  test(`${name} plays a bot match, a reload, the teaching and an online match under the server's policy`, async ({
    relay,
    newPhone,
  }, info) => {
    test.slow();
    const engine = new Engine();
    const watchForErrors = async () => {
      await engine.find("html[data-ready]");
      await engine.run(() => {
        window.errors = [];
        for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
          addEventListener(kind, (event) =>
            window.errors.push(`${kind}: ${event.message ?? event.reason ?? event.blockedURI}`),
          );
        }
      });
    };
    try {
      await engine.start(name, test);
      await engine.send("/url", { url: relay.url });
      await watchForErrors();
      for (const value of ["1", "hard"]) await engine.click(`input[value="${value}"]`);
      fs.writeFileSync(info.outputPath("game-page.png"), await engine.screenshot());
      await engine.press("Play");
      await engine.play(1);
      await engine.find('[data-mark="O"]');
      const before = await engine.cells();
      expect(await engine.run(() => window.errors)).toEqual([]);

      await engine.send("/refresh", {});
      await watchForErrors();
      expect(await engine.cells()).toBe(before);
      while (await engine.run(() => !document.querySelector("[data-match-result]"))) {
        await engine.play(worst(await engine.cells(), "X"));
        await engine.find("[data-playable], [data-match-result]");
      }
      await engine.find('[data-match-result="O"]');

      await learn(engine, (name, picture) =>
        fs.writeFileSync(info.outputPath(`${name}.png`), picture),
      );
      await engine.press("Back to the game page");
      await engine.click('input[value="online"]');
      await engine.press("Play");
      await engine.find(".invite img");
      const guest = await (
        await newPhone(relay.url)
      ).join(await engine.run(() => document.querySelector(".invite input").value));
      for (const [turn, square] of [...OPENER_WINS].entries())
        await [engine, guest][turn % 2].play(square);
      await engine.find('[data-match-result="X"]');
      await expect(guest.result).toHaveAttribute("data-match-result", "X");
      await engine.find('[data-finale="win"]');
      expect(await engine.run(() => window.errors)).toEqual([]);

      await expect
        .poll(() =>
          engine.run(
            () => document.getAnimations().filter((one) => one.playState === "running").length,
          ),
        )
        .toBe(0);
      fs.writeFileSync(info.outputPath(`plank-${engine.version}.png`), await engine.screenshot());
    } finally {
      await engine.stop();
    }
  });

  test(`${name} accepts an invite, and passes the turn after a finger's move`, async ({
    relay,
    newPhone,
  }) => {
    const [engine, host] = [new Engine(), await newPhone(relay.url)];
    try {
      await engine.start(name, test);
      await engine.send("/url", { url: await host.invite("O") });
      await engine.press("Join");
      await engine.find('[data-friend="here"]');
      await engine.touch(4);
      await host.expectCells("....X....");

      // Here nothing but the frame can bring the status up to date.
      await engine.press("Back to the game page");
      await engine.click('input[value="phone"]');
      await engine.press("Play");
      for (const [square, next] of ["O", "X", "O"].entries()) {
        await engine.touch(square);
        await engine.find(`.status[data-about="${next}"]`);
      }
      expect(await engine.cells()).toBe("XOX......");
    } finally {
      await engine.stop();
    }
  });
}
