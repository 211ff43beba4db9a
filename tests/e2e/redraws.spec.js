// A region that is redrawn renews its buttons' listeners, even if no node changes.
import { OPENER_WINS } from "./support/app.js";
import { expect, test } from "./support/online.js";

/** From now on, notes the class of each part of the play screen that is changed or redrawn. */
const watchRegions = (page) =>
  page.evaluate(() => {
    window.redrawn = new Set();
    const note = (node) =>
      window.redrawn.add(
        (node.closest ? node : node.parentElement).closest(".play > *")?.className,
      );
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((changes) => changes.forEach(({ target }) => note(target))).observe(
      document.querySelector(".play"),
      everything,
    );
    Element.prototype.addEventListener = function (...args) {
      if (this.isConnected) note(this);
      EventTarget.prototype.addEventListener.apply(this, args);
    };
  });

const redrawn = (page) => page.evaluate(() => [...window.redrawn].sort());

test("a tap redraws the board, the players and the status, and nothing else", async ({ app }) => {
  await app.resume({ mode: "phone", games: "3", moves: OPENER_WINS, showing: 1 });
  await watchRegions(app.page);
  await app.play(4);
  await expect(app.marks).toHaveCount(1);
  expect(await redrawn(app.page)).toEqual(["plank board", "player far", "player near", "status"]);
});

test("a heartbeat redraws nothing", async ({ relay, newPhone }) => {
  const [host, guest] = [await newPhone(relay.url), await newPhone(relay.url)];
  const socket = guest.page.waitForEvent("websocket");
  await guest.join(await host.invite());
  await expect(guest.text("here")).toBeVisible();
  await watchRegions(guest.page);
  // The second ping shows that the answer to the first has been dealt with.
  for (let pings = 0; pings < 2; pings++) await (await socket).waitForEvent("framesent");
  expect(await redrawn(guest.page)).toEqual([]);
});
