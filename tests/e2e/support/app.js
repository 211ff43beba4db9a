import { expect } from "@playwright/test";

/** Games on one phone, as the squares to tap. */
export const OPENER_WINS = "03142";
export const SECOND_WINS = "031485";
export const DRAW = "048176253";

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];
const other = (mark) => (mark === "X" ? "O" : "X");
const withMark = (cells, square, mark) => cells.slice(0, square) + mark + cells.slice(square + 1);
const emptySquares = (cells) => [...Array(9).keys()].filter((square) => cells[square] === ".");
const scores = new Map();

/** Minimax: above 0 if playing `square` wins for `mark`, below 0 if it loses. */
function score(cells, square, mark) {
  const after = withMark(cells, square, mark);
  if (LINES.some((line) => [...line].every((cell) => after[cell] === mark))) return 1;
  if (!after.includes(".")) return 0;
  if (!scores.has(after + mark)) {
    const replies = emptySquares(after).map((reply) => score(after, reply, other(mark)));
    scores.set(after + mark, -0.9 * Math.max(...replies));
  }
  return scores.get(after + mark);
}

const ranked = (cells, mark) =>
  emptySquares(cells).sort((a, b) => score(cells, b, mark) - score(cells, a, mark));
export const best = (cells, mark) => ranked(cells, mark)[0];
export const worst = (cells, mark) => ranked(cells, mark).at(-1);

/** The app in one tab, driven by touch through the names that outside programs rely on. */
export class App {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.board = page.locator("[data-board]");
    this.dots = page.locator("[data-playable]");
    this.marks = page.locator("[data-mark]");
    this.result = page.locator("[data-match-result]");
    this.notice = page.getByRole("alert");
    this.heard = page.getByRole("log");
  }

  button = (name) => this.page.getByRole("button", { name, exact: true });
  link = (name) => this.page.getByRole("link", { name });
  radio = (name) => this.page.getByRole("radio", { name, exact: true });
  square = (index) => this.page.locator(`[data-square="${index}"]`);
  text = (words) => this.page.locator("body > main:not(#loader)").getByText(words);
  ready = () => expect(this.page.locator("html")).toHaveAttribute("data-ready");
  press = (name) => this.button(name).tap();

  async open(address = "") {
    await this.page.goto(new URL(address, this.url).href);
    await this.ready();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async choose(...choices) {
    for (const choice of choices) await this.radio(choice).tap();
  }

  /** Opens the game page, makes these choices and presses "Play". */
  async start(...choices) {
    await this.open();
    await this.choose(...choices);
    await this.press("Play");
    await expect(this.board).toBeVisible();
  }

  /** Starts an online match, and gives its link. */
  async invite(...choices) {
    await this.start("Friends online", ...choices);
    return this.page.getByRole("textbox", { name: "Invite link" }).inputValue();
  }

  async join(link) {
    await this.open(link);
    await this.press("Join");
    await expect(this.board).toBeVisible();
    return this;
  }

  /** Taps each square once it is playable. */
  async play(squares) {
    for (const square of String(squares)) await this.square(square).and(this.dots).tap();
  }

  /** Touches the middle of `locator` as a finger would, whether or not it is enabled. */
  async touch(locator, times = 1) {
    const { x, y, width, height } = await locator.boundingBox();
    for (let tap = 0; tap < times; tap++)
      await this.page.touchscreen.tap(x + width / 2, y + height / 2);
  }

  /** The board as nine letters, with "." for an empty square. */
  cells() {
    return this.page
      .locator("[data-square]")
      .evaluateAll((all) => all.map((one) => one.dataset.mark ?? ".").join(""));
  }

  expectCells = (cells) =>
    expect(async () => expect(await this.cells()).toBe(cells)).toPass({ timeout: 20_000 });

  async expectScore(x, o) {
    await expect(this.page.locator('[data-score="X"]')).toHaveAttribute("data-wins", String(x));
    await expect(this.page.locator('[data-score="O"]')).toHaveAttribute("data-wins", String(o));
  }

  /** Plays one move with `choose`, once there is one to play. */
  async answer(choose) {
    await this.dots.first().waitFor();
    await this.play(choose(await this.cells(), await this.board.getAttribute("data-turn")));
  }

  /** Plays this screen's turns with `choose` until the game ends. */
  async finishGame(choose) {
    const over = this.page.locator('[data-board]:not([data-state="playing"])');
    for (;;) {
      await this.dots.or(over).first().waitFor();
      if (await over.count()) return;
      await this.answer(choose);
    }
  }

  async finishMatch(choose) {
    await this.finishGame(choose);
    while (!(await this.result.count())) {
      await this.press("Next game");
      await this.finishGame(choose);
    }
  }

  /** Holds the page's timers still, until `page.clock` moves them. Call it before `open`. */
  async stopTime() {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(60_000);
  }

  /** Puts `text` in storage under the app's `key`, before the app first runs. */
  async store(key, text) {
    const name = `katakut:${new URL(this.url).pathname}:${key}`;
    await this.page.addInitScript(
      ([name, text]) => localStorage.getItem(name) ?? localStorage.setItem(name, text),
      [name, text],
    );
  }

  /** Opens a saved match: one game as X against Easy, but for `changes`. */
  async resume(changes) {
    const save = {
      version: 1,
      seed: 1,
      mode: "bot",
      mark: "X",
      level: "easy",
      games: "1",
      opening: "turns",
      showing: 0,
      paused: false,
    };
    await this.store("match", JSON.stringify({ ...save, ...changes }));
    await this.open("#/play");
  }

  /** Waits until the service worker holds the whole release and serves this page. */
  installed = () =>
    this.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Plays `squares` online, `opener` first, and waits until both phones show every mark. */
export async function playOnline(opener, second, squares) {
  for (const [turn, square] of [...squares].entries())
    await [opener, second][turn % 2].play(square);
  for (const app of [opener, second])
    await expect(app.square(squares.at(-1))).toHaveAttribute("data-mark");
}
