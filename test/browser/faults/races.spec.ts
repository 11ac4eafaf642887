import { idle, use } from "../campaign.ts";
import { button, enter, field } from "../seat.ts";
import { aimedAt, stand } from "../staging.ts";
import { expect, test } from "../table.ts";

test("counters typed on a sheet or a bar add to what is under way @both", async ({ gm, player, sandbox }) => {
  await gm.set("Raider 1", { "system.health": { max: 200, value: 100 } });
  const sheet = await gm.sheet("Raider 1");
  sandbox.setLatency(100);
  await Promise.all([
    gm.run(`await api.harm(actor("Raider 1"), { amount: 16 })`),
    enter(sheet, "Health", "+20"),
    gm.run(`await actor("Raider 1").modifyTokenAttribute("health", 7, true, true)`),
  ]);
  await gm.has("Raider 1", { health: 111 });

  const own = await player.sheet("Kestrel");
  sandbox.setLatency(500);
  for (const typed of ["-3", "-4"]) {
    await field(own, "Health").fill(typed);
    await field(own, "Health").press("Enter");
  }
  await gm.has("Kestrel", { health: 31 });
});

test("a request that was given up does not land when the GM's tab wakes", async ({ gm, player }) => {
  await stand(gm, { "Raider 1": [9, 7] });
  // By the time that the GM reads it, the player's half minute has gone.
  await gm.run(`Object.defineProperty(game.time, "serverTime", { get: () => Date.now() + 31_000 })`);
  await expect(use(player, "Kestrel", "Bolt", ["Raider 1"])).rejects.toThrow("has not answered");
  await gm.has("Kestrel", { health: 38 });
  await expect(gm.cards).toHaveCount(0);
});

test("two users who set one condition, or add to one list, lose nothing and repeat nothing @both", async ({
  gm,
  player,
  sandbox,
}) => {
  const sheets = [await gm.edit("Kestrel", "skills"), await player.edit("Kestrel", "skills")];
  sandbox.setLatency(200);
  await Promise.all(
    [gm, player].map((seat) =>
      seat.run(`await actor("Kestrel").toggleStatusEffect("prone", { active: true })`),
    ),
  );
  await Promise.all(sheets.map((sheet) => sheet.locator("[data-action=addSkill]").first().click()));
  const held = `return [actor("Kestrel").effects.size, actor("Kestrel").system.ownSkills.length]`;
  await expect.poll(() => gm.run(held)).toEqual([1, 2]);
});

test("a player cannot aim at a foe who has been hidden, or learn how far off it is", async ({
  gm,
  player,
}) => {
  await player.target("Raider 2");
  await gm.run(`await token("Raider 2").update({ hidden: true })`);
  await expect.poll(() => player.run(`return token("Raider 2").hidden`)).toBe(true);
  await expect(use(player, "Kestrel", "Bolt", ["Raider 2"])).rejects.toThrow("You cannot see that target");
});

test("a GM is told of a grid whose unit is not known", async ({ gm }) => {
  await gm.run(`await game.scenes.active.update({ grid: { units: "leagues" } })`);
  await gm.told('measured in "leagues"');
  await idle(gm);
});

test("a window shows a change that lands after it has read the world and before it has opened", async ({
  gm,
}) => {
  // The change is made while the next window to open is being drawn.
  const duringOpening = (change: string) =>
    gm.run(`
      const { prototype } = foundry.applications.api.ApplicationV2;
      const { _preRender } = prototype;
      prototype._preRender = async function (context, options) {
        if (!options.isFirstRender) return;
        prototype._preRender = _preRender;
        ${change};
      };`);
  const hurt = (health: number) =>
    duringOpening(`await actor("Kestrel").update({ "system.health.value": ${health} })`);

  await hurt(30);
  await expect(field(await gm.sheet("Kestrel"), "Health")).toHaveValue("30");

  await gm.target("Raider 1");
  const sheet = await gm.sheet("Kestrel", "powers");
  await duringOpening(`canvas.tokens.setTargets([token("Raider 2").id])`);
  await button(sheet, "Use Bolt").click();
  await expect(aimedAt(gm)).toHaveText("Raider 2");

  await gm.closeWindows();
  await hurt(20);
  await gm.tab("actors");
  await button(gm.page.locator("#sidebar"), "The party").click();
  await expect(gm.page.locator(".os-party [data-gauge=health]").first()).toHaveText("20 / 38");
});
