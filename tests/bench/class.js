// A class of 60 on the real server: a projector, one pupil on a cheap phone, and 59 who are scripted.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { App, DRAW } from "../e2e/support/app.js";
import { phone } from "../e2e/support/chromium.js";
import { joinPupils } from "../e2e/support/pupils.js";
import { Relay } from "../e2e/support/servers.js";
import { browser, slowTab } from "./cheap-phone.js";
import { median } from "./runs.js";

const MATCH = DRAW.repeat(5);
/** Each of the 29 scripted pairs plays so many matches, which makes 5,220 moves. */
const ROUNDS = 4;
const MOVES_A_SECOND = 30;

/** Runs in the page: notes when each move that it is sent has been painted. */
function notePaints() {
  window.painted = {};
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) =>
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () =>
            data.match(/move [\d ]+/g)?.forEach((move) => (window.painted[move] = Date.now()));
          port2.postMessage(0);
        }),
      );
    }
  };
}

/** Gives the way to read how many milliseconds of CPU the page's main thread has had. */
async function cpuClock({ page }) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () =>
    1000 *
    (await devtools.send("Performance.getMetrics")).metrics.find(
      ({ name }) => name === "TaskDuration",
    ).value;
}

/**
 * Plays X's side of five drawn games by touch, without locators, and gives the median time to a mark's
 * paint. It leaves out the last move, after which a pupil would be paired with a scripted one.
 */
async function tapThrough({ page }, answer) {
  for (const [number, square] of [...MATCH.slice(0, -1)].entries()) {
    await setTimeout(500);
    if (number && number % DRAW.length === 0) {
      await page.evaluate(() => document.querySelector(".way-on").click());
      await setTimeout(500);
    }
    // Each opens in turn, and a game has an odd number of moves.
    if (number % 2) await answer(number, square);
    else await page.touchscreen.tap(...(await page.evaluate(centreOncePlayable, square)));
  }
  return median(await page.evaluate(() => window.measured.taps));
}

async function centreOncePlayable(square) {
  const find = () => document.querySelector(`[data-square="${square}"][data-playable]`);
  for (;;) {
    const { x, y, width, height } = find()?.getBoundingClientRect() ?? new DOMRect();
    const centre = [x + width / 2, y + height / 2];
    // A cover lies over the board for a moment after a friend joins.
    if (find()?.contains(document.elementFromPoint(...centre))) return centre;
    await new Promise((resolve) => window.setTimeout(resolve, 100));
  }
}

async function measureOrdinaryTap(url) {
  const host = await slowTab(await browser.newContext(phone), url);
  const guest = new App(
    await (await browser.newContext({ ...phone, reducedMotion: "reduce" })).newPage(),
    url,
  );
  await guest.join(await host.invite());
  const tap = await tapThrough(host, async (_, square) => {
    await guest.page.evaluate(() => document.querySelector(".way-on")?.click());
    await guest.square(square).and(guest.dots).dispatchEvent("click");
  });
  for (const { page } of [host, guest]) await page.context().close();
  return tap;
}

/** Plays every round, and calls `onMove` with each move's body before it is sent. */
async function playRounds(pupils, onMove) {
  const half = pupils.length / 2;
  // Those who were X meet those who were O, each time another, and so the marks swap.
  const [firsts, seconds] = [0, 1].map((side) => pupils.filter((_, index) => index % 2 === side));
  for (let round = 0; round < ROUNDS; round++) {
    const pairs = firsts.map((first, index) => [first, seconds[(index + round) % half]]);
    for (const pupil of round ? pairs.flat() : []) await pupil.say(`ready ${round}`);
    for (const [number, square] of [...MATCH].entries()) {
      for (const [index, pair] of pairs.entries()) {
        const body = `move ${2 + round * half + index} ${number} ${square}`;
        await onMove(body);
        await Promise.all([
          pair[(round + number) % 2].say(body),
          setTimeout(1000 / MOVES_A_SECOND),
        ]);
      }
    }
  }
}

export async function measureClass() {
  const data = fs.mkdtempSync(path.join(os.tmpdir(), "katakut-bench-"));
  const relay = await new Relay("--data", data).start();
  const ordinaryTap = await measureOrdinaryTap(relay.url);

  const wall = await browser.newContext({ viewport: { width: 1280, height: 720 }, hasTouch: true });
  const teacher = new App(await wall.newPage(), relay.url);
  await teacher.page.addInitScript(notePaints);
  const link = await teacher.startClass("5");
  const pupil = await slowTab(await browser.newContext(phone), relay.url);
  await (await pupil.open(link)).joinClass("Asha");
  await pupil.text("You are in").waitFor();
  const [opponent, ...others] = await joinPupils(link, 59);
  await teacher.press("Pair up");
  await pupil.dots.first().waitFor();

  const clocks = [await cpuClock(teacher), await cpuClock(pupil)];
  // The first and the last cost are each of a whole round, since a match's last moves draw more.
  const round = (MATCH.length * others.length) / 2;
  const total = ROUNDS * round;
  const [sent, cpu] = [new Map(), []];
  let tap;
  await playRounds(others, async (body) => {
    if ([0, round - 1, total - round, total - 1].includes(sent.size))
      cpu.push(await Promise.all(clocks.map((read) => read())));
    // The pupil plays in the middle, so that their own moves are in neither sample.
    if (sent.size === round)
      tap = tapThrough(pupil, (number, square) => opponent.say(`move 1 ${number} ${square}`));
    sent.set(body, Date.now());
  });
  await setTimeout(1_000);
  const painted = await teacher.page.evaluate(() => window.painted);
  const delays = [...sent].map(([body, time]) => painted[body] - time).sort((a, b) => a - b);
  const points = await teacher.page.locator(`[data-points="${ROUNDS}"]`).count();
  if (points !== others.length) throw new Error("Some of the class's moves did not count");
  const cost = (page) => [0, 2].map((start) => (cpu[start + 1][page] - cpu[start][page]) / round);
  const figures = {
    ordinaryTap,
    tap: await tap,
    shown: delays[Math.floor(0.99 * total)],
    projectorCost: cost(0),
    pupilCost: cost(1),
  };

  for (const scripted of [opponent, ...others]) scripted.leave();
  for (const { page } of [teacher, pupil]) await page.context().close();
  await relay.kill();
  fs.rmSync(data, { recursive: true });
  return figures;
}
