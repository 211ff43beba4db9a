// Random taps, keys, Back, reloads and loss of network. `MONKEY_STEPS` makes it run longer.
import { OPENER_WINS } from "./support/app.js";
import { LOST_CONNECTION, expect, test } from "./support/online.js";
import { giveVoices } from "./support/voices.js";

const STEPS = Number(process.env.MONKEY_STEPS ?? 150);
const KEYS = [
  "Tab",
  "Enter",
  "Space",
  "ArrowLeft",
  "ArrowRight",
  "ArrowDown",
  "Escape",
  "1",
  "5",
  "9",
];

/** A linear congruential generator: gives a whole number below `limit`. */
function seeded(state) {
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

const saves = (page) =>
  page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).map(([key, text]) => [key, JSON.parse(text)])),
  );

/** Whether the screen allows the local match to be replaced. */
const mayReplace = (page) =>
  page.evaluate(() =>
    Boolean(
      document.querySelector(".question, [data-match-result]") ??
      (document.querySelector(".home") &&
        !/Continue|जारी/.test(document.querySelector('[href="#/play"]')?.textContent)),
    ),
  );

async function tapAtRandom(page, selector, roll) {
  const place = await page.evaluate(
    ([selector, roll]) => {
      const all = document.querySelectorAll(selector);
      const target = all[roll % all.length];
      target?.scrollIntoView({ block: "nearest" });
      const box = target?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    },
    [selector, roll],
  );
  if (place) await page.touchscreen.tap(...place);
}

const STARTS = {
  "against a bot": (app) => app.start("3", "Easy"),
  "on one phone": (app) => app.start("3", "On this phone"),
  watching: (app) => app.open("#/watch"),
  online: async (app, friend) => friend.join(await app.invite("3")),
  learning: (app) => app.open("#/puzzles/81"),
  "on the path": (app) => app.open("#/path"),
  "in the drill": (app) => app.open("#/path/keys"),
  "in a lesson": (app) => app.open("#/learn/win"),
  "after a loss": (app) => app.resume({ level: "hard", moves: "048137" }),
  "at a finale": async (app) => {
    await app.start("1", "On this phone");
    await app.play(OPENER_WINS);
    await expect(app.page.locator(".finale")).toBeVisible();
  },
  invited: async (app, friend) => app.open(await friend.invite("3")),
  "as a watcher": async (app, friend, newPhone) => {
    const link = await friend.invite("3");
    await (await newPhone(friend.url)).join(link);
    await app.open(link);
  },
  "at a cut-off invite": (app) => app.open("#/room/0123"),
  "at a shared lesson": (app) => app.open("#/learn/fork/share"),
  "before the wasm": async (app) => {
    const held = [];
    await app.page.route("**/*.wasm", (route) => held.push(route), { times: 1 });
    await app.page.goto(app.url);
    const random = seeded(1);
    for (let step = 0; step < STEPS / 3; step++) {
      if (random(3)) await tapAtRandom(app.page, "main :is(button, a, input)", random(1_000));
      else await app.page.keyboard.press(KEYS[random(KEYS.length)]);
    }
    await held[0].continue();
    await app.ready();
  },
};

for (const [seed, [mode, start]] of Object.entries(STARTS).entries()) {
  test(`a monkey that starts ${mode} causes no error and loses no match`, async ({
    relay,
    newPhone,
    errors,
  }) => {
    test.setTimeout(STEPS * 1_500);
    errors.allow(LOST_CONNECTION);
    const [app, friend, random] = [
      await newPhone(relay.url),
      await newPhone(relay.url),
      seeded(seed + 1),
    ];
    const { page } = app;
    await giveVoices(page, ["en-GB", "ne-NP"]);
    await start(app, friend, newPhone);
    await app.installed();
    let isOffline = false;

    for (let step = 0; step < STEPS; step++) {
      const [before, couldReplace, roll] = [await saves(page), await mayReplace(page), random(100)];
      if (roll < 45) await tapAtRandom(page, "[data-playable], .primary, .card", random(1_000));
      else if (roll < 68) await tapAtRandom(page, "button, a, input", random(1_000));
      else if (roll < 88) await page.keyboard.press(KEYS[random(KEYS.length)]);
      else if (roll < 93) await page.context().setOffline((isOffline = !isOffline));
      else if (roll < 96) await app.reload();
      else if (await page.evaluate(() => history.state > 0))
        await page.evaluate(() => history.back());
      if (friend.page.url().includes("#/room/"))
        await tapAtRandom(friend.page, "[data-playable], .actions > .row .primary", random(1_000));

      const after = await saves(page);
      await expect(
        page.locator("html[data-ready] > body > main:not(#loader) h1"),
        `step ${step}`,
      ).toBeVisible();
      for (const [key, old] of Object.entries(before).filter(([key]) =>
        /:(match|room:.*)$/.test(key),
      )) {
        const isReplaced = key.endsWith("match")
          ? couldReplace || old.moves === ""
          : after[key].round > old.round;
        expect(isReplaced || after[key].moves.startsWith(old.moves), `step ${step}, ${key}`).toBe(
          true,
        );
        expect(after[key].secret).toBe(old.secret);
      }
    }
  });
}
