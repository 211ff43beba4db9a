// WebKit and Firefox, each with a friend in Chromium.
import { OPENER_WINS, playOnline } from "./support/app.js";
import { LOST_CONNECTION, expect, test } from "./support/online.js";
import { SLOW } from "./support/servers.js";
import { ENGINES } from "./support/webdriver.js";

const LINK = ".invite input";

async function invite(engine) {
  for (const value of ["online", "1"]) await engine.click(`input[value="${value}"]`);
  await engine.press("Play");
  await engine.find(".invite img");
  return engine.textIn(LINK);
}

/** Plays the first move for a friend who is away, and the rest once they are back. */
async function winFromAfar(engine, friend, link) {
  await friend.page.goBack();
  await engine.find('[data-friend="absent"]');
  await engine.play(OPENER_WINS[0]);
  await engine.press("Tell them");
  expect(await engine.textIn(LINK)).toBe(link);
  await engine.keepPicture("tell-them");
  await friend.link("Your turn").tap();
  for (const [turn, square] of [...OPENER_WINS.slice(1)].entries())
    await [friend, engine][turn % 2].play(square);
  await engine.find('[data-match-result="X"]');
  await expect(friend.result).toHaveAttribute("data-match-result", "X");
  await engine.find('[data-finale="win"]');
  await engine.keepPicture("win");
}

/** Names the friend, who declines a rematch, thinks again, and is at last forgotten. */
async function keepFriend(engine, friend) {
  await engine.open("record");
  await engine.type(".friend input", "आमा");
  await engine.load();
  await engine.read("Matches won: 1 by you, 0 by आमा");
  await engine.click(".friend input");
  await engine.keepPicture("friends");
  await engine.press("Play again");
  await friend.press("No thanks");
  await engine.read("आमा does not want a rematch now");
  await engine.keepPicture("declined");
  await friend.press("Rematch");
  await friend.play(4);
  await engine.find('[data-square="4"][data-mark="X"]');

  await engine.open("");
  await engine.find('//a[contains(., "आमा")]');
  await engine.open("record");
  await engine.press("Forget");
  await engine.press("Forget them");
  await expect(friend.text("Tiger has left")).toBeVisible();
}

/** Asks for the seat of a player who is away, and takes the request back. */
async function askForSeat(engine, host, guest, link) {
  await engine.load(link);
  await engine.read("you are watching");
  await guest.page.goBack();
  await engine.press("I was playing O");
  await expect(host.button("Allow")).toBeVisible();
  await engine.press("Withdraw my request");
  await expect(host.button("Allow")).toHaveCount(0);
}

for (const name of ENGINES) {
  test(
    `${name} teaches a class, and is a pupil in another`,
    SLOW,
    async ({ relay, newPhone, newEngine }) => {
      const engine = await newEngine(name);
      await engine.load(relay.url);
      await engine.click('input[value="1"]');
      await engine.open("teachers");
      await engine.press("Start a class");
      await engine.find(".invite img");
      const [first, second] = [await newPhone(relay.url), await newPhone(relay.url)];
      for (const pupil of [first, second])
        await (await pupil.open(await engine.textIn(LINK))).joinClass("आशा");
      await engine.keepPicture("class-gathering");
      await engine.press("Pair up");
      await playOnline(first, second, "40");
      await engine.click("[data-table] > button");
      await engine.find('dialog [data-piece="O"]');
      await engine.keepPicture("class-board");

      const link = await first.startClass("1");
      await engine.load(link);
      await engine.type(".pupil input", "Bina");
      await engine.press("Join");
      await engine.read("You are in!");
      await (await second.open(link)).joinClass("Asha");
      await first.press("Pair up");
      for (const [turn, square] of [...OPENER_WINS].entries())
        await (turn % 2 ? second.play(square) : engine.touch(square));
      await expect(first.page.locator('[data-pupil="Bina"]')).toHaveAttribute("data-points", "2");
    },
  );

  test(
    `${name} invites a friend who is far away, and remembers them`,
    SLOW,
    async ({ relay, newPhone, newEngine }) => {
      const engine = await newEngine(name);
      await engine.load(relay.url);
      const link = await invite(engine);
      const friend = await (await newPhone(relay.url)).join(link);
      await winFromAfar(engine, friend, link);
      await keepFriend(engine, friend);
    },
  );

  test(
    `${name} watches, joins, declines a rematch, and leaves with no server`,
    SLOW,
    async ({ friends: { host, guest, link }, relay, newEngine, errors }) => {
      errors.allow(LOST_CONNECTION);
      const engine = await newEngine(name);
      await askForSeat(engine, host, guest, link);
      await guest.page.close();

      await engine.load(await host.invite("O", "1"));
      await engine.press("Join");
      await engine.find('[data-friend="here"]');
      for (const [turn, square] of [...OPENER_WINS].entries())
        await (turn % 2 ? host.play(square) : engine.touch(square));
      await host.press("Rematch");
      await engine.press("No thanks");
      await expect(host.text("does not want a rematch now")).toBeVisible();

      await engine.press("Rematch");
      await host.play(4);
      await relay.kill();
      await engine.press("Leave the match");
      await engine.press("Leave");
      await engine.read("Your friend has not been told yet");
      await engine.keepPicture("leaving");
      await relay.start();
      await expect(host.text("has left")).toBeVisible();
    },
  );
}
