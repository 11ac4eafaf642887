import axe from "axe-core";
import { button, field, type Seat } from "./seat.ts";
import { expect, test } from "./table.ts";

/** Axe's serious and critical findings inside the system's own markup. */
async function faults({ page }: Seat, within: string) {
  await expect(page.locator(within).first()).toBeVisible();
  const { violations } = (await page.evaluate(
    `axe.run(${JSON.stringify(within)}, { resultTypes: ["violations"] })`,
  )) as axe.AxeResults;
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

for (const colorScheme of ["light", "dark"] as const)
  test(`axe finds no serious fault in the ${colorScheme} theme`, async ({ gm, sit }) => {
    test.slow();
    await gm.page.emulateMedia({ colorScheme });
    await gm.page.reload();
    await gm.page.waitForFunction("game.ready");
    await expect(gm.page.locator("body")).toHaveClass(new RegExp(`theme-${colorScheme}`));
    await gm.page.evaluate(axe.source);
    const found: string[] = [];
    const scan = async (within: string) => found.push(...(await faults(gm, within)));

    await gm.dice("");
    await gm.run(`
      await api.usePower(item("Mira", "Ability Boost"), { targets: [] });
      await api.undo(await api.usePower(item("Kestrel", "Bolt"), { targets: [token("Raider 3")] }));
      await api.usePower(item("Kestrel", "Bolt"), { targets: [token("Raider 4")] });
      await api.harm(actor("Kestrel"), { amount: 200 });
      await actor("Mira").update({ "system.ownSkills": [{ id: "own", name: "Airships" }] });`);
    await gm.afflict("Mira", "bruised");
    await gm.open("Raider 4", gm.titled("Bolt"));
    await scan(".os-card");

    await gm.target("Raider 4");
    await gm.give("Mira", "Sunlance");
    await gm.set("Mira", { "system.skills.notice.ranks": 30, "system.traits.datamind": true });
    for (const [mode, name, tabs] of [
      ["sheet", "Captain Vane", ["powers", "gear"]],
      ["sheet", "Mira", ["skills", "feats", "gear", "conditions", "details", "build", "powers"]],
      ["edit", "Mira", ["skills", "powers"]],
    ] as const)
      for (const tab of tabs) {
        await expect((await gm[mode](name, tab)).locator(`[role=tabpanel][data-tab=${tab}]`)).toBeVisible();
        await scan(".os-actor .window-content");
      }
    await (await gm.use("Mira", "Shock")).getByText("Effort", { exact: true }).click();
    await field(gm.form, "Fatigue").selectOption("Fatigued");
    await scan(".os-form .window-content");
    await button(gm.form, "Close window").click();
    await field(await gm.check("Mira", "stealth"), "DC").fill("15");
    await scan(".os-form .window-content");
    await button(gm.form, "Close window").click();

    await button(await gm.sheet("Mira", "powers"), "Open Ability Boost").click();
    await scan(".os-item .window-content");
    await gm.page.locator(".os-item .os-tabs [data-tab=workings]").click();
    await scan(".os-item .window-content");
    await gm.tool("Complex conditions");
    await scan(".os-form .window-content, .os-tools .window-content");
    await gm.tool("The party");
    await scan(".os-party .window-content");
    await gm.closeWindows();
    await gm.run(
      `await Actor.implementation.create({ name: "Wren", type: "character" }, { renderSheet: true })`,
    );
    await scan(".os-actor .window-content");
    await gm.hud("Mira");
    await scan(".os-hud .os-palette");

    await gm.closeWindows();
    await gm.give("Mira", "Datalink", { ranks: 3 });
    await button(await gm.sheet("Mira", "gear"), "Hack a Datamind").click();
    await scan(".os-form .window-content");

    for (const item of ["Claws", "Bestow", "Damage Capacity", "Ki Flare"]) await gm.give("Mira", item);
    await gm.set("Mira", { "system.apPoints.value": 20, "system.kiRating.value": 100 });
    await gm.put("Raider 4", 13, 8);
    await gm.target("Raider 4");
    for (const mode of ["sheet", "edit"] as const)
      for (const tab of ["ap", "ratings"]) {
        await expect((await gm[mode]("Mira", tab)).locator(`[role=tabpanel][data-tab=${tab}]`)).toBeVisible();
        await scan(".os-actor .window-content");
      }
    for (const power of ["Bestow", "Claws"]) {
      await gm.use("Mira", power);
      await scan(".os-form .window-content");
      await button(gm.form, "Close window").click();
    }
    await gm.run(`
      await api.usePower(item("Mira", "Claws"), { targets: [token("Raider 4")], overrule: true });
      await api.harm(actor("Mira"), { amount: 10 });`);
    await gm.open("Raider 4", gm.titled("Claws"));
    await scan(".os-card");

    await gm.set("Captain Vane", { "ownership.default": 1 });
    const player = await sit("Player1");
    await player.page.emulateMedia({ colorScheme });
    await player.page.reload();
    await player.page.waitForFunction("game.ready");
    await player.page.evaluate(axe.source);
    await player.run(`await actor("Captain Vane").sheet.render({ force: true })`);
    found.push(...(await faults(player, ".os-actor .window-content:has(.os-limited)")));
    expect(found).toEqual([]);
  });
