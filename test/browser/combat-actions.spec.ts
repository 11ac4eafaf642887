import { fightOn, idle } from "./campaign.ts";
import { button, SHIFT } from "./seat.ts";
import { stand, undo } from "./staging.ts";
import { expect, test } from "./table.ts";

test("an escape is undone, parting ends a grapple, and a delay moves the tracker", async ({ gm, player }) => {
  await gm.put("Kestrel", 5, 5);
  await gm.put("Raider 1", 6, 5);
  const combat = await fightOn(gm, "", "Kestrel", "Raider 1", "Raider 2");
  const tracker = () =>
    gm.run(
      `return game.combat.turns.map((one) => (one === game.combat.combatant ? "*" : "") + one.name).join()`,
    );
  await player.target("Raider 1");
  const sheet = await player.sheet("Kestrel");
  const action = (name: string) =>
    sheet.locator(".os-actions").getByRole("button", { name: new RegExp(`^${name}`) });

  await player.dice("19", 19);
  await gm.dice("", 2);
  await action("Grapple").click(SHIFT);
  await gm.is("Raider 1", "grappled");

  await gm.dice("20", 1);
  await gm.run(`await api.manoeuvre(token("Raider 1"), "escape")`);
  await player.is("Kestrel");
  await undo(gm.card);
  await player.is("Kestrel", "grappled");
  await gm.put("Raider 1", 9, 5);
  await player.is("Kestrel");

  await combat("nextRound()");
  await action("Delay").click();
  await expect.poll(tracker).toBe("Kestrel,*Raider 1,Raider 2");
  await combat("nextTurn()");
  await action("Act now").click(SHIFT);
  await expect.poll(tracker).toBe("Raider 1,*Kestrel,Raider 2");
  await idle(gm);
  await undo(gm.card);
  await expect.poll(tracker).toBe("Kestrel,Raider 1,*Raider 2");

  await sheet
    .locator("[data-hotbar=combatAction][data-id=totalDefense]")
    .dragTo(player.page.locator("#hotbar [data-slot='4']"));
  await expect
    .poll(() => player.run(`return game.macros.get(game.user.hotbar[4])?.name`))
    .toBe("Total defense");
  await player.run(`await game.macros.get(game.user.hotbar[4]).execute()`);
  await expect(player.card).toContainText("Defense until their next turn");
  await expect(button(player.card, "Undo")).toBeVisible();
});

test("the target of an overrun is asked on the card, and steps aside", async ({ gm }) => {
  await stand(gm, { Kestrel: [5, 2], "Raider 1": [6, 2] });
  await gm.target("Raider 1");
  const sheet = await gm.sheet("Kestrel", "powers");
  await sheet.locator("[data-hotbar=combatAction][data-id=overrun]").click(SHIFT);
  await expect(button(gm.card, "Block")).toBeVisible();
  await button(gm.card, "Step aside").click();
  await expect(gm.card).toContainText("Gets through");
  await expect.poll(() => gm.run(`return token("Kestrel")._source.x`)).toBe(700);
});

test("the panel dims what a condition forbids", async ({ gm, player }) => {
  const sheet = await player.sheet("Kestrel");
  const open = sheet.locator(".os-actions [data-action=combatAction]:not(.os-barred)");
  await expect(open.first()).toHaveText("Full attack");
  await gm.afflict("Kestrel", "dazed");
  await expect(open.first()).toHaveText("Attack a space");
  await gm.afflict("Kestrel", "stunned");
  await expect(open).toHaveCount(0);
});
