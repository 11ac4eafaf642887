import { button, enter, field, SHIFT } from "./seat.ts";
import { clickSpace, counts, stand, undo } from "./staging.ts";
import { expect, test } from "./table.ts";

const d10s = (...faces: number[]) => faces.map((face) => `${face}/10`).join(" ");

test("an AP character and an Open Sky character fight each other through a transformation", async ({
  gm,
  player,
  psychic,
}) => {
  await gm.set("Mira", {
    "system.attributes": { dex: 5, body: 4 },
    "system.apPoints.value": 10,
    "system.physicalRating.value": 1500,
  });
  await gm.set("Kestrel", {
    "system.attributes": { dex: 3, body: 3 },
    "system.health": { max: 200, value: 200 },
  });
  await gm.run(`await token("Mira").update({ disposition: -1 })`);
  await gm.give("Mira", "Blunting", { aps: 4 });
  await gm.give("Kestrel", "Mage Barrier");
  await gm.give("Kestrel", "Arcane Ascension");
  await gm.give("Kestrel", "Ki Blast");
  await gm.set("Kestrel", { "system.magicRating.value": 20, "system.kiRating.value": 280 });

  await (await gm.packEntry("ap-powers", "Claws")).dragTo(gm.token("Mira").locator(".handle"));
  await enter(gm.form, "APs", "8");
  await expect(gm.form).toContainText("35 AP hero points");
  await gm.confirm();
  await gm.tab("chat");
  await gm.fight("Kestrel", "Mira");

  const barrier = async (text: string) =>
    expect(
      (await player.sheet("Kestrel", "conditions")).locator(".os-mark", { hasText: "Mage Barrier" }),
    ).toContainText(text);
  await player.quick("Kestrel", "Mage Barrier");
  await barrier("40 of 40");
  await gm.turn("Next turn");

  // Only one who may see Kestrel's sheet is given the odds against her.
  await gm.target("Kestrel");
  await expect(await gm.use("Mira", "Claws")).toContainText(/%.*likely \d RAPs/s);
  await gm.closeWindows();
  await psychic.target("Kestrel");
  await expect(await psychic.use("Mira", "Claws")).toContainText("EV 8");
  await psychic.dice(d10s(5, 4));
  await psychic.confirm();
  const clawed = await gm.open("Kestrel", gm.titled("Claws"));
  await expect(clawed).toContainText(/Action Table.*AV 5.*OV 3.*Needs 9.*Result Table.*EV 8.*RV 3/s);
  await expect(clawed.locator("summary")).toContainText("Hit · 4 RAPs");
  await barrier("20 of 40");

  await gm.turn("Next turn");
  await button(await player.sheet("Kestrel", "ratings"), "Transform: Arcane Ascension").click(SHIFT);
  await barrier("40 of 80");
  await expect(player.titled("Arcane Ascension")).toContainText("Magic ×2");
  await gm.turn("Next turn");
  await psychic.dice(d10s(5, 4));
  await psychic.quick("Mira", "Claws");
  await barrier("20 of 80");

  await gm.turn("Next turn");
  await player.target("Mira");
  await player.dice("17 2/6");
  await gm.dice("", 20);
  await player.quick("Kestrel", "Ki Blast");
  await button(psychic.row("Mira", psychic.titled("Ki Blast")), "−2 RAPs").click();
  const blasted = await gm.open("Mira", gm.titled("Ki Blast"));
  await expect(blasted).toContainText(/30.*Last Ditch Defense −10/s);
  await expect(field(await psychic.sheet("Mira", "ap"), "AP hero points")).toHaveValue("8");

  await button(await player.sheet("Kestrel", "ratings"), "Power down from Arcane Ascension").click();
  await barrier("10 of 40");

  await gm.run("await game.combat.delete()");
  const gains = gm.titled("Gains from the fight");
  await expect(await gm.open("Kestrel", gains)).toContainText(/Raw gain 45.*multiplied by 2.*cap of 18/s);
  await expect(player.row("Kestrel", player.titled("Gains from the fight"))).toContainText("Ki rating +18");
  const ratings = () =>
    gm.run(
      `const { kiRating, magicRating } = actor("Kestrel").system; return kiRating.value + magicRating.value`,
    );
  await expect.poll(ratings).toBe(318);
  await undo(gains);
  await expect.poll(ratings).toBe(300);
});

test("a character sees nothing of AP powers or ratings until given one", async ({ gm, player, sit }) => {
  const sheet = await player.edit("Kestrel");
  await expect(sheet).not.toContainText(/\bAPs?\b|\bRatings?\b/);

  await gm.target("Kestrel");
  const form = await gm.tool("Award points");
  await form.locator("select").selectOption({ label: "Ki rating" });
  await form.locator("input[data-number]").fill("120");
  await gm.confirm();
  await expect(await player.sheet("Kestrel", "ratings")).toContainText("more than 12 breaks");
  await enter(sheet, "Enhanced Concentration", "1");
  await enter(sheet, "Eyesight (ft a move)", "20");
  await expect(sheet).toContainText(/more than 24 breaks.*held to 20 ft/s);
  await expect(sheet.locator(".os-tabs [data-tab=ap]")).toHaveCount(0);

  await expect(button(sheet, "Release Bolt")).toHaveCount(0);
  await button(sheet, "Charge Bolt").click();
  await expect(sheet).toContainText("1 of 3 rounds charged");
  await expect(button(sheet, "Release Bolt")).toBeVisible();
  await gm.run(`await api.harm(actor("Kestrel"), { amount: 25, lethal: false })`);
  await expect(sheet).toContainText("0 of 3 rounds charged");

  await gm.give("Kestrel", "Digging");
  await player.sheet("Kestrel", "ap");
  await gm.run(
    `await game.settings.set("open-sky", "apPowers", false); await game.settings.set("open-sky", "ratings", false)`,
  );
  const rejoined = await sit("Player1");
  await expect(await rejoined.edit("Kestrel")).not.toContainText(/\bAPs?\b|\bRatings?\b|Digging/);
  expect(await player.run(`return item("Kestrel", "Digging").system.aps`)).toBe(6);
});

