// Follows docs/hosting.md.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { DRAW, playOnline } from "./support/app.js";
import { expect, test } from "./support/online.js";
import { Program, Relay, Valkey, freePort, optionalProgram } from "./support/servers.js";

async function playMatch(newPhone, url, options) {
  const [host, guest] = [await newPhone(url, options), await newPhone(url, options)];
  await guest.join(await host.invite("1"));
  await playOnline(host, guest, DRAW);
  for (const app of [host, guest])
    await expect(app.result).toHaveAttribute("data-match-result", "draw");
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

for (const [index, name] of ["one server", "several servers"].entries()) {
  test(`the Caddyfile for ${name} carries a match over HTTPS`, async ({ newPhone }, {
    outputDir,
  }) => {
    const caddy = optionalProgram(test, "caddy");
    const documented = [
      ...fs.readFileSync("docs/hosting.md", "utf8").matchAll(/```caddyfile\n(.*?)```/gs),
    ][index][1];
    const valkey = await new Valkey().start(outputDir);
    const store = index ? ["--store", valkey.url] : ["--data", outputDir];
    const relays = documented
      .match(/127\.0\.0\.1:\d+/g)
      .map(() => new Relay("--behind-proxy", ...store));
    const proxy = new Program();
    try {
      const addresses = [];
      for (const relay of relays) addresses.push((await relay.start()).address);
      const site = `127.0.0.1:${await freePort()}`;
      // Caddy signs for a loopback address itself. These options keep it off all else on the machine.
      const options =
        "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}\n";
      const config = documented
        .replace(/127\.0\.0\.1:\d+/g, () => addresses.shift())
        .replace("katakut.example", site);
      fs.writeFileSync(`${outputDir}/Caddyfile`, options + config);
      await proxy.run(caddy, ["run"], /certificate obtained successfully/, {
        cwd: outputDir,
        env: { HOME: outputDir },
      });
      await playMatch(newPhone, `https://${site}/`, {
        ignoreHTTPSErrors: true,
        serviceWorkers: "block",
      });
    } finally {
      await Promise.all([proxy, valkey, ...relays].map((program) => program.kill()));
    }
  });
}
