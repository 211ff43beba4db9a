import path from "node:path";
import { playOnline } from "./support/app.js";
import { LOST_CONNECTION, expect, test } from "./support/online.js";
import { copyProject, edit } from "./support/project.js";
import { Program, freePort } from "./support/servers.js";

const COPY = "target/dev-copy";
const BUILD = { timeout: 5 * 60_000 };

test("make dev serves the app and a relay with no worker, and shows each edit", async ({
  newPhone,
  errors,
}) => {
  errors.allow(LOST_CONNECTION);
  test.setTimeout(20 * 60_000);
  copyProject(COPY);
  const [dev, port] = [new Program(), await freePort()];
  const url = `http://127.0.0.1:${port}/`;
  const env = {
    ...process.env,
    KATAKUT_DEV_PORT: port,
    CARGO_TARGET_DIR: path.resolve(`${COPY}-target`),
  };
  try {
    await dev.run("make", ["dev"], /server listening/, { cwd: COPY, env });
    const [host, guest] = [await newPhone(url), await newPhone(url)];
    await guest.join(await host.invite());
    await playOnline(host, guest, "40");
    expect(await host.page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);

    edit(`${COPY}/style/tokens.css`, /--page: #\w+/, "--page: #010203");
    await expect(host.page.locator("html")).toHaveCSS("background-color", "rgb(1, 2, 3)");
    edit(`${COPY}/src/ui/screens/play.rs`, 'class="status"', 'class="status edited"');
    await expect(host.page.locator(".edited")).toBeVisible(BUILD);
    await host.expectCells("O...X....");
  } finally {
    await dev.kill("SIGTERM");
  }
});
