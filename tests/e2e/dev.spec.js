import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { playOnline } from "./support/app.js";
import { LOST_CONNECTION, expect, test } from "./support/online.js";
import { copyProject, edit } from "./support/project.js";
import { Program, freePort } from "./support/servers.js";

// Not under `target`, where Trunk would not watch it.
const COPY = path.join(os.tmpdir(), `katakut-dev-${process.pid}`);
const BUILD = { timeout: 5 * 60_000 };

test.afterAll(() => fs.rmSync(COPY, { recursive: true, force: true }));

test("trunk serve gives a styled app that plays a match and shows each edit, and make dev adds a relay", async ({
  newPhone,
  errors,
}) => {
  errors.allow(LOST_CONNECTION);
  test.setTimeout(20 * 60_000);
  const copied = ["src", "style", "index.html", "Trunk.toml", "Cargo.toml", "Cargo.lock"];
  const { cwd, env } = copyProject(COPY, copied);
  fs.symlinkSync(path.resolve(".cargo"), `${COPY}/.cargo`);
  // With a version of its own, Cargo shares the libraries but never takes this crate for the real one.
  edit(`${COPY}/Cargo.toml`, /version\.workspace = true/, 'version = "0.0.0-copy"');
  edit(`${COPY}/Cargo.lock`, /(?<=name = "katakut"\nversion = ")[^"]+/, "0.0.0-copy");

  async function serving(command, args, port, use) {
    const server = new Program();
    try {
      const options = { cwd, env: { ...env, KATAKUT_DEV_PORT: port } };
      await server.run(command, args, /server listening/, options);
      await use(`http://127.0.0.1:${port}/`);
    } finally {
      await server.kill("SIGTERM");
    }
  }

  const port = await freePort();
  await serving("trunk", ["serve", "--port", port], port, async (url) => {
    const app = await newPhone(url);
    await app.start("On this phone", "1");
    await app.play("40");
    await expect(app.board).toHaveCSS("display", "grid");
    expect(await app.page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);

    edit(`${COPY}/style/tokens.css`, /--page: #\w+/, "--page: #010203");
    await expect(app.page.locator("html")).toHaveCSS("background-color", "rgb(1, 2, 3)", BUILD);
    edit(`${COPY}/src/screens/play/view/mod.rs`, 'class="status"', 'class="status edited"');
    await expect(app.page.locator(".edited")).toBeVisible(BUILD);
    await app.expectCells("O...X....");
    await app.play("127");
    await expect(app.result).toHaveAttribute("data-match-result", "X");
    await app.page.close();
  });

  await serving("make", ["dev"], await freePort(), async (url) => {
    const [host, guest] = [await newPhone(url), await newPhone(url)];
    await guest.join(await host.invite());
    await playOnline(host, guest, "40");
  });
});
