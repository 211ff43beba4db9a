// Prints the release build's figures in Chromium.
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { firstVisitBytes } from "../e2e/support/site.js";
import { StaticHost } from "../e2e/support/static-host.js";
import { browser, measureBareTaps, measurePlay, measureVisits, method } from "./cheap-phone.js";
import { inTurn, kilobytes, milliseconds, seconds } from "./runs.js";

const ROOMS = 200;

const host = await new StaticHost().start();
const bareHost = await new StaticHost().start();
bareHost.site = "tests/bench/one-button";

const fixture = (name) => JSON.parse(fs.readFileSync(`tests/fixtures/${name}.json`, "utf8"));

/** The saves of a player who has every medal of the path, and many online matches under way. */
function longUse() {
  const [seat, now] = [fixture("seat-v1"), Math.floor(Date.now() / 1000)];
  const rooms = Array.from({ length: ROOMS }, (_, index) => [
    `room:${randomBytes(16).toString("hex")}`,
    { ...seat, version: 2, pending: "", used: now - index * 3600 },
  ]);
  return { ...Object.fromEntries(rooms), progress: fixture("progress-v3") };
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

await browser.close();
host.stop();
bareHost.stop();
