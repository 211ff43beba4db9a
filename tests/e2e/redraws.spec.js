// Components run once, and a change touches only the nodes that it concerns.
import { OPENER_WINS } from "./support/app.js";
import { expect, test } from "./support/online.js";

/** From now on, notes each change to the screen, and each listener that is added to it. */
const watchChanges = (page) =>
  page.evaluate(() => {
    window.changes = new Set();
    const note = (element, what) => {
      const part = element.closest("[data-square], fieldset, main > * > *");
      const name = part?.dataset.square ?? part?.getAttribute("name") ?? part?.className;
      window.changes.add(`${name}: ${what}`);
    };
    const describe = ({ attributeName, addedNodes, removedNodes }) =>
      attributeName ??
      ([...addedNodes, ...removedNodes].some((node) => node instanceof Text) ? "text" : "element");
    new MutationObserver((all) => all.forEach((one) => note(one.target, describe(one)))).observe(
      document.querySelector("main"),
      { subtree: true, childList: true, attributes: true },
    );
    Element.prototype.addEventListener = function (...args) {
      note(this, "listener");
      EventTarget.prototype.addEventListener.apply(this, args);
    };
  });

const changes = (page) => page.evaluate(() => [...window.changes].sort());

test("a move changes its square, the last ring and whose turn it is, and nothing else", async ({
  app,
}) => {
  await app.resume({ mode: "phone", games: "3", moves: `${OPENER_WINS}0`, showing: 1 });
  await watchChanges(app.page);
  await app.play(4);
  await expect(app.marks).toHaveCount(2);
  expect(await changes(app.page)).toEqual([
    "0: data-last",
    "4: aria-disabled",
    "4: aria-label",
    "4: data-last",
    "4: data-mark",
    "4: data-playable",
    "4: data-pressed",
    "4: element",
    "plank board shows-turn: data-turn",
    "player far: data-highlight",
    "player near: data-highlight",
    "status: data-about",
    "status: data-picture",
    "status: href",
    "status: text",
  ]);
});

test("a choice changes its caption and the face that it concerns, and nothing else", async ({
  app,
}) => {
  await app.resume({ moves: "" });
  await app.page.goBack();
  await app.choose("Easy");
  await watchChanges(app.page);
  await app.choose("Hard");
  expect(await changes(app.page)).toEqual([
    "level: text",
    "settings: text",
    "sign home-sign: data-picture",
    "sign home-sign: href",
    "sign home-sign: text",
  ]);
});

test("a heartbeat redraws nothing", async ({ relay, newPhone }) => {
  const [host, guest] = [await newPhone(relay.url), await newPhone(relay.url)];
  const socket = guest.page.waitForEvent("websocket");
  await guest.join(await host.invite());
  await expect(guest.text("here")).toBeVisible();
  await watchChanges(guest.page);
  // The second ping shows that the answer to the first has been dealt with.
  for (let pings = 0; pings < 2; pings++) await (await socket).waitForEvent("framesent");
  expect(await changes(guest.page)).toEqual([]);
});
