// Random taps, keys, Back, reloads and loss of network. `MONKEY_STEPS` makes it run longer.
// The app's luck is seeded and only the monkey moves its time, so that a failure can be replayed.
import { OPENER_WINS } from "./support/app.js";
import { holdCovers, liftCovers } from "./support/covers.js";
import { LOST_CONNECTION, expect, test } from "./support/online.js";
import { seedApp, seeded } from "./support/random.js";
import { giveVoices } from "./support/voices.js";

const STEPS = Number(process.env.MONKEY_STEPS ?? 20);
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

/** How long the monkey waits after a step: from a second tap's haste to a finale's delay. */
const PAUSES = [50, 50, 600, 600, 2_000];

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
        !/Continue|जारी/.test(document.querySelector('[href^="#/play"]')?.textContent)),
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

/** Moves the clock on, and with it the held covers, which are the only animations here. */
async function pause(page, millis) {
  await page.evaluate((millis) => {
    for (const cover of document.getAnimations()) cover.currentTime += millis;
  }, millis);
  await page.clock.runFor(millis);
}

/** Each brings `app` to its place. The first other phone that it asks for plays on as a friend. */
const STARTS = {
  "against a bot": (app) => app.start("3", "Easy"),
  "on one phone": (app) => app.start("3", "On this phone"),
  watching: (app) => app.open("#/watch"),
  online: async (app, newPhone) => (await newPhone()).join(await app.invite("3")),
  learning: (app) => app.open("#/puzzles/81"),
  "on the path": (app) => app.open("#/path"),
  "in the drill": (app) => app.open("#/path/keys"),
  "in a lesson": (app) => app.open("#/learn/win"),
  "after a loss": (app) => app.resume({ level: "hard", moves: "048137" }),
  "at a finale": async (app) => {
    await app.onePhone({ games: "1", moves: OPENER_WINS.slice(0, -1) });
    await app.play(OPENER_WINS.at(-1));
    await app.until(app.page.locator("[data-finale]"));
  },
  invited: async (app, newPhone) => {
    await app.open(await (await newPhone()).invite("3"));
    await app.button("Join").waitFor();
  },
  "as a watcher": async (app, newPhone) => {
    const link = await (await newPhone()).invite("3");
    await (await newPhone()).join(link);
    await app.open(link);
  },
  "in a class": async (app, newPhone) => {
    const [friend, teacher] = [await newPhone(), await newPhone()];
    const link = await teacher.startClass("1");
    for (const pupil of [app, friend]) await (await pupil.open(link)).joinClass("Asha");
    await teacher.press("Pair up");
  },
  "at a cut-off invite": (app) => app.open("#/room/0123"),
  "at a shared lesson": (app) => app.open("#/learn/fork/share"),
  "before the wasm": async (app) => {
    const held = [];
    await app.page.route("**/*.wasm", (route) => held.push(route), { times: 1 });
    await app.page.goto(app.url);
    const random = seeded(1);
    for (let step = 0; step < STEPS; step++) {
      if (random(3)) await tapAtRandom(app.page, "main :is(button, a, input)", random(1_000));
      else await app.page.keyboard.press(KEYS[random(KEYS.length)]);
      await pause(app.page, 50);
    }
    await expect.poll(() => held.length).toBe(1);
    await held[0].continue();
    await app.until(app.page.locator("html[data-ready]"));
  },
};

for (const [seed, [mode, start]] of Object.entries(STARTS).entries()) {
  test(`a monkey that starts ${mode} causes no error and loses no match`, async ({
    relay,
    newPhone,
    errors,
  }) => {
    test.setTimeout(test.info().timeout + STEPS * 1_500);
    errors.allow(LOST_CONNECTION);
    const phones = [];
    async function seededPhone() {
      const phone = await newPhone(relay.url);
      await seedApp(phone.page, seed * 10 + phones.push(phone));
      await phone.stopTime();
      return phone;
    }
    const [app, random] = [await seededPhone(), seeded(seed + 1)];
    const { page } = app;
    await giveVoices(page, ["en-GB", "ne-NP"]);
    await start(app, seededPhone);
    await app.installed();
    const friend = phones[1];
    for (const phone of phones) {
      await liftCovers(phone.page);
      await holdCovers(phone.page);
    }
    let isOffline = false;

    for (let step = 0; step < STEPS; step++) {
      const [before, couldReplace, roll] = [await saves(page), await mayReplace(page), random(100)];
      if (roll < 45) await tapAtRandom(page, "[data-playable], .primary, .card", random(1_000));
      else if (roll < 68) await tapAtRandom(page, "button, a, input", random(1_000));
      else if (roll < 88) await page.keyboard.press(KEYS[random(KEYS.length)]);
      else if (roll < 93) await page.context().setOffline((isOffline = !isOffline));
      else if (roll < 96) await app.reload().then(() => holdCovers(page));
      else if (await page.evaluate(() => Boolean(history.state)))
        await page.evaluate(() => history.back());
      if (/#\/(room|class)\//.test(friend?.page.url()))
        await tapAtRandom(friend.page, "[data-playable], .actions > .row .primary", random(1_000));
      const millis = PAUSES[random(PAUSES.length)];
      for (const phone of phones) await pause(phone.page, millis);

      const after = await saves(page);
      await expect(
        page.locator("html[data-ready] > body > main:not(#loader) h1"),
        `step ${step}`,
      ).toBeVisible();
      for (const [key, old] of Object.entries(before).filter(([key]) =>
        /:(match\/\d|room\/)/.test(key),
      )) {
        const [was, is] = [old, after[key]].map((save) => save.confirmed ?? save);
        const [moves, later] = [was, is].map(({ series }) => series.moves.join(""));
        const isReplaced = key.includes("match/") ? couldReplace : is.round > was.round;
        expect(isReplaced || later.startsWith(moves), `step ${step}, ${key}`).toBe(true);
        expect(after[key].secret).toBe(old.secret);
      }
    }
  });
}
