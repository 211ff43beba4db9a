import { test as base, expect } from "@playwright/test";
import { App } from "./app.js";
import { phone } from "./chromium.js";
import { Relay } from "./servers.js";
import { StaticHost } from "./static-host.js";
import { Engine } from "./webdriver.js";
import { holdWorker } from "./worker.js";

export { expect };

/** For `test.use`, `newPhone` or `page.emulateMedia`, in a test of motion or touch. */
export const REAL_MOTION = { reducedMotion: "no-preference" };

export const test = base.extend({
  /** The release build on a plain host, under a sub-path. */
  host: async ({}, use) => {
    const host = await new StaticHost().start("/games/katakut/");
    await use(host);
    host.stop();
  },

  /** Fails the test on any console error, but those that match a pattern given to `allow`. */
  errors: async ({}, use) => {
    const [seen, allowed] = [[], []];
    await use({
      allow: (pattern) => allowed.push(pattern),
      watch(context) {
        context.on("console", (message) => message.type() === "error" && seen.push(message.text()));
        context.on("weberror", (error) => seen.push(String(error.error())));
      },
    });
    expect(seen.filter((error) => !allowed.some((pattern) => pattern.test(error)))).toEqual([]);
  },

  app: async ({ page, host, errors }, use) => {
    errors.watch(page.context());
    await holdWorker(page.context());
    await use(new App(page, host.url));
  },

  /** The real server, on SQLite. */
  relay: async ({}, use, { outputDir }) => {
    const relay = await new Relay("--data", outputDir).start();
    await use(relay);
    await relay.kill();
  },

  /** Gives a separate browser, with storage of its own, for the app at `url`. */
  newPhone: async ({ browser, errors }, use) => {
    const contexts = [];
    await use(async (url, options) => {
      const context = await browser.newContext({ ...phone, ...options });
      contexts.push(context);
      errors.watch(context);
      await holdWorker(context);
      return new App(await context.newPage(), url);
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  /** Gives WebKit or Firefox, and fails the test on any error in its page. */
  newEngine: async ({}, use) => {
    const engine = new Engine();
    try {
      await use(async (name, prefs) => {
        await engine.start(name, prefs);
        return engine;
      });
      const { status } = base.info();
      if (status === "passed") await engine.expectNoErrors();
      if (status === "failed") await engine.keepPicture("failure");
    } finally {
      await engine.stop();
    }
  },

  /** Opens another tab of the same browser. */
  newTab: async ({ app }, use) => {
    await use(async (address) =>
      new App(await app.page.context().newPage(), app.url).open(address),
    );
  },
});
