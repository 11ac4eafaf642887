import { button } from "./seat.ts";
import { expect, isV14, test } from "./table.ts";

test("Foundry's formulas read a character's numbers as they stand @both", async ({ gm }) => {
  await gm.run(`
    const system = {
      abilities: { dex: { score: 16 }, wis: { score: 14 }, con: { score: 12 } },
      skills: { stealth: { ranks: 4 } },
      ownSkills: [{ id: "own", name: "Basket weaving", ability: "dex", ranks: 2 }],
    };
    const pack = game.packs.get("open-sky.classes");
    const fast = (await pack.getDocuments()).find(({ name }) => name.startsWith("Fast")).toObject();
    fast.system.levels = 4;
    await Actor.create({ name: "Ada", type: "character", system, items: [fast] });`);
  const read = (paths: string) =>
    gm.run(`
      const data = game.actors.getName("Ada").items.contents[0].getRollData();
      return "${paths}".split(" ").map((path) => new Roll("@" + path, data).evaluateSync().total);`);
  // A Fast hero of level 4 has a d8, base attack +3, Will +1 and Defense +5.
  expect(await read("abilities.dex.score abilities.dex.mod saves.will.total skills.stealth.total")).toEqual([
    16, 3, 3, 7,
  ]);
  expect(await read("health.max defense initiative baseAttack level")).toEqual([27, 18, 3, 3, 4]);
  expect(await read("skills.basketWeaving.total heroPoints.value item.levels")).toEqual([5, 1, 4]);

  await gm.run(`await game.actors.getName("Ada").toggleStatusEffect("impaired")`);
  expect(await read("abilities.dex.mod saves.will.total skills.stealth.total")).toEqual([3, 1, 5]);

  if (!isV14()) return;
  await gm.run(`
    const changes = [{ key: "system.abilities.dex.score", type: "add", value: "@abilities.wis.mod" }];
    await game.actors.getName("Ada").createEmbeddedDocuments("ActiveEffect", [{ name: "Insight", system: { changes } }]);`);
  expect(await read("abilities.dex.score")).toEqual([18]);
});

test("another package's effects are listed, and can be opened, turned off and removed @both", async ({
  gm,
}) => {
  const speed = () => gm.run(`return actor("Raider 4").system.speed`);
  await gm.run(`
    const effect = (name, value) => [{ name, img: "icons/svg/wing.svg", changes: [{ key: "system.speed", mode: 2, value }] }];
    await actor("Raider 4").createEmbeddedDocuments("ActiveEffect", effect("<b>Haste</b>", "10"));
    await actor("Raider 4").items.contents[0].createEmbeddedDocuments("ActiveEffect", effect("Light", "5"));`);
  await gm.afflict("Raider 4", "impaired");
  const sheet = await gm.sheet("Raider 4", "conditions");
  const rows = sheet.locator(".os-effect");
  await expect(rows).toHaveText([/<b>Haste<\/b>/, /Light\s+From /]);
  await expect(sheet.locator(".os-tabs [data-tab=conditions]")).toContainText("3");
  expect(await speed()).toBe(45);

  await button(rows.first(), "Turn off").click();
  await expect(rows.first()).toContainText("Not in force");
  expect(await speed()).toBe(35);
  await button(sheet, "Remove Light").click();
  await gm.answer("Remove Light", "Yes");
  await expect(rows).toHaveCount(1);
  expect(await speed()).toBe(30);
  await button(sheet, "Open <b>Haste</b>").click();
  await expect(gm.page.locator(".reader")).toContainText("system.speed");
});

test("every id in the system's windows is a selector as it stands", async ({ gm }) => {
  const unfit = new Set<string>();
  const scan = async () => {
    const ids = await gm.page.locator(".open-sky [id]").evaluateAll((all) => all.map(({ id }) => id));
    expect(ids.length).toBeGreaterThan(0);
    for (const id of ids) if (!/^[a-z][\w-]*$/i.test(id)) unfit.add(id);
  };
  const scanTabs = async (selector: string) => {
    const sheet = gm.page.locator(selector);
    for (const tab of await sheet.locator(".os-tabs [data-tab]").all()) {
      await tab.click();
      await expect(
        sheet.locator(`.tab.active[data-tab=${await tab.getAttribute("data-tab")}] > *`).first(),
      ).toBeAttached();
      await scan();
    }
  };
  await gm.edit("Kestrel");
  await scanTabs(".os-actor");
  await gm.use("Kestrel", "Bolt");
  await expect(gm.form).toBeVisible();
  await scan();
  await gm.closeWindows();
  await gm.run(`await item("Kestrel", "Bolt").sheet.render({ force: true })`);
  await gm.page.getByRole("switch", { name: "Edit" }).click();
  await scanTabs(".os-sheet");
  await gm.run(`await api.partyView()`);
  await gm.tab("compendium");
  await gm.page.locator("#compendium .os-browse").click();
  await expect(gm.page.locator(".os-entry").first()).toBeVisible();
  await scan();
  expect([...unfit]).toEqual([]);
});
