// A friend is a person, with a name and a tally, whatever link they come by.

import { OPENER_WINS, playOnline } from "./support/app.js";
import { audit, auditNepali } from "./support/audit.js";
import { expect, test } from "./support/online.js";

const friendships = (app) => app.page.locator("[data-friendship]");

test("a named parent plays two siblings, each is one friend, and both phones agree", async ({
  relay,
  newPhone,
}) => {
  const small = { viewport: { width: 320, height: 568 } };
  const [parent, children] = [await newPhone(relay.url, small), await newPhone(relay.url, small)];
  await parent.open("#/record");
  await parent.page.getByRole("textbox", { name: "My name" }).fill("आमा");
  for (const face of ["yak", "yak", "tiger"]) {
    const link = await parent.invite("1");
    await children.open(link);
    await expect(children.text("आमा invites you")).toBeVisible();
    await children.pick(face);
    await children.press("Join");
    await playOnline(parent, children, OPENER_WINS);
  }
  await parent.open("#/record");
  await expect(friendships(parent)).toHaveCount(2);
  await expect(friendships(parent).first()).toHaveAttribute("data-friendship", "2-0");
  await audit(parent.page, "the record with friends");
  await auditNepali(parent, "the record with friends");

  await children.open("#/");
  await parent.button("Play again").first().tap();
  await children.link("आमा wants a rematch").tap();
  await expect(children.text("This is Yak’s match")).toBeVisible();
  await audit(children.page, "a sibling's match");
  await children.press("Yes, I am Yak");
  await children.press("No thanks");
  await children.open("#/record");
  await expect(friendships(children)).toHaveAttribute("data-friendship", "0-2");
});

test("after a move, one tap leads to another friend who is waiting", async ({
  friends: { host, link },
  relay,
  newPhone,
}) => {
  await (await newPhone(relay.url)).join(await host.invite());
  await host.button("Hello!").waitFor();
  await host.play(4);
  await host.press("Tiger is waiting");
  await expect(host.page).toHaveURL(link);
});

test("a friend's name is typed in any script, stays text, and is on their card", async ({
  friends: { host },
}) => {
  await host.open("#/record");
  const box = host.page.getByRole("textbox", { name: /^A name for/ });
  await box.fill("कि".repeat(21));
  await expect(host.text("up to 20 letters")).toBeVisible();
  await box.fill("कि".repeat(20));
  await expect(host.text("up to 20 letters")).toHaveCount(0);
  await box.clear();
  await box.pressSequentially("<i>मेरी आमा</i>");
  await host.reload();
  await expect(box).toHaveValue("<i>मेरी आमा</i>");
  await host.open("#/");
  await expect(host.link("<i>मेरी आमा</i>")).toBeVisible();
  await host.open("#/record");
  await host.press("Forget");
  await host.press("Forget them");
  await expect(box).toHaveCount(0);
});
