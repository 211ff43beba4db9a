// A teacher and their pupils, on plain http and behind one address.
import { DRAW, OPENER_WINS, playOnline } from "./support/app.js";
import {
  audit,
  auditNepali,
  hiddenControls,
  layoutFaults,
  switchLanguage,
} from "./support/audit.js";
import { LOST_CONNECTION, expect, test } from "./support/online.js";
import { scan } from "./support/qr.js";
import { joinPupils } from "./support/pupils.js";
import { Relay, Valkey } from "./support/servers.js";

const PROJECTOR = { viewport: { width: 1280, height: 720 }, isMobile: false };
const atSchool = (relay) => relay.url.replace("127.0.0.1", "school.test");
const pupilRow = (teacher, name) => teacher.page.locator(`[data-pupil="${name}"]`);
const tables = (teacher) => teacher.page.locator("[data-table]");
const expectPoints = (teacher, points) =>
  expect
    .poll(() =>
      teacher.page
        .locator("[data-pupil]")
        .evaluateAll((all) => all.map((one) => Number(one.dataset.points))),
    )
    .toEqual(points);

test("a teacher and five pupils play a lesson, through a reload, a shut laptop and a killed server", async ({
  relay,
  newPhone,
  errors,
}) => {
  errors.allow(LOST_CONNECTION);
  test.slow();
  const teacher = await newPhone(atSchool(relay), PROJECTOR);
  const link = await teacher.startClass("1");
  expect(await scan(teacher.page.getByRole("img", { name: "QR code" }))).toBe(link);
  const code = await teacher.page.getByRole("textbox", { name: "Class code" }).inputValue();

  const pupils = [];
  for (const name of ["Asha", "Bikash", "<i>Chet</i>", "Asha"])
    pupils.push(await (await (await newPhone(teacher.url)).open(link)).joinClass(name));
  const typist = await (await newPhone(teacher.url)).open();
  await typist.choose("Friends online");
  await typist.page
    .getByRole("textbox", { name: "Paste an invite" })
    .pressSequentially(code.toLowerCase().replaceAll("0", "o"));
  const [asha, bikash, chet, namesake, odd] = [...pupils, await typist.joinClass("दिपा", true)];
  await expect(pupilRow(teacher, "Asha")).toHaveText([/Asha$/, /Asha\s\(2\)$/]);
  await expect(teacher.text("<i>Chet</i>")).toBeVisible();

  await teacher.press("Pair up");
  await expect(tables(teacher)).toHaveCount(2);
  await odd.press("Play a bot");
  await odd.play(4);
  await playOnline(asha, bikash, "04");
  await tables(teacher).first().getByRole("button").tap();
  await playOnline(asha, bikash, "13");
  await expect(teacher.page.getByRole("alertdialog").getByRole("img")).toHaveAccessibleName(
    /top row: X, X, empty/,
  );

  await teacher.page.goto("about:blank");
  await bikash.reload();
  await relay.kill();
  await asha.play(2);
  await relay.start();
  await expect(bikash.result).toHaveAttribute("data-match-result", "X");
  // The odd one out is called from the bot, to whichever of the two is free first.
  await expect(odd.page).toHaveURL(link);
  const opponent = odd.page.locator('[data-friend="here"]');
  await expect(opponent).toContainText(/Asha|Bikash/);
  const isAsha = (await opponent.textContent()).includes("Asha");

  await teacher.open(link);
  await teacher.press("Stop pairing");
  await playOnline(chet, namesake, DRAW);
  // Whoever was O is owed X.
  await playOnline(...(isAsha ? [odd, asha] : [bikash, odd]), DRAW);
  await expectPoints(teacher, isAsha ? [3, 0, 1, 1, 1] : [2, 1, 1, 1, 1]);
  await expect(teacher.text("Well played, everyone!")).toBeVisible();
  await expect(teacher.text(/Most points:.*Asha/)).toBeVisible();
  await expect(chet.text("Your points: 1")).toBeVisible();

  await expect(teacher.text("commonest mistake: missing blocks")).toBeVisible();
  await teacher.press("Exercise book");
  await teacher.expectCells("XX..O....");
  await asha.open("#/record");
  await expect(asha.page.locator("[data-friendship]")).toHaveCount(0);
});

