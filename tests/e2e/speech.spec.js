import { HINT, worst } from "./support/app.js";
import { expect, test } from "./support/fixtures.js";
import { giveVoices, spoken } from "./support/voices.js";
import { tiger } from "./support/saves.js";

const changeVoices = (page, voices) =>
  page.evaluate((voices) => {
    window.setVoices(voices);
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  }, voices);
const expectHeard = (page, line) =>
  expect.poll(async () => (await spoken(page)).at(-1)).toContain(line);
const readAloud = (page) => page.getByRole("switch", { name: /Read aloud|पढेर सुनाउने/ });

test("reading aloud is offered only while the device has a voice for the language", async ({
  app,
  page,
}) => {
  await giveVoices(page, []);
  await app.open();
  await expect(readAloud(page)).toHaveCount(0);
  await changeVoices(page, ["en-IN", "hi-IN"]);
  await expect(readAloud(page)).not.toBeChecked();
  await app.press("नेपाली");
  await expect(readAloud(page)).toHaveCount(0);
  await changeVoices(page, ["ne_NP"]);
  await readAloud(page).tap();
  await expect.poll(() => spoken(page)).toEqual(["ne-NP: अर्को खुड्किलो। जित्ने मौका लिनुहोस्।"]);
});

test("it is silent at first, is remembered, and each line cuts off the last", async ({
  app,
  page,
}) => {
  await giveVoices(page, ["en-GB"]);
  await app.resume({ games: "3", level: "hard", moves: "0481" });
  await expect(readAloud(page)).toBeVisible();
  expect(await spoken(page)).toEqual([]);
  await readAloud(page).tap();
  await app.reload();
  await expect(readAloud(page)).toBeChecked();
  // Nothing is heard until a tap. After one, even the bot's news is.
  expect(await spoken(page)).toEqual([]);
  await app.press(HINT);
  await expectHeard(page, "Block it!");
  await app.play(3);
  await expectHeard(page, "missed a block");
  await readAloud(page).tap();
  expect(await spoken(page)).toEqual([
    ...["en-GB: Your turn. The bot is about to win. Block it!", "cancel"],
    ...["en-GB: The bot wins this game. You missed a block.", "cancel"],
  ]);
});

test("a tap that says nothing still lets later lines be heard, and a hidden page is silent", async ({
  app,
  page,
}) => {
  await giveVoices(page, ["en-GB"]);
  await app.resume({ games: "3", level: "hard", moves: "0481" });
  await readAloud(page).tap();
  await app.reload();
  await expect(readAloud(page)).toBeChecked();
  await app.play(3);
  await expectHeard(page, "The bot wins this game");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expectHeard(page, "cancel");
});

test("switched on while the bots think, it says their result with no further tap", async ({
  app,
  page,
}) => {
  await app.stopTime();
  await giveVoices(page, ["en-GB"]);
  await app.open("#/watch");
  await app.until(readAloud(page));
  await readAloud(page).tap();
  await app.until(app.button("Review"));
  expect(await spoken(page)).toHaveLength(1);
});

const APPLE = [
  { name: "Albert", lang: "en-US" },
  { name: "Bad News", lang: "en-US" },
  { name: "Rishi", lang: "en-IN" },
  { name: "Samantha", lang: "en-US" },
];
for (const [choice, locale, voices, heard] of [
  [
    "the device's default",
    "en-IN",
    [...APPLE, { name: "Own", lang: "en-AU", default: true }],
    "Own",
  ],
  ["one of the player's region", "en-IN", APPLE, "Rishi"],
  ["left to the system among equals", "en-US", APPLE, "en-US"],
  ["found by a three-letter tag", "en-US", [{ name: "Fox", lang: "eng-US-f000" }], "Fox"],
  ["found by Nepali's three letters", "ne", [{ name: "Maya", lang: "nep-NP-f000" }], "Maya"],
]) {
  test(`the voice is ${choice}`, async ({ host, newPhone }) => {
    const app = await newPhone(host.url, { locale });
    await giveVoices(app.page, voices);
    await app.open();
    await readAloud(app.page).tap();
    await expectHeard(app.page, `${heard}: `);
  });
}

test("voices that come with no event are found", async ({ app, page }) => {
  await app.stopTime();
  await giveVoices(page, []);
  await app.open();
  await page.clock.runFor(3_000);
  await page.evaluate(() => window.setVoices(["en-US"]));
  await app.until(readAloud(page));
  await expect(readAloud(page)).not.toBeChecked();
});

test("an explanation waits for its words to be said, and a medal for the verdict", async ({
  app,
  page,
}) => {
  await app.stopTime();
  await giveVoices(page, ["en-GB"]);
  await app.open("#/path/keys");
  await app.until(readAloud(page));
  await readAloud(page).tap();
  await app.answer(worst);
  await page.clock.runFor(20_000);
  await expect(app.text("Not quite.")).toBeVisible();
  await expect(app.marks).toHaveCount(2);
  await page.evaluate(() => window.endLine());
  await page.clock.runFor(1_000);
  await expect(app.marks).toHaveCount(3);

  await page.goto("about:blank");
  await app.resume({ games: "3", moves: "0314" });
  await app.until(readAloud(page));
  await app.play(2);
  await app.until(app.text("New medal!"));
  expect((await spoken(page)).slice(-2)).toEqual([
    "en-GB: You win this game!",
    "en-GB: New medal! Beat Easy.",
  ]);
});

test("a browser with no speech at all plays as ever", async ({ app, page }) => {
  await page.addInitScript(() => delete window.speechSynthesis);
  await app.store(tiger({}, { opponents: "phone", reads_aloud: true }));
  await app.start();
  await app.play(4);
  await expect(app.marks).toHaveCount(1);
  await expect(readAloud(page)).toHaveCount(0);
});
