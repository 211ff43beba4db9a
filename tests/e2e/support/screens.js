// Every local screen, each with the shortest way to it from saves and an address.
import { HINT, OPENER_WINS, best, worst } from "./app.js";
import { FINISHED, phone, tallies, tiger } from "./saves.js";

const WIN_PUZZLES = [196, 14664, 8041, 2611];

const LOST_TO_HARD = { level: "hard", moves: "048137" };

const toggle = (app, name) => app.page.getByRole("switch", { name }).tap();

/** Opens `address` as a player with one medal and one slip, but for `changes`. */
async function asLearner(app, address, changes) {
  const slips = [{ shape: 19, is_mended: false, at: 0 }];
  const games = tallies([0, 0, 0], [0, 0, 0], [128, 256, 512]);
  await app.store(tiger({ ...games, solved: WIN_PUZZLES, medals: ["win"], slips, ...changes }));
  await app.open(address);
}

/** A screen that its address opens, and that `landmark` finds. */
const at = (address, landmark) => async (app) => {
  await asLearner(app, address);
  return landmark(app);
};

async function openReview(app) {
  await app.resume(LOST_TO_HARD);
  await app.press("Review");
}

async function openRetry(app) {
  await openReview(app);
  await app.press("Try again");
}

/** Each opens its screen, and gives something that shows that the screen has come. */
export const SCREENS = {
  async "the game page with a banner"(app) {
    await app.store({ "match/bots": "damaged" });
    await app.open();
    return app.button("OK");
  },
  async "a game on one phone"(app) {
    await app.onePhone({ games: "3", moves: "03" });
    return app.dots;
  },
  async "a finished game"(app) {
    await app.onePhone({ games: "3", moves: OPENER_WINS.slice(0, -1) });
    await app.play(OPENER_WINS.at(-1));
    return app.button("Next game");
  },
  async "lying flat"(app) {
    await app.onePhone({ games: "3", moves: OPENER_WINS, showing: 1 });
    await toggle(app, "Lay flat");
    return app.page.getByRole("switch", { name: "Lay flat", checked: true });
  },
  async "the question before replacing a match"(app) {
    await app.onePhone({ games: "3", moves: OPENER_WINS, showing: 1 });
    await app.press("Back to the game page");
    await app.choose("On this phone");
    await app.press("Play");
    return app.button("Start new match");
  },
  async "a long name"(app) {
    await app.store({ "player/0": { ...tiger()["player/0"], name: "Grandmother Shrestha" } });
    await app.onePhone({ games: "3", moves: "03" });
    return app.dots;
  },
  async "a finale lying flat"(app) {
    await app.store(phone({ flat: true }));
    await app.onePhone({ games: "1", moves: OPENER_WINS });
    return app.page.locator("[data-finale]");
  },
  async "a hint"(app) {
    await app.resume({ level: "hard", moves: "" });
    await app.press(HINT);
    return app.button("Hint: show the square");
  },
  async "a match's result"(app) {
    await app.resume({ level: "hard", moves: "0481" });
    await app.play(3);
    return app.page.locator("[data-finale]");
  },
  async "a review"(app) {
    await openReview(app);
    return app.page.locator("[data-turning-point]");
  },
  async "the other side of a review"(app) {
    await openReview(app);
    await app.press("What was better?");
    return app.button("What went wrong?");
  },
  async "a retry"(app) {
    await openRetry(app);
    return app.dots;
  },
  async "a mistake put right"(app) {
    await openRetry(app);
    await app.finishGame(best);
    return app.text("You put it right!");
  },
  async watching(app) {
    await app.open();

    await app.link("Watch the bots").tap();
    await app.press("Pause");
    return app.button("Resume");
  },
  "the lessons": at("#/learn", (app) => app.link("The opposite-corners trap")),
  async "an exercise"(app) {
    await app.open("#/learn/trap");
    await app.play(1);
    return app.text("play an edge");
  },
  async "a lesson"(app) {
    await app.open("#/learn/trap");
    await app.play(1);
    await app.press("Next");
    return app.button("Share");
  },
  async "a lesson's QR code"(app) {
    await app.open("#/learn/trap");
    await app.press("Share");
    return app.page.getByRole("img", { name: "QR code" });
  },
  async "a refuted answer"(app) {
    await app.open("#/puzzles/1");
    await app.play(1);
    return app.button("Try again");
  },
  async "a new medal"(app) {
    const others = { solved: WIN_PUZZLES.slice(0, -1), medals: [] };
    await asLearner(app, `#/puzzles/${WIN_PUZZLES.at(-1)}`, others);
    await app.answer(best);
    return app.alert.getByText("New medal!");
  },
  "the puzzles": at("#/puzzles", (app) => app.link("solved")),
  "the path": at("#/path", (app) => app.page.locator("[data-next]")),
  "a key position": at("#/path/keys", (app) => app.dots),
  async "a refuted key position"(app) {
    await app.open("#/path/keys");
    const marks = await app.marks.count();
    await app.answer(worst);
    // The reply that is only imagined.
    return app.marks.nth(marks + 1);
  },
  async "a round's summary"(app) {
    await app.open("#/path/keys");
    for (const choose of [worst, best, best, best, best]) {
      await app.answer(choose);
      await app.button("Next").press("Enter");
    }
    return app.page.getByRole("heading", { name: "Right answers 4 of 5" });
  },
  "a slip": at("#/path/slips", (app) => app.dots),
  async "a moving link, opened"(app) {
    await asLearner(app, "#/record");
    await app.press("Move to another phone");
    await app.open(await app.page.getByRole("textbox", { name: "Moving link" }).inputValue());
    return app.button("Bring them here");
  },
  async clearing(app) {
    await asLearner(app, "#/record/clear");
    await app.press("Clear Tiger’s progress");
    return app.button("Clear");
  },
  async "the exercise book"(app) {
    await app.open("#/book/xo--x---o");
    await toggle(app, "Show the answers");
    await toggle(app, "Set up");
    return app.page.getByRole("switch", { name: "Set up", checked: true });
  },
  "the page for teachers": at("#/teachers", (app) => app.button("Start a class")),
  "the lesson on settings": at("#/learn/settings", (app) => app.button("Next")),
  "a worksheet": at("#/puzzles/print/win", (app) => app.button("Print")),
  async "the certificate"(app) {
    await app.store(tiger(FINISHED));
    await app.open("#/path/certificate");
    return app.page.getByRole("heading", { name: "Tiger is unbeatable!" });
  },
  async "the picker"(app) {
    await app.store(tiger(FINISHED));
    await app.open("#/players");
    return app.page.locator("[data-pick]");
  },
  async "the record"(app) {
    await asLearner(app, "#/record", { medals: FINISHED.medals });
    return app.button("Move to another phone");
  },
};
