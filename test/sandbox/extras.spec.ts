import { expect, test } from "./table.ts";

test("runs a tour from the settings", async ({ join, errors }) => {
  const { page, run } = await join("Player1");
  await run(`
    class Walk extends foundry.nue.Tour {
      async _preStep() { ui.sidebar.changeTab(this.currentStep.id, "primary"); }
    }
    const steps = [
      { id: "actors", title: "WALK.First", content: "<b>One</b>", selector: "#actors", tooltipDirection: "LEFT" },
      { id: "items", title: "For the GM", content: "", restricted: true },
      { id: "chat", title: "Last", content: "Two" },
    ];
    const localization = { WALK: { First: "The cast" } };
    game.tours.register("fixture", "walk", new Walk({ title: "A walk", display: true, localization, steps }));`);
  await page.locator("#sidebar [data-tab=settings]").click();
  await page.getByRole("button", { name: "A walk" }).click();
  await expect(page.locator(".tour")).toHaveText("The castOneStep 1 of 2");
  await expect(page.locator("#actors")).toBeVisible();
  await page.getByLabel("Next step").click();
  await page.getByLabel("Finish the tour").click();
  await expect(page.locator(".tour, .tour-overlay")).toHaveCount(0);
  expect(await run(`return game.tours.get("fixture.walk").status`)).toBe("completed");

  await run(
    `await new foundry.nue.Tour({ namespace: "a", id: "b", steps: [{ selector: "#lost" }] }).start()`,
  );
  expect(errors.splice(0)).toEqual([expect.stringContaining('found nothing at "#lost"')]);
});

test("opens a journal at a heading", async ({ join }) => {
  const { page, run } = await join("Gamemaster");
  await run(`
    const filler = "<p>Words</p>".repeat(80);
    const pages = ["One", "Two"].map((name, sort) => ({ name, sort, text: { content: filler + "<h2>Long Falls</h2>" + filler } }));
    const entry = await JournalEntry.create({ name: "Book", pages });
    await ChatMessage.create({ content: "@UUID[" + entry.pages.getName("Two").uuid + "#long-falls]{Falls}" });`);
  await page.locator("#chat a.content-link").click();
  await expect(page.getByRole("heading", { name: "Long Falls" }).last()).toBeInViewport();
  await run(`
    const entry = game.journal.getName("Book");
    await entry.sheet.render({ force: true, pageId: entry.pages.getName("One").id, anchor: "long-falls" });`);
  await expect(page.getByRole("heading", { name: "Long Falls" }).first()).toBeInViewport();
});

test("exports an actor and imports it over another", async ({ join }) => {
  const { page, run } = await join("Gamemaster");
  await run(`
    await ada.actor.update({ "system.speed": 9 });
    await ada.actor.createEmbeddedDocuments("Item", [{ name: "Lamp", type: "gear" }]);
    await thug1.baseActor.setFlag("world", "stale", true);`);
  await page.locator("#sidebar [data-tab=actors]").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByLabel("Export Ada").click(),
  ]);
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByLabel("Replace Thug").click(),
  ]);
  await chooser.setFiles(await download.path());
  const read = `const { name, system, items, flags, hasPlayerOwner } = thug1.baseActor;
    return [name, system.speed, items.some(({ name }) => name === "Lamp"), flags, hasPlayerOwner]`;
  await expect.poll(() => run(read)).toEqual(["Ada", 9, true, {}, false]);
});

test("imports a scene from a compendium, inactive, and fires the sidebar's hooks", async ({ join }) => {
  const { page, run } = await join("Gamemaster");
  const imported = await run(`
    const scene = await game.scenes.importFromCompendium(game.packs.get("fixture.maps"), "cellar0000000000");
    await scene.view();
    return [scene.active, scene.navigation, scene._stats.compendiumSource];`);
  expect(imported).toEqual([false, false, "Compendium.fixture.maps.Scene.cellar0000000000"]);
  await expect(page.locator("#board [data-token-id]")).toHaveCount(1);

  await run(`
    Hooks.on("renderActorDirectory", (app, html) => html.querySelector(".directory-footer").append("+"));
    for (const name of ["A", "B"]) await Actor.create({ name, type: "hero" });`);
  await expect(page.locator("#actors .directory-footer")).toHaveText("++");
});

test("writes to a world's compendium only while it is unlocked", async ({ join }) => {
  const [gm, player] = [await join("Gamemaster"), await join("Player1")];
  const open = `const pack = game.packs.get("world.cast"), ghost = await pack.getDocument("ghost00000000000");`;
  expect(
    await gm.run(`${open}
      await ghost.update({ name: "Wraith", "system.speed": 9 });
      await ghost.updateEmbeddedDocuments("Item", [{ _id: "chain00000000000", "system.weight": 4 }]);
      await pack.configure({ locked: true });
      return [pack.metadata.packageType, await ghost.update({ name: "Shade" }).catch(String)];`),
  ).toEqual(["world", "Error: The compendium world.cast is locked"]);
  await expect.poll(() => player.run(`return game.packs.get("world.cast").locked`)).toBe(true);
  expect(
    await player.run(
      `${open} return [pack.index.contents[0].name, ghost.system.sprint, ghost.items.contents[0].system.weight, game.actors.size]`,
    ),
  ).toEqual(["Wraith", 18, 4, 2]);
});
