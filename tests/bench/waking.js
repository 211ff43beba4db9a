// What it costs a page to come back into view, with a match under way with each of many friends.

import { randomBytes } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { App } from "../e2e/support/app.js";
import { phone } from "../e2e/support/chromium.js";
import { createRooms } from "../e2e/support/rooms.js";
import { invite, tiger } from "../e2e/support/saves.js";
import { Relay } from "../e2e/support/servers.js";
import { browser } from "./cheap-phone.js";

const tokens = (count) => Array.from({ length: count }, () => randomBytes(16).toString("hex"));

/** Runs in the page: counts the rooms that the relay answers with. */
function countAnswers() {
  window.answers = 0;
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => (window.answers += data.includes("push_key")));
    }
  };
}

/** The main thread's CPU, from the page being shown until every room has been answered. */
export async function measureWaking(friends) {
  const data = fs.mkdtempSync(path.join(os.tmpdir(), "katakut-bench-"));
  const relay = await new Relay("--data", data).start();
  const rooms = tokens(friends);
  await createRooms(relay.url, rooms, tokens(friends));

  const context = await browser.newContext({ ...phone, serviceWorkers: "block" });
  const app = new App(await context.newPage(), relay.url);
  await app.store(tiger(), ...rooms.map(invite));
  await app.page.addInitScript(countAnswers);
  const devtools = await context.newCDPSession(app.page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  async function cpuOnceAnswered(answers) {
    await app.page.waitForFunction((count) => window.answers >= count, answers, { polling: 200 });
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  }

  await app.open();
  const before = await cpuOnceAnswered(friends);
  await app.page.evaluate(() => dispatchEvent(new Event("pageshow")));
  const cpu = (await cpuOnceAnswered(2 * friends)) - before;

  await context.close();
  await relay.kill();
  fs.rmSync(data, { recursive: true });
  return { cpu };
}
