import fs from "node:fs";
import { DRAW, playOnline } from "../support/app.js";
import { LOST_CONNECTION, expect, test } from "../support/online.js";
import { Relay } from "../support/servers.js";
import { NEXT_SITE } from "./release.js";

test("a static site plays through a relay on another origin, against another release", async ({
  app,
  host,
  newPhone,
  errors,
}, { outputDir }) => {
  errors.allow(LOST_CONNECTION);
  host.site = NEXT_SITE;
  await app.open();
  await app.choose("Friends online");
  await expect(app.text("cannot be reached")).toBeVisible();

  const relay = new Relay("--data", outputDir);
  relay.address = new URL(fs.readFileSync(`${NEXT_SITE}/relay.txt`, "utf8")).host;
  await relay.start();
  try {
    const link = await app.invite("1");
    expect(link.startsWith(host.url)).toBe(true);
    const guest = await (await newPhone(relay.url)).join(new URL(link).hash);
    await playOnline(app, guest, DRAW);
    await expect(app.result).toHaveAttribute("data-match-result", "draw");
  } finally {
    await relay.kill();
  }
});
