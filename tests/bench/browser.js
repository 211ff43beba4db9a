// Prints the release build's figures in Chromium.
import { randomBytes } from "node:crypto";
import { FINISHED, invite, tiger } from "../e2e/support/saves.js";
import { firstVisitBytes } from "../e2e/support/site.js";
import { StaticHost } from "../e2e/support/static-host.js";
import { browser, measureBareTaps, measurePlay, measureVisits, method } from "./cheap-phone.js";
import { measureClass } from "./class.js";
import { inTurn, kilobytes, milliseconds, seconds } from "./runs.js";
import { measureWaking } from "./waking.js";

const ROOMS = 200;

const host = await new StaticHost().start();
const bareHost = await new StaticHost().start();
bareHost.site = "tests/bench/one-button";

/** The saves of a player who has every medal of the path, and many invites out. */
function longUse() {
  const rooms = Array.from({ length: ROOMS }, () => invite(randomBytes(16).toString("hex")));
  return Object.assign(tiger(FINISHED), ...rooms);
}

const print = (name, figure) => console.log(`  ${name}: ${figure}`);
const times = (figure, base) => `${(figure / base).toFixed(2)} times`;
const bytes = (compression) =>
  ["en", "ne"]
    .map((language) => `${kilobytes(firstVisitBytes(compression, language))} ${language}`)
    .join(", ");

console.log(method);
print("Bytes to playable, brotli", bytes("br"));
print("Bytes to playable, gzip", bytes("gz"));

const [bareVisits, visits] = await inTurn(
  () => measureVisits(bareHost.url),
  () => measureVisits(host.url),
);
print("First paint at 400 kbit/s and 400 ms", seconds(visits.paint));
print("The game page shown and taking choices", seconds(visits.shown));
print("The wasm running", seconds(visits.playable));
print(
  "A later visit, offline, to a page of one button under a worker",
  seconds(bareVisits.offline),
);
print(
  "Playable on a later visit, offline",
  `${seconds(visits.offline)}, ${times(visits.offline, bareVisits.offline)} that`,
);

const [bare, play, used] = await inTurn(
  () => measureBareTaps(bareHost.url),
  () => measurePlay(host.url),
  () => measurePlay(host.url, longUse()),
);
print("Hard's slowest decision, its first included", milliseconds(play.decision));
print("Tap to paint on a page of one button, median", milliseconds(bare.tap));
print(
  "Tap to paint, median in a match",
  `${milliseconds(play.tap)}, ${times(play.tap, bare.tap)} that`,
);
print(
  `The same with ${ROOMS} saved rooms and a finished path`,
  `${milliseconds(used.tap)}, ${times(used.tap, play.tap)} the last`,
);
print("Tap to paint, slowest in a match", milliseconds(play.slowestTap));

const [few, many] = await inTurn(
  () => measureWaking(20),
  () => measureWaking(ROOMS),
);
print("CPU to wake with 20 friends", milliseconds(few.cpu));
print(`The same with ${ROOMS}`, `${milliseconds(many.cpu)}, ${times(many.cpu, few.cpu)} that`);

const lesson = await measureClass();
print("Tap to paint in an ordinary online match", milliseconds(lesson.ordinaryTap));
print(
  "The same in a class of 60",
  `${milliseconds(lesson.tap)}, ${times(lesson.tap, lesson.ordinaryTap)} that`,
);
print("A move to its paint on the projector, 99th percentile", milliseconds(lesson.shown));
print(
  "The projector's CPU a move, first and last",
  lesson.projectorCost.map(milliseconds).join(", "),
);
print(
  "A pupil's CPU for another's move, first and last",
  lesson.pupilCost.map(milliseconds).join(", "),
);

await browser.close();
host.stop();
bareHost.stop();
