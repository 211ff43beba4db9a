// `make pictures`: photographs the built app for the README, for the manifest, and for a link's
// preview in a chat app.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { chromium } from "@playwright/test";
import { match, pairs, tiger } from "../tests/e2e/support/saves.js";

const PHONE = { width: 360, height: 740 };
const WIDE = { width: 1200, height: 630 };
const [X_WINS, O_WINS] = ["01428", "031485"];

const flags = "--site dist --data target/pictures --listen 127.0.0.1:0".split(" ");
const server = spawn("target/release/katakut-server", flags);
process.on("exit", () => server.kill());
const site = String(await once(server.stdout, "data")).match(/http:\S+\//)?.[0];
// A class's screen shows its address, which should be one that pupils could open.
const args = [`--host-resolver-rules=MAP school.example ${new URL(site ?? "").host}`];
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });

/**
 * A screen, or else a match on one phone after these games.
 * @param {{ route?: string, games?: string[], waitFor?: string, type?: "jpeg" } & import("@playwright/test").BrowserContextOptions} scene
 */
async function photograph({ route = "", games, waitFor = "[data-ready]", type, ...options }) {
  const page = await browser.newPage({ viewport: PHONE, reducedMotion: "reduce", ...options });
  const saves = {
    ...(games &&
      match({ mode: "phone", games: "3", moves: games.join(""), showing: games.length - 1 })),
    ...pairs(["tiger", "panda", 2, 1, 0]),
    ...(route === "path" && tiger({ medals: ["win", "block", "beat_easy", "fork"] })),
  };
  await page.addInitScript((saves) => {
    for (const [key, save] of saves) localStorage[`katakut:/:${key}`] = JSON.stringify(save);
  }, Object.entries(saves));
  await page.goto(`${site}#/${games ? "play/tiger-panda" : route}`);
  await page.waitForSelector(waitFor);
  if (route.startsWith("book"))
    await page.getByRole("switch", { name: "Show the answers" }).click();
  return page.screenshot({ type });
}

/**
 * @param {Buffer[]} pictures
 * @param {string} path
 */
async function layOut(pictures, path) {
  const page = await browser.newPage({ viewport: { width: 1576, height: 648 } });
  const style = "width:300px;border-radius:14px;outline:1px solid #0003";
  const images = pictures.map(
    (picture) => `<img style="${style}" src="data:image/png;base64,${picture.toString("base64")}">`,
  );
  await page.setContent(`<body style="display:flex;gap:12px;margin:14px">${images.join("")}`);
  await page.screenshot({ path, omitBackground: true });
}

/** The teacher's screen, while a class of eight plays. */
async function photographClass() {
  const teacher = await browser.newPage({ viewport: WIDE, reducedMotion: "reduce" });
  await teacher.goto("http://school.example/#/teachers");
  await teacher.getByRole("button", { name: "Start a class" }).click();
  const link = await teacher.getByRole("textbox", { name: "Class link" }).inputValue();
  const pupils = [];
  for (const name of ["Tiger", "Panda", "Rhino", "Elephant", "Monkey", "Yak", "Rabbit", "Parrot"]) {
    const page = await browser.newPage({ viewport: PHONE, reducedMotion: "reduce" });
    await page.goto(link);
    await page.click("[data-picker]");
    await page.click(`[data-pick="${name.toLowerCase()}"]`);
    await page.getByRole("textbox").fill(name);
    await page.getByRole("button", { name: "Join" }).click();
    await teacher.waitForSelector(`[data-pupil="${name}"]`);
    pupils.push(page);
  }
  await teacher.getByRole("button", { name: "Pair up" }).click();
  for (const [pair, moves] of [X_WINS, "408", "2460", "04"].entries()) {
    for (const [turn, square] of [...moves].entries())
      await pupils[2 * pair + (turn % 2)].click(`[data-playable][data-square="${square}"]`);
    await teacher.waitForSelector(
      `[data-table]:nth-child(${pair + 1}) :nth-child(${Number(moves.at(-1)) + 1})[data-piece]`,
    );
  }
  return teacher.screenshot();
}

fs.writeFileSync("docs/class.png", await photographClass());
const home = await photograph({});
const book = await photograph({ route: "book/xo--x---o" });
const finale = await photograph({ games: [X_WINS, X_WINS, X_WINS], waitFor: ".finale" });
const dark = await photograph({ games: [O_WINS, "402"], colorScheme: "dark", locale: "ne" });
const path = await photograph({ route: "path" });
await layOut([home, finale, path, book, dark], "docs/screens.png");
fs.writeFileSync("web/static/screenshot-home.png", home);
fs.writeFileSync("web/static/screenshot-finale.png", finale);
// Chat apps pass over a large file.
const preview = await photograph({ games: [X_WINS], viewport: WIDE, type: "jpeg" });
fs.writeFileSync("web/static/preview.jpg", preview);
await browser.close();
process.exit();
