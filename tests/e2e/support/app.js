import { setTimeout } from "node:timers/promises";
import { expect } from "@playwright/test";
import { match } from "./saves.js";

/** Games on one phone, as the squares to tap. */
export const OPENER_WINS = "03142";
export const SECOND_WINS = "031485";
export const DRAW = "048176253";

/** The button, whether or not it would cost a medal. */
export const HINT = /^Hint( \(no medal then\))?$/;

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

const PATIENCE_MILLIS = 20_000;
const POLL_MILLIS = 100;
/** A little over a bot's pause, and less than anything stays on screen. */
const JUMP_MILLIS = 600;
/** The browsers whose time is stopped. All of a browser's tabs share one clock. */
const stopped = new WeakSet();

/** The app in one tab, driven by touch through the names that outside programs rely on. */
export class App {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.board = page.locator("[data-board]");
    this.dots = page.locator("[data-playable]");
    this.marks = page.locator("[data-mark]");
    this.result = page.locator("[data-match-result]");
    this.alert = page.getByRole("alert");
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

  /** Picks an animal from the game page, or from an invitation. */
  async pick(face, whose = "own") {
    await this.page.locator(`[data-picker="${whose}"]`).tap();
    await this.page.locator(`[data-pick="${face}"]`).tap();
    await expect(this.page.locator("[data-pick]")).toHaveCount(0);
  }

  async clear(button) {
    await this.open("#/record");
    await this.press("Change or clear");
    await this.press(button);
    await this.press("Clear");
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

  /** Starts a class with these choices, and gives its link. */
  async startClass(...choices) {
    await this.open();
    await this.choose(...choices);
    await this.open("#/teachers");
    await this.press("Start a class");
    return this.page.getByRole("textbox", { name: "Class link" }).inputValue();
  }

  /** Joins the class that is on screen. */
  async joinClass(name, byEnter) {
    const box = this.page.getByRole("textbox", { name: "My name" });
    await box.fill(name);
    await (byEnter ? box.press("Enter") : this.press("Join"));
    await expect(this.button("Join")).toHaveCount(0);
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

  /** All that a player needs of the board, in one trip to the browser. */
  #readBoard() {
    return this.page.evaluate(() => {
      const { state, turn } = document.querySelector("[data-board]")?.dataset ?? {};
      const squares = [...document.querySelectorAll("[data-square]")];
      return {
        cells: squares.map((one) => one.dataset.mark ?? ".").join(""),
        turn,
        isPlayable: squares.some((one) => "playable" in one.dataset),
        isOver: state === "won" || state === "drawn",
      };
    });
  }

  /** The board as nine letters, with "." for an empty square. */
  cells = async () => (await this.#readBoard()).cells;

  expectCells = (cells) =>
    expect
      .poll(() => this.cells(), { intervals: [POLL_MILLIS], timeout: PATIENCE_MILLIS })
      .toBe(cells);

  async expectScore(x, o) {
    await expect(this.page.locator('[data-score="X"]')).toHaveAttribute("data-wins", String(x));
    await expect(this.page.locator('[data-score="O"]')).toHaveAttribute("data-wins", String(o));
  }

  /** Plays one move with `choose`, once there is one to play. */
  async answer(choose) {
    await this.until(this.dots);
    const { cells, turn } = await this.#readBoard();
    await this.play(choose(cells, turn));
  }

  /** Plays this screen's turns with `choose` until the game ends. */
  async finishGame(choose) {
    for (;;) {
      const { cells, turn, isOver } = await this.#waitFor("A turn or a result", async () => {
        const board = await this.#readBoard();
        return (board.isPlayable || board.isOver) && board;
      });
      if (isOver) return;
      await this.play(choose(cells, turn));
    }
  }

  async finishMatch(choose) {
    await this.finishGame(choose);
    while (!(await this.result.count())) {
      await this.press("Next game");
      await this.finishGame(choose);
    }
  }

  /** Holds the page's timers still, until `until` or `page.clock` moves them. Call it before `open`. */
  async stopTime() {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt(60_000);
    stopped.add(this.page.context());
  }

  /** Waits until `locator` is visible. If time is stopped, it jumps the clock on until then. */
  until = (locator) => this.#waitFor(locator, () => locator.first().isVisible());

  /** Gives the first thing that `look` finds. */
  async #waitFor(name, look) {
    for (const end = Date.now() + PATIENCE_MILLIS; Date.now() < end;) {
      const found = await look();
      if (found) return found;
      if (stopped.has(this.page.context())) await this.page.clock.runFor(JUMP_MILLIS);
      else await setTimeout(POLL_MILLIS);
    }
    throw new Error(`${name} did not come`);
  }

  /** Puts each save in storage under its key, before the app first runs. One may be plain text. */
  async store(...saves) {
    const prefix = `katakut:${new URL(this.url).pathname}:`;
    const text = (save) => (typeof save === "string" ? save : JSON.stringify(save));
    const items = saves.flatMap(Object.entries).map(([key, save]) => [prefix + key, text(save)]);
    await this.page.addInitScript((items) => {
      if (location.protocol === "about:") return;
      for (const [key, text] of items) localStorage.getItem(key) ?? localStorage.setItem(key, text);
    }, items);
  }

  /** Opens a saved match: one game as X against Easy, but for `changes`. */
  async resume(changes) {
    await this.store(match(changes));
    const pair = (changes.faces ?? ["tiger", "panda"]).join("-");
    await this.open(changes.mode === "phone" ? `#/play/${pair}` : "#/play");
  }

  /** Opens five games on one phone, without the taps on the game page that `start` makes. */
  onePhone = (changes) => this.resume({ mode: "phone", games: "5", moves: "", ...changes });

  /** Lets the service worker install, and waits until it holds the release and serves this page. */
  installed = () =>
    this.page.waitForFunction(() => {
      window.releaseWorker?.();
      return navigator.serviceWorker.controller?.state === "activated";
    });
}

/** Plays `squares` online, `opener` first, and waits until both phones show every mark. */
export async function playOnline(opener, second, squares) {
  for (const [turn, square] of [...squares].entries())
    await [opener, second][turn % 2].play(square);
  for (const app of [opener, second])
    await expect(app.square(squares.at(-1))).toHaveAttribute("data-mark");
}
