// Runs the release build in turn with another built site, and prints their ratios. A machine's
// speed varies from day to day, so only figures from one run can be compared.
import fs from "node:fs";
import { StaticHost } from "../e2e/support/static-host.js";
import { browser, measurePlay, measureVisits, method } from "./cheap-phone.js";
import { inTurn, kilobytes, milliseconds, seconds } from "./runs.js";

const [otherSite] = process.argv.slice(2);
if (!otherSite || !fs.existsSync(`${otherSite}/worker.js`)) {
  console.error("AGAINST must name the folder of a release, as `make build` leaves in dist/.");
  process.exit(1);
}

const [ownHost, otherHost] = [await new StaticHost().start(), await new StaticHost().start()];
otherHost.site = otherSite;

const measure = async ({ url }) => ({ ...(await measureVisits(url)), ...(await measurePlay(url)) });

console.log(`This site against ${otherSite}. ${method}`);
const [own, other] = await inTurn(
  () => measure(ownHost),
  () => measure(otherHost),
);
for (const [name, figure, show] of [
  ["Playable on a later visit, offline", "offline", seconds],
  ["From lifting the finger to the mark's paint", "tap", milliseconds],
  ["Bytes to playable, brotli", "bytes", kilobytes],
  ["The game page shown and taking choices", "shown", seconds],
]) {
  const ratio = (own[figure] / other[figure]).toFixed(2);
  console.log(`  ${name}: ${show(own[figure])} against ${show(other[figure])}, ${ratio} times`);
}

await browser.close();
ownHost.stop();
otherHost.stop();
