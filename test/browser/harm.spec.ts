import { button, field, type Seat } from "./seat.ts";
import { expect, test } from "./table.ts";

// A raider has 21 Health, 12 hit points, Defense 13 and Toughness +1. Kestrel attacks in melee at +4.

const OUT_COLD = ["unconscious", "stunned", "defenseless", "unaware"];

async function deal(gm: Seat, name: string, amount: number, lethal = true) {
  await gm.target(name);
  await field(await gm.tool("Deal damage"), "Amount").fill(String(amount));
  await field(gm.form, "Lethal").setChecked(lethal);
  await gm.confirm();
}

test("weapons are lethal, and bare hands only by the rules", async ({ gm, player }) => {
  await gm.put("Kestrel", 5, 7);
  await player.sheet("Kestrel");
  await expect.poll(() => player.space("Kestrel")).toEqual([5, 7]);
  await player.target("Raider 4");
  await player.dice("9 3/4");
  await expect(await player.use("Kestrel", "Knife")).toContainText("Attack +4");
  await player.confirm();
  await expect(gm.card).toContainText("4 Lethal damage Health −4");

  // A knife threatens on 19, and a confirmed critical hit goes past Health.
  await player.dice("19 9 4/4");
  await gm.dice("8");
  await player.quick("Kestrel", "Knife");
  await expect(gm.card).toContainText("9 Toughness DC 16 Fails by 7");
  await gm.has("Raider 4", { health: 17, hitPoints: 7 });
  await gm.is("Raider 4", "bruised", "injured", "stunned");

  await player.dice("", 10);
  await player.quick("Kestrel", "Unarmed strike");
  await expect(gm.card).toContainText("3 Nonlethal damage");
  await player.give("Kestrel", "Strike");
  await field(await player.use("Kestrel", "Unarmed strike"), "Lethal").check();
  await player.confirm();
  await expect(gm.card).toContainText("3 Lethal damage");
  await player.give("Kestrel", "Super-Strength");
  const sheet = await player.sheet("Kestrel", "powers");
  await expect(sheet.locator(".os-usable", { hasText: "Unarmed strike" })).toContainText("Lethal 1d3+1");
});

test("the three harm models", async ({ gm }) => {
  // 26 points leave 5 past Health: rank 1, so DC 16.
  await gm.dice("", 4);
  await deal(gm, "Raider 1", 26);
  await gm.has("Raider 1", { health: 0, hitPoints: 7 });
  await gm.is("Raider 1", "bruised", "wounded", "stunned");
  await deal(gm, "Raider 2", 26, false);
  await gm.has("Raider 2", { health: 0, hitPoints: 12 });
  await gm.is("Raider 2", "bruised", "staggered", "stunned");

  await gm.setting("harmModel", "points");
  await deal(gm, "Raider 3", 26, false);
  await gm.is("Raider 3", ...OUT_COLD);
  await expect(gm.card).not.toContainText("Toughness");

  // All 50 points call for the save: rank 10, so DC 25, failed by 20.
  await gm.setting("harmModel", "toughness");
  await deal(gm, "Raider 4", 50);
  await gm.has("Raider 4", { health: 21, hitPoints: 12 });
  await gm.is("Raider 4", "dead");
  await deal(gm, "Kestrel", 60);
  await button(gm.card, "Accept death").click();
  await gm.is("Kestrel", "dead");
  await button(gm.card, "Undo").click();
  await gm.is("Kestrel");
});

test("a Defenseless target is open to routine and finishing attacks", async ({ gm }) => {
  await gm.put("Raider 4", 10, 7);
  await gm.target("Raider 4");
  const form = await gm.use("Kestrel", "Knife");
  await expect(form).toContainText("60% to hit");
  await expect(field(form, "Attack")).toHaveCount(0);
  await gm.afflict("Raider 4", "bound");
  await field(form, "Attack").selectOption("Routine attack");
  await expect(form).toContainText("100% to hit");

  // Finishing adds 5 to the DC of 16, and three degrees of failure kill.
  await field(form, "Attack").selectOption("Finishing attack, to kill");
  await gm.dice("10 2/4 10");
  await gm.confirm();
  await expect(gm.row("Raider 4")).toContainText("9 Toughness DC 21 Fails by 12");
  await expect.poll(() => gm.statuses("Raider 4")).toContain("dead");
});
