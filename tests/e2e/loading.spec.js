import fs from "node:fs";
import os from "node:os";
import { firstVisitBytes } from "./support/site.js";
import { expect, test } from "./support/fixtures.js";

// It is here to catch an accident.
test("the bytes to playable stay within 450 KB", () => {
  for (const language of ["en", "ne"])
    expect(firstVisitBytes("br", language)).toBeLessThanOrEqual(450_000);
});

test("the wasm holds none of the builder's paths", () => {
  const wasm = fs.readdirSync("dist").find((name) => name.endsWith(".wasm"));
  const text = fs.readFileSync(`dist/${wasm}`, "latin1");
  expect(text).toContain("src/components/");
  for (const folder of [process.cwd(), os.homedir(), ".cargo", "registry/src"])
    expect(text.includes(`${folder}/`), folder).toBe(false);
});

test("at a later screen the HTML shows the plank and a sign of loading, then offers a retry", async ({
  app,
  page,
  host,
}) => {
  host.stalled = /^app-/;
  await app.stopTime();
  await page.goto(`${host.url}#/puzzles`, { waitUntil: "commit" });
  await expect(page.locator(".plank")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Katakut" })).toBeVisible();
  await expect(page.getByRole("status")).toHaveText("Loading…");
  await expect(page.locator("button, a, input")).toHaveCount(0);
  await page.clock.runFor(20_000);
  await expect(app.button("Try again")).toBeVisible();
});

for (const file of ["wasm", "js", "txt"]) {
  test(`if the ${file} download breaks, the player is told and can retry`, async ({
    app,
    page,
    host,
    errors,
  }) => {
    errors.allow(/Failed to load|Failed to fetch|WebAssembly/);
    host.broken = new RegExp(`^app-.*\\.${file}$`);
    await page.goto(host.url);
    await expect(page.getByRole("status")).toContainText("could not load");
    host.broken = /^$/;
    await app.press("Try again");
    await expect(app.button("Play")).toBeVisible();
  });
}

test("it runs from a host that does not know the type of a wasm file", async ({ app, page }) => {
  await page.route("**/*.wasm", async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }),
  );
  await app.open();
  await expect(app.button("Play")).toBeVisible();
});

test("a panic reaches the console and the player, and a retry returns to the match", async ({
  app,
  page,
  errors,
}) => {
  errors.allow(/panicked|unreachable/);
  await app.start("On this phone");
  await app.play("0314");
  await page.evaluate(() => {
    document.createElementNS = () => {
      throw new Error("The strike cannot be drawn");
    };
  });
  const message = page.waitForEvent("console", (line) =>
    /panicked at .*\.rs:\d+/.test(line.text()),
  );
  await app.play(2);
  await message;
  await expect(page.getByRole("status")).toContainText("Something went wrong");
  await expect(app.board).toBeHidden();
  await app.press("Try again");
  await app.ready();
  await app.expectCells("XXXOO....");
});

test("a panic at the start is not taken for a failed download", async ({ app, page, errors }) => {
  errors.allow(/panicked|unreachable/);
  await page.addInitScript(() => {
    document.createElementNS = () => {
      throw new Error("No icon can be drawn");
    };
  });
  await page.goto(app.url);
  await expect(page.getByRole("status")).toContainText("Something went wrong");
});

test("a browser without wasm is told that it is too old", async ({ app, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(app.url);
  await expect(page.getByRole("status")).toContainText("too old");
});

test("it plays over plain http, where there is no service worker", async ({ app, page }) => {
  app.url = app.url.replace("127.0.0.1", "school.test");
  await app.open("#/watch");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expect(app.marks.first()).toBeVisible();
});

test("on a first visit a later screen is styled as soon as the app is here", async ({
  app,
  page,
  host,
}) => {
  host.stalled = /\.css$/;
  await app.open();
  await app.link("Puzzles").tap();
  await expect(page.getByRole("list").first()).toHaveCSS("display", "grid");
});

test("without its Nepali words the app starts in English, says why, and turns when they come", async ({
  host,
  newPhone,
  errors,
}) => {
  errors.allow(/Failed to load|Failed to fetch/);
  host.broken = /\.ne\.txt$/;
  const app = await (await newPhone(host.url, { locale: "ne" })).open();
  await expect(app.button("Play")).toBeVisible();
  await expect(app.page.locator("html")).toHaveAttribute("lang", "en");
  await expect(app.alert).toContainText("नेपाली could not be downloaded");
  host.broken = /^$/;
  await app.page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(app.button("खेलौँ")).toBeVisible();
});
