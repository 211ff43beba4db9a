// `make pictures`: redraws the PNG icons in web/static from the board's own art.
import fs from "node:fs";
import { chromium } from "@playwright/test";

/** `art` is the share of the icon that the pieces fill. A maskable icon may be cut to a circle. */
const ICONS = [
  { name: "icon-192", size: 192, art: 0.9, corner: 0.2 },
  { name: "icon-512", size: 512, art: 0.9, corner: 0.2 },
  { name: "icon-maskable", size: 512, art: 0.64, corner: 0 },
  { name: "icon-apple", size: 180, art: 0.84, corner: 0 },
];

/** @param {string} name */
const image = (name) =>
  `url(data:image/svg+xml;base64,${fs.readFileSync(`style/pictures/${name}.svg`, "base64")})`;

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const { name, size, art, corner } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0">
    <div style="display:grid;height:100vh;border-radius:${corner * 100}%;
      background:${image("grain")} 0 40% / 200%, #ecc588">
    <div style="margin:${50 - art * 50}%;background:${image("x")} 0 0 / 66% no-repeat,
      ${image("o")} 100% 100% / 66% no-repeat">`);
  await page.screenshot({ path: `web/static/${name}.png`, omitBackground: true });
}
await browser.close();
