import { expect, isV14, test } from "./table.ts";

test("has the types, UUIDs, sources and render options that systems rely on", async ({ join }) => {
  const { page, run } = await join("Gamemaster");

  await test.step("the base type, which the directory does not offer", async () => {
    expect(await run("return [Actor.TYPES, Item.TYPES]")).toEqual([
      ["base", "hero"],
      ["base", "gear"],
    ]);
    expect(await run(`return (await Actor.create({ name: "Plain", type: "base" })).system`)).toEqual({});
    await page.locator("#sidebar-tabs [data-tab=actors]").click();
    await page.locator("#actors [data-action=createEntry]").click();
    await expect(page.locator("#create-type option")).toHaveCount(1);
    await page.keyboard.press("Escape");
  });

  await test.step("documentsByType", async () => {
    expect(await run("return ada.actor.items.documentsByType")).toEqual({ base: [], gear: [] });
    expect(await run("return canvas.scene.tokens.documentsByType.base.length")).toBe(4);
    expect(await run("return game.journal.contents[0].pages.documentsByType.image")).toEqual([]);
  });

  await test.step("parseUuid", async () => {
    const parse = (uuid: string, collection: string) =>
      run(`const parsed = foundry.utils.parseUuid("${uuid}");
        return { ...parsed, collection: parsed.collection === ${collection} }`);
    expect(await parse("Actor.a.Item.b", "game.actors")).toEqual({
      ...{ uuid: "Actor.a.Item.b", collection: true, embedded: ["Item", "b"], type: "Item", id: "b" },
      ...{ documentType: "Actor", documentId: "a", primaryType: "Actor", primaryId: "a" },
    });
    expect(await parse("Compendium.fixture.gear.Item.c", `game.packs.get("fixture.gear")`)).toMatchObject({
      collection: true,
      documentId: "c",
      primaryId: undefined,
    });
  });

  await test.step("a saved update changes the source in place, on an unlinked token too", async () => {
    const held = await run(`
      const actors = [ada.actor, thug1.actor, thug2.actor], held = actors.map((actor) => actor._source.system.hp);
      await ada.actor.update({ "system.hp.value": 4 });
      await thug1.actor.update({ "system.hp.value": 5 });
      return held.map((hp) => hp.value)`);
    expect(held).toEqual([4, 5, 7]);
  });

  await test.step("renderContext", async () => {
    await run(`
      Hooks.on("renderHeroSheet", (app, element, context, options) => log.push(options.renderContext));
      globalThis.bo = await Actor.create({ name: "Bo", type: "hero" }, { renderSheet: true });`);
    await expect.poll(() => run("return log")).toEqual(["createActor"]);
    await run(`await bo.update({ name: "Bea" })`);
    await expect.poll(() => run("return log")).toEqual(["createActor", "updateActor"]);
  });
});

test("has the dice, statuses and effects that systems rely on", async ({ join }) => {
  const { run } = await join("Gamemaster");

  await test.step("an empty roll", async () => {
    expect(await run(`const roll = new Roll(""); return [roll.terms, roll.formula]`)).toEqual([[], ""]);
    await expect(run(`await new Roll("").evaluate()`)).rejects.toThrow("empty");
  });

  await test.step("a die's options and _evaluated, which is stored as evaluated", async () => {
    const die = await run(`
      const die = new foundry.dice.terms.Die({ faces: 8, options: { flavor: "fire", mine: 1 } });
      const before = die._evaluated, roll = await Roll.fromTerms([die]).evaluate();
      const [copy] = Roll.fromJSON(JSON.stringify(roll)).dice;
      return [before, die.toJSON().evaluated, copy._evaluated, "evaluated" in copy, copy.formula, copy.options.mine]`);
    expect(die).toEqual([false, true, true, false, "1d8[fire]", 1]);
  });

  await test.step("statuses by id, on v14 alone", async () => {
    expect(await run("return CONFIG.statusEffects.dazed === CONFIG.statusEffects[0]")).toBe(isV14());
    if (!isV14()) return;
    const statuses = await run(`
      const list = CONFIG.statusEffects, status = (id) => ({ id, name: id, img: "icons/svg/daze.svg" });
      list.prone = status("prone");
      list.push(status("deaf"));
      list.deaf = { ...status("deaf"), name: "Deafened" };
      delete list.dazed;
      await ada.actor.toggleStatusEffect("prone");
      return [Object.keys(list), list.map(({ name }) => name), "dazed" in list, [...ada.actor.statuses]]`);
    expect(statuses).toEqual([["prone", "deaf"], ["prone", "Deafened"], false, ["prone"]]);
    await expect(run("CONFIG.statusEffects.splice(0, 1)")).rejects.toThrow("corrupts");
  });

  await test.step("effects go through the field", async () => {
    const hp = await run(`
      ada.actor.system.schema.getField("hp.max")._applyChangeAdd = (value, delta) => value + 10 * delta;
      await ada.actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Odd", changes: [
        { key: "system.hp.max", mode: 2, value: "${isV14() ? "@speed - 1" : "2"}" },
        { key: "system.hp.value", mode: 2, value: "-15" }] }]);
      return ada.actor.system.hp`);
    expect(hp).toEqual({ max: 30, value: isV14() ? 0 : -5 });
  });
});

test("lets a GM hand a player an actor, and take it back", async ({ join }) => {
  const [gm, player] = await Promise.all([join("Gamemaster"), join("Player2")]);
  for (const { page } of [gm, player]) await page.locator("#sidebar-tabs [data-tab=actors]").click();
  const thug = player.page.locator("#actors .entry", { hasText: "Thug" });
  const field = gm.page.getByLabel("Player2", { exact: true });
  const open = () => gm.page.getByRole("button", { name: "Ownership of Thug" }).click();
  const save = () => gm.page.getByRole("button", { name: "Save" }).click();
  await expect(thug).toHaveCount(0);

  await open();
  await field.selectOption("Owner");
  await save();
  await expect(thug).toBeVisible();
  await expect(player.page.locator("[data-action=configureOwnership]")).toHaveCount(0);
  expect(
    await player.run(`await thug1.actor.update({ "system.speed": 5 }); return thug1.actor.system.speed`),
  ).toBe(5);

  await open();
  await expect(field).toHaveValue("3");
  await field.selectOption("As all players");
  await save();
  await expect(thug).toHaveCount(0);
  expect(await gm.run("return thug1.baseActor.ownership")).toEqual({ default: 0 });
});