test("on Valkey with two servers, a pupil who goes frees their opponent, and one who is removed shows nowhere", async ({
  newPhone,
  errors,
}, { outputDir }) => {
  errors.allow(LOST_CONNECTION);
  test.slow();
  const valkey = await new Valkey().start(outputDir);
  const relays = [
    await new Relay("--store", valkey.url).start(),
    await new Relay("--store", valkey.url).start(),
  ];
  try {
    const [teacher, stayer, leaver, late] = await Promise.all(
      [0, 1, 0, 1].map((at) => newPhone(relays[at].url)),
    );
    const address = new URL(await teacher.startClass("1")).hash;
    await (await stayer.open(address)).joinClass("Asha");
    await (await leaver.open(address)).joinClass("Bikash");
    await teacher.press("Pair up");
    await playOnline(stayer, leaver, "40");
    await leaver.page.close();
    await expect(stayer.text("Your opponent has gone")).toBeVisible({ timeout: 60_000 });
    await expectPoints(teacher, [2, 0]);

    await (await late.open(address)).joinClass("Rudeword");
    await expect(stayer.page.locator("[data-player]").last()).toContainText("Rudeword");
    await pupilRow(teacher, "Rudeword").getByRole("button").tap();
    await teacher.press("Remove them");
    await expect(late.text("taken you out of this class")).toBeVisible();
    for (const { page } of [teacher, stayer])
      await expect.poll(() => page.content()).not.toContain("Rudeword");

    await teacher.page.getByRole("switch", { name: "Close to newcomers" }).tap();
    const shutOut = await (await newPhone(relays[1].url)).open(address);
    await expect(shutOut.text("closed this class to newcomers")).toBeVisible();
  } finally {
    await Promise.all([...relays, valkey].map((program) => program.kill()));
  }
});

test("every screen of a class passes axe at 320 px, and fits in Nepali", async ({
  relay,
  newPhone,
}) => {
  const small = () => newPhone(relay.url, { viewport: { width: 320, height: 568 } });
  const [teacher, asha, bina] = [await small(), await small(), await small()];
  const look = async (app, screen) => {
    await audit(app.page, screen);
    await switchLanguage(app.page);
    await expect(app.page.locator("html")).toHaveAttribute("lang", "ne");
    expect.soft(await layoutFaults(app.page), screen).toEqual([]);
    await switchLanguage(app.page);
  };
  const link = await teacher.startClass("1");
  await (await asha.open(link)).button("Join").waitFor();
  await audit(asha.page, "joining");
  await auditNepali(asha, "joining");
  await asha.joinClass("Grandmother Shrestha");
  await (await bina.open(link)).joinClass("बिना");
  await look(asha, "waiting");
  await look(teacher, "gathering");
  await teacher.press("Pair up");
  await playOnline(asha, bina, OPENER_WINS.slice(0, -1));
  await look(teacher, "playing");
  await teacher.press("Stop pairing");
  await asha.play(OPENER_WINS.at(-1));
  await expectPoints(teacher, [2, 0]);
  await look(teacher, "over");
});

test("a projector holds sixty pupils and their thirty boards, and the next pupil is told so", async ({
  relay,
  newPhone,
}) => {
  const teacher = await newPhone(relay.url, PROJECTOR);
  const link = await teacher.startClass("3");
  const pupils = await joinPupils(link, 60);
  try {
    await expect(teacher.page.locator("[data-pupil]")).toHaveCount(60);
    expect(await hiddenControls(teacher.page)).toEqual([]);
    await teacher.press("Pair up");
    await expect(tables(teacher)).toHaveCount(30);
    expect(await hiddenControls(teacher.page)).toEqual([]);
    await expect(
      (await (await newPhone(relay.url)).open(link)).text("This class is full"),
    ).toBeVisible();
  } finally {
    pupils.forEach((pupil) => pupil.leave());
  }
});
