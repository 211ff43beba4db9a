import { test as base } from "./fixtures.js";

export { REAL_MOTION, expect } from "./fixtures.js";

/** What Chromium logs when a server or the network is away. */
export const LOST_CONNECTION = /WebSocket connection to|Failed to load resource: net::/;

export const test = base.extend({
  /** A host on X and a guest on O, in separate browsers, seated for three games. */
  friends: async ({ relay, newPhone }, use) => {
    const host = await newPhone(relay.url);
    const link = await host.invite("3");
    await use({ host, link, guest: await (await newPhone(relay.url)).join(link) });
  },
});
