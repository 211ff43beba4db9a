// WebKit and Firefox, through plain WebDriver: Playwright drives only its own patched builds.
import { spawn } from "node:child_process";
import fs from "node:fs";
import { expect, test } from "@playwright/test";
import { Program, freePort, optionalProgram } from "./servers.js";

export const ENGINES = ["WebKit", "Firefox"];

export class Engine {
  #stops = [];

  async start(name, prefs = {}) {
    const port = await freePort();
    let capabilities = {};
    if (name === "WebKit") {
      const [driver, screen] = [optionalProgram(test, "WebKitWebDriver"), new Program()];
      const [, display] = await screen.run(
        optionalProgram(test, "Xvfb"),
        ["-displayfd", "1", "-nolisten", "tcp"],
        /^(\d+)$/m,
      );
      this.#stops.push(() => screen.kill("SIGTERM"));
      this.#spawn(driver, [`--port=${port}`], { DISPLAY: `:${display}` });
    } else {
      const binary = optionalProgram(test, "firefox-esr", "firefox");
      this.#spawn(optionalProgram(test, "geckodriver"), [
        `--port=${port}`,
        `--binary=${binary}`,
        "--websocket-port=0",
      ]);
      capabilities = { "moz:firefoxOptions": { args: ["-headless"], prefs } };
    }
    this.base = `http://127.0.0.1:${port}/session`;
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass();
    const timeouts = { implicit: 30_000 };
    const session = await this.send("", {
      capabilities: { alwaysMatch: { ...capabilities, timeouts } },
    });
    this.base += `/${session.sessionId}`;
    this.#stops.push(() => fetch(this.base, { method: "DELETE" }));
    await this.send("/window/rect", { width: 500, height: 900 });
  }

  #spawn(program, args, env) {
    const driver = spawn(program, args, { env: { ...process.env, ...env }, stdio: "ignore" });
    this.#stops.push(() => driver.kill());
  }

  async stop() {
    for (const stop of this.#stops.reverse()) await stop();
  }

  async send(path, body) {
    const response = await fetch(
      this.base + path,
      body && {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      },
    );
    const { value } = await response.json();
    if (!response.ok)
      throw new Error(`${path} ${JSON.stringify(body)}: ${value.error}: ${value.message}`);
    return value;
  }

  run = (script) => this.send("/execute/sync", { script: `return (${script})()`, args: [] });

  /** Waits for an element, given as a CSS selector or, from a slash, as an XPath. */
  async find(value) {
    const using = value.startsWith("/") ? "xpath" : "css selector";
    let found;
    // WebKit fails if what it finds is replaced before it answers.
    await expect(async () => {
      found = await this.send("/element", { using, value });
    }).toPass({ timeout: 40_000 });
    return `/element/${Object.values(found)[0]}`;
  }

  /** Waits for words on the screen. */
  read = (words) => this.find(`//main[not(@id="loader")]//*[text()[contains(., "${words}")]]`);

  /** Loads the app at `url`, or else again, and fails if the page before had any error. */
  async load(url) {
    await this.expectNoErrors();
    await (url ? this.send("/url", { url }) : this.send("/refresh", {}));
    await this.find("html[data-ready]");
    await this.run(() => {
      window.errors = [];
      for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
        addEventListener(kind, (event) =>
          window.errors.push(`${kind}: ${event.message ?? event.reason ?? event.blockedURI}`),
        );
      }
    });
  }

  expectNoErrors = async () => expect(await this.run(() => window.errors ?? [])).toEqual([]);

  /** Goes to another screen, with no reload. */
  open = (screen) =>
    this.send("/execute/sync", { script: "location.hash = arguments[0]", args: [`#/${screen}`] });

  /** As Playwright does, it waits while something covers the element. */
  click = (selector) =>
    expect(async () => this.send(`${await this.find(selector)}/click`, {})).toPass({
      timeout: 40_000,
    });
  press = (name) => this.click(`//button[normalize-space()="${name}"]`);
  type = async (selector, text) => this.send(`${await this.find(selector)}/value`, { text });
  textIn = async (selector) => this.send(`${await this.find(selector)}/property/value`);
  play = (square) => this.click(`[data-square="${square}"][data-playable]`);

  /** The events of a finger on a square. These drivers have only a mouse. */
  async touch(square) {
    await this.find(`[data-square="${square}"][data-playable]`);
    const script = `const square = document.querySelector('[data-square="${square}"]');
      const { x: clientX, y: clientY } = square.getBoundingClientRect();
      for (const type of ["pointerdown", "pointerup", "touchend"])
        square.dispatchEvent(new PointerEvent(type, { clientX, clientY, cancelable: true }));`;
    await this.send("/execute/sync", { script, args: [] });
  }

  cells = () =>
    this.run(() =>
      [...document.querySelectorAll("[data-square]")]
        .map((one) => one.dataset.mark ?? ".")
        .join(""),
    );

  /** Leaves a picture of the screen among the test's results, with each animation at its end. */
  async keepPicture(name) {
    await this.run(() => document.getAnimations().forEach((one) => one.finish()));
    fs.writeFileSync(
      test.info().outputPath(`${name}.png`),
      await this.send("/screenshot"),
      "base64",
    );
  }
}
