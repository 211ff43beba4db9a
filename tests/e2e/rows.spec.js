// A row of a list stays with the friend or the match that it is about.
import { expect, test } from "./support/online.js";

/** The host has invited one friend for each of `faces`, and is on the game page. */
async function withFriends({ relay, newPhone }, faces, ...choices) {
  const host = await newPhone(relay.url);
  const guests = [];
  for (const face of faces) {
    const guest = await newPhone(relay.url);
    await guest.open(await host.invite(...choices));
    await guest.pick(face);
    await guest.press("Join");
    await host.button("Hello!").waitFor();
    guests.push(guest);
  }
  await host.press("Back to the game page");
  return [host, ...guests];
}

test("forgetting a friend takes their row, and the question names them", async ({
  relay,
  newPhone,
}) => {
  const [host] = await withFriends({ relay, newPhone }, ["elephant", "monkey", "yak"]);
  await host.link("Record").tap();
  const boxes = host.page.getByRole("textbox", { name: "A name for" });
  const names = () => boxes.evaluateAll((all) => all.map((box) => box.value));
  const left = ["Aama", "Buwa", "Didi"];
  for (const [row, name] of left.entries()) await boxes.nth(row).fill(name);

  while (left.length > 1) {
    await host.button("Forget").first().tap();
    await expect(host.page.getByRole("alertdialog")).toContainText(`Forget ${left.shift()}?`);
    await host.press("Forget them");
    await expect.poll(names).toEqual(left);
  }
  await host.reload();
  expect(await names()).toEqual(["Didi"]);
});

test("a focused card keeps its match when another comes before it", async ({ relay, newPhone }) => {
  const [host, elephant] = await withFriends({ relay, newPhone }, ["elephant", "yak"], "O");
  const cards = host.page.getByRole("listitem").getByRole("link");
  await expect(cards.first()).toContainText("Yak");
  await cards.first().focus();
  await elephant.play(4);
  await expect(cards.first()).toContainText("Elephant");
  await host.page.keyboard.press("Enter");
  await expect(host.page.locator('[data-player="X"]')).toHaveAttribute("data-face", "yak");
});