test("the APs tab rolls, defends, pushes and recovers", async ({ gm, player }) => {
  await gm.give("Kestrel", "Damage Capacity", { aps: 10 });
  const sheet = await player.edit("Kestrel", "ap");
  await enter(sheet, "STR", "7");
  await enter(sheet, "BODY", "6");
  await enter(sheet, "AP hero points", "40");
  await field(sheet, "Offer Last Ditch Defense when hit").uncheck();
  await expect(sheet.locator(".os-measures")).toContainText(/1 hour.*1 mi.*25 tons.*1,024 cu ft.*512 KB/s);

  await button(sheet, "Roll an action: Physical").click();
  await enter(player.form, "OV", "30");
  await enter(player.form, "On EV", "8");
  await expect(player.form).toContainText("spend up to 7");
  await enter(player.form, "On EV", "2");
  await player.dice(d10s(6, 6, 1, 1));
  await player.confirm();
  await expect(player.card).toContainText(/Double 1s.*6\+6, 1\+1/s);

  await button(sheet, "Push").click();
  await player.dice(d10s(10, 3));
  await player.confirm();
  await expect(player.card).toContainText("STR is pushed to 10 APs");

  await button(sheet, "Defend").click();
  await field(player.form, "Dodge this round").check();
  await player.confirm();
  await expect(player.card).toContainText("Dodging");

  await gm.run(`await api.harm(actor("Kestrel"), { amount: 15 })`);
  await expect(sheet).toContainText("7 of 10 RAPs");
  await button(sheet, "Recover").click();
  await player.dice(d10s(5, 4));
  await player.confirm();
  await expect(sheet).toContainText("9 of 10 RAPs");
  await expect(field(sheet, "AP hero points")).toHaveValue(String(40 - 2 - 9 - 15));
  expect(await player.run("return api.actionTable({ av: 5, ov: 5, ev: 7, rv: 5, roll: 19 })")).toEqual({
    success: true,
    shifts: 3,
    raps: 7,
  });
});

test("Bestow gives another player's hero a power to use, and takes it back", async ({
  gm,
  player,
  psychic,
}) => {
  await gm.give("Mira", "Bestow", { aps: 8 });
  await gm.set("Mira", { "system.apPoints.value": 100 });
  await stand(gm, { "Raider 1": [10, 7] });
  await psychic.target("Kestrel");
  const form = await psychic.use("Mira", "Bestow");
  await expect(form).toContainText("20 AP hero points");
  await form.locator("[name=listed-0]").selectOption("Claws");
  await form.locator("[name=aps-0]").fill("6");
  await form.locator("[name=giftKind-1]").selectOption("attribute");
  await form.locator("[name=aps-1]").fill("5");
  await expect(form).toContainText("11 APs given out in all, and the limit is 8");
  await form.locator("[name=aps-1]").fill("2");
  await expect(form).toContainText("30 AP hero points");
  await psychic.confirm();

  await player.target("Raider 1");
  await player.quick("Kestrel", "Claws");
  await expect(await player.open("Raider 1", player.titled("Claws"))).toContainText(/AV \d/);
  await expect(player.titled("Claws")).not.toContainText(/OV|RV|Needs/);

  const sheet = await psychic.sheet("Mira", "ap");
  await button(sheet, "Retake Claws").click();
  await enter(psychic.form, "APs", "2");
  await psychic.confirm();
  await expect(
    (await player.sheet("Kestrel", "powers")).locator(".os-usable", { hasText: "Claws" }),
  ).toContainText("4 APs");
  const knowsClaws = (on: boolean) =>
    gm.run(`
      await game.settings.set("open-sky", "apPowers", ${on});
      actor("Kestrel").reset();
      return actor("Kestrel").system.stats.build.powers.some(({ name }) => name === "Claws");`);
  expect([await knowsClaws(false), await knowsClaws(true)]).toEqual([false, true]);
  await gm.skip("+1 hour");
  await expect(button(await player.sheet("Kestrel", "powers"), "Use Claws")).toHaveCount(0);
  await expect(field(sheet, "AP hero points")).toHaveValue(String(100 - 30 + 12 + 2));
});

test("crystal stands on the map, and Acuity is divided in its dialog", async ({ gm, player }) => {
  await gm.give("Kestrel", "Acuity", { aps: 8 });
  await gm.give("Kestrel", "Crystal Production");
  await enter(await player.use("Kestrel", "Acuity"), "X-Ray Vision", "5");
  await player.confirm();
  await expect(player.card).toContainText("Acuity: X-ray vision 300 ft");
  await expect(await player.sheet("Kestrel", "conditions")).toContainText(/Notice \+5.*X-ray vision 300 ft/s);

  await enter(await player.use("Kestrel", "Crystal Production"), "Spaces", "2");
  await button(player.form, "Use").click();
  await clickSpace(player, 3, 3);
  await clickSpace(player, 3, 4);
  await counts(gm, "Crystal wall", 2);
  await undo(gm.card);
  await counts(gm, "Crystal wall", 0);
});
