// Follows docs/hosting.md.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { DRAW, playOnline } from "./support/app.js";
import { expect, test } from "./support/online.js";
import { Program, Relay, SLOW, Valkey, freePort, optionalProgram } from "./support/servers.js";

async function playMatch(newPhone, url, options) {
  const [host, guest] = [await newPhone(url, options), await newPhone(url, options)];
  await guest.join(await host.invite("1"));
  await playOnline(host, guest, DRAW);
  for (const app of [host, guest]) {
    await expect(app.result).toHaveAttribute("data-match-result", "draw");
    // Or it would report the loss of its server, as that is stopped.
    await app.page.close();
  }
}

test("the archive, unpacked elsewhere, serves an online match with no flags", async ({
  newPhone,
}) => {
  const archives = fs.readdirSync("target").filter((name) => /^katakut-.*\.tar\.gz$/.test(name));
  expect(archives).toHaveLength(1);
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), "a teacher's folder "));
  execFileSync("tar", ["-xzf", path.resolve("target", archives[0])], { cwd });
  const server = new Program();
  try {
    // Only the port is set, since the usual one may be in use.
    const [url] = await server.run("./katakut-server", [], /http:\S+\//, {
      cwd,
      env: { KATAKUT_LISTEN: "127.0.0.1:0" },
    });
    await playMatch(newPhone, url);
  } finally {
    await server.kill();
    fs.rmSync(cwd, { recursive: true });
  }
});

const CADDYFILES = [
  ...fs.readFileSync("docs/hosting.md", "utf8").matchAll(/```caddyfile\n(.*?)```/gs),
].map(([, text]) => text);
const OVER_HTTPS = { ignoreHTTPSErrors: true, serviceWorkers: "block" };

/** Runs Caddy with `caddyfile`, and a server with `flags` for each address in it, during `use`. */
async function behindCaddy(caddyfile, flags, use) {
  const caddy = optionalProgram(test, "caddy");
  const cwd = test.info().outputDir;
  const relays = caddyfile
    .match(/127\.0\.0\.1:\d+/g)
    .map(() => new Relay("--behind-proxy", ...flags));
  const proxy = new Program();
  try {
    const addresses = [];
    for (const relay of relays) addresses.push((await relay.start()).address);
    const site = `127.0.0.1:${await freePort()}`;
    // Caddy signs for a loopback address itself. These options keep it off all else on the machine.
    const options =
      "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}\n";
    const config = caddyfile
      .replace(/127\.0\.0\.1:\d+/g, () => addresses.shift())
      .replace("katakut.example", site);
    fs.writeFileSync(`${cwd}/Caddyfile`, options + config);
    await proxy.run(caddy, ["run"], /certificate obtained successfully/, {
      cwd,
      env: { HOME: cwd },
    });
    await use(`https://${site}/`, relays);
  } finally {
    await Promise.all([proxy, ...relays].filter(({ process }) => process).map((one) => one.kill()));
  }
}

test(
  "the Caddyfile for one server carries a match over HTTPS",
  SLOW,
  async ({ newPhone }, { outputDir }) => {
    await behindCaddy(CADDYFILES[0], ["--data", outputDir], (url) =>
      playMatch(newPhone, url, OVER_HTTPS),
    );
  },
);

test(
  "the Caddyfile for several servers keeps the site up without Valkey, and without one server",
  SLOW,
  async ({ newPhone, playwright }, { outputDir }) => {
    const valkey = await new Valkey().start(outputDir);
    const client = await playwright.request.newContext({ ignoreHTTPSErrors: true });
    const status = async (url) => (await client.get(url)).status();
    try {
      await behindCaddy(CADDYFILES[1], ["--store", valkey.url], async (url, relays) => {
        await valkey.kill();
        // The outage's length is the point: Caddy checks each server several times during it.
        expect(CADDYFILES[1]).toContain("health_interval 2s");
        for (const end = Date.now() + 8_000; Date.now() < end; await setTimeout(200))
          expect([await status(url), await status(`${url}healthz`)]).toEqual([200, 503]);
        const app = await (await newPhone(url, OVER_HTTPS)).open();
        await app.press("Play");
        await app.play(4);
        await expect(app.page.locator("[data-mark=O]")).toHaveCount(1);

        await valkey.start(outputDir);
        await playMatch(newPhone, url, OVER_HTTPS);
        await relays[0].kill();
        await playMatch(newPhone, url, OVER_HTTPS);
      });
    } finally {
      await Promise.all([valkey.kill(), client.dispose()]);
    }
  },
);
