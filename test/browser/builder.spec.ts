import { readFileSync } from "node:fs";
import axe from "axe-core";
import { addEffect, create, editMode, piece, unfold, workings } from "./building.ts";
import { button, enter, field, SHIFT } from "./seat.ts";
import { powerSheet, regions, stand } from "./staging.ts";
import { expect, test } from "./table.ts";

test("a power is built with the forms alone, given to a new character and used", async ({ gm }) => {
  const sheet = await create(gm, "Item", "Cinder Fan", "Power");
  const row = (name: string) => sheet.getByRole("row", { name }).getByRole("cell");
  await expect(sheet).toContainText("No effects yet");

  await field(sheet, "Energy cost").pressSequentially("2 * lev");
  await expect(sheet.getByRole("option", { name: "level The level of this use" })).toBeVisible();
  await gm.page.keyboard.press("ArrowDown");
  await gm.page.keyboard.press("Enter");
  await expect(field(sheet, "Energy cost")).toHaveValue("2 * level");
  await expect(row("Cost")).toHaveText(["2 Health", "4 Health", "6 Health", "8 Health"]);
  await enter(sheet, "Duration (rounds)", "3");
  await field(sheet, "Area").selectOption("Cone");
  await enter(sheet, "Radius or length (ft)", "15 + 5 * level");
  await field(sheet, "Save").selectOption("Reflex");

  const burn = await addEffect(sheet, "Damage");
  await expect(field(burn, "Amount")).toBeFocused();
  await enter(burn, "Damage type", "fire");
  await enter(burn, "Amount", "(level + 1 + 2 * whiteHot)d6");
  await expect(burn).toContainText('unknown name "whitehot"');
  const slow = await addEffect(await addEffect(sheet, "Zone"), "Modifier");
  await field(slow, "Changes").selectOption("Speed Rank");
  await enter(slow, "Amount", "-1");
  await button(sheet, "Add an evolution").click();
  await gm.page.keyboard.type("White Hot\t");
  await expect(burn).not.toContainText("unknown name");
  await expect(row("Damage")).toHaveText(["2d6", "3d6", "4d6", "5d6"]);
  await button(sheet, "All evolutions").click();
  await expect(row("Damage")).toHaveText(["2d6", "3d6", "4d6", "7d6"]);
  await button(sheet, "Fold all").click();
  await expect(piece(sheet, "Zone")).toHaveText("Zone The ground Effects Modifier");

  const hero = await create(gm, "Actor", "Wren", "Character");
  await gm.tab("items");
  await gm.page
    .locator("#sidebar .directory-item", { hasText: "Cinder Fan" })
    .dragTo(hero.locator(".os-tabs"));
  await expect.poll(() => gm.run(`return game.actors.getName("Wren").items.size`)).toBe(1);
  await gm.run(`
    const wren = game.actors.getName("Wren");
    await wren.update({ "system.abilities.con.score": 30, "system.health.value": 10 });
    const made = await wren.getTokenDocument({ x: 100, y: 1100 });
    await game.scenes.active.createEmbeddedDocuments("Token", [made.toObject()]);`);
  await gm.meet("Wren");
  await stand(gm, { "Raider 1": [4, 11] });
  await gm.tab("chat");
  await gm.closeWindows();
  const learned = await powerSheet(gm, "Wren", "Cinder Fan", "summary");
  await editMode(learned);
  await enter(learned, "Ranks", "10");
  await learned.locator(".os-tabs [data-tab=learning]").click();
  await learned.getByRole("checkbox", { name: "White Hot" }).check();
  await expect.poll(() => gm.run(`return api.powerStats(item("Wren", "Cinder Fan")).damage`)).toBe("7d6");
  await gm.closeWindows();

  // Every die shows 1, so the save fails and 7d6 deals 7.
  const [health, speed] = [await gm.health("Raider 1"), () => gm.sheet("Raider 1")];
  await gm.dice("", 1);
  await button(await gm.sheet("Wren", "powers"), "Use Cinder Fan").click(SHIFT);
  await gm.place("Raider 1");
  await gm.has("Raider 1", { health: Number(health) - 7 });
  await gm.has("Wren", { health: 2 });
  await expect(regions(gm)).toHaveCount(1);
  await expect(await speed()).toContainText("15 ft");
  await gm.drag("Raider 1", 0, -3);
  await expect(await speed()).toContainText("30 ft");
});

test("a mistake is shown in place, is not saved, and outlasts other users and a reload", async ({
  gm,
  player,
}) => {
  const stored = (path: string) => gm.run(`return item("Kestrel", "Bolt").system.${path}`);
  const sheet = await workings(await powerSheet(player, "Kestrel", "Bolt", "summary"));
  await enter(await unfold(sheet, "Cost and time"), "Energy cost", "2 * levle");
  await expect(field(sheet, "Energy cost")).toHaveAccessibleDescription(/unknown name "levle"/);

  // Another user puts an effect ahead of the one that is being typed in.
  const amount = field(await unfold(sheet, "Damage"), "Amount");
  await amount.fill("(level)8");
  await player.page.keyboard.press("ArrowLeft");
  await gm.run(`
    const bolt = item("Kestrel", "Bolt");
    await bolt.update({ "system.effects": [{ kind: "tell", text: "<b>Zap</b>" }, ...bolt.system.effects] });`);
  await expect(piece(sheet, "Tell").first()).toContainText("<b>Zap</b>");
  await player.page.keyboard.type("d\n");
  await expect.poll(() => stored("effects[1].amount")).toBe("(level)d8");
  expect(await stored("energy")).toBe("2 * level");

  await player.closeWindows();
  await player.told("Bolt has changes with mistakes");
  await player.page.reload();
  await player.page.waitForFunction("game.ready");
  await workings(await powerSheet(player, "Kestrel", "Bolt", "summary"));
  await button(sheet, "Fold all").click();
  await button(sheet, "1 mistake").click();
  await expect(field(sheet, "Energy cost")).toBeFocused();
  await expect(field(sheet, "Energy cost")).toHaveValue("2 * levle");
  await button(sheet, "Discard").click();
  await expect(field(sheet, "Energy cost")).toHaveValue("2 * level");

  const kinds = () => stored(`effects.map(({ kind }) => kind).filter((kind) => kind !== "patch").join()`);
  const before = String(await kinds()).replace("tell,damage", "");
  await button(sheet, "Move Tell down").first().press("Enter");
  await expect.poll(kinds).toBe(`damage,tell${before}`);
  await expect(button(sheet, "Move Tell down").first()).toBeFocused();
  await button(sheet, "Duplicate Tell").first().click();
  await button(sheet, "Remove Damage").first().click();
  await expect.poll(kinds).toBe(`tell,tell${before}`);
  await player.page.keyboard.press("Enter");
  await expect.poll(kinds).toBe(`damage,tell,tell${before}`);
});

test("a compendium power is read and copied, and weapons and devices use the same builder", async ({
  gm,
}) => {
  await (await gm.packEntry("powers", "Entanglement")).click();
  const sheet = gm.page.locator(".os-item");
  await sheet.locator(".os-tabs [data-tab=workings]").click();
  await button(sheet, "Unfold all").click();
  await expect(sheet.locator(".os-builder")).toContainText("14 + 2 * level");
  await expect(sheet.locator(".os-builder :is(input, select, [data-do=remove])")).toHaveCount(0);
  await button(sheet, "Copy Condition").click();
  await button(sheet, "Make my own").click();
  await expect(button(sheet, "Undo")).toBeVisible();
  expect(await gm.run(`return game.items.getName("Entanglement").system.dc`)).toBe("14 + 2 * level");

  await workings(await create(gm, "Item", "Bolas", "Weapon"));
  await gm.run(`Hooks.once("preUpdateItem", () => false)`);
  await enter(sheet, "Damage", "1d4");
  await expect(field(sheet, "Damage")).toHaveAccessibleDescription(/could not be saved/);
  await button(sheet, "Paste Condition").click();
  await button(piece(sheet, "Condition"), "Clear Ends with the power").click();
  await expect(button(piece(sheet, "Condition"), "Add a field")).toBeFocused();
  await gm.page.keyboard.press("Enter");
  await button(sheet, "Only when").click();
  await gm.page.keyboard.type("critical\n");
  await expect
    .poll(() => gm.run(`return game.items.getName("Bolas").toObject().system`))
    .toMatchObject({ damage: "1d4", effects: [{ condition: "immobile", when: "critical" }] });

  await workings(await create(gm, "Item", "Gizmo", "Device"));
  await button(sheet, "Add a power").click();
  await gm.page.keyboard.type("Spark\t");
  await enter(await addEffect(piece(sheet, "Spark"), "Damage"), "Amount", "(level)d4");
  await expect(sheet.getByRole("row", { name: "Damage" })).toHaveText("Damage1d42d43d44d4");
  await sheet.locator(".os-tabs [data-tab=summary]").click();
  await expect(sheet.locator(".os-carried")).toContainText("Damage 1d4");
  await button(sheet, "Browse powers").click();
  await button(gm.page.locator(".os-browser"), "Add Blast to Gizmo").click();
  await expect(sheet.locator(".os-carried b", { hasText: "Blast" })).toHaveCount(1);
});

test("an AP power is priced as it is built, and a transformation is made with the same forms", async ({
  gm,
}) => {
  await gm.give("Kestrel", "Blunting");
  await gm.set("Kestrel", { "system.attributes.body": 10 });
  await gm.run(`await item("Kestrel", "Blunting").sheet.render({ force: true })`);
  const sheet = gm.page.locator(".os-item");
  const price = sheet.locator(".os-ap-price > p > b");
  await editMode(sheet);
  // The chart asks 48 for 10 APs at Factor Cost 3, and 16 for each step of Factor Cost.
  await enter(sheet, "APs", "10");
  await expect(price).toHaveText(["10", "48", "58 AP hero points"]);
  await field(sheet, "Linked to BODY").check();
  await expect(price).toHaveText(["10", "16", "26 AP hero points"]);
  await field(sheet, "Linked to BODY").uncheck();
  await expect(price.last()).toHaveText("58 AP hero points");
  await expect(sheet.locator(".os-evolution")).toContainText("Factor Cost −1");
  await field(sheet, "Cannot Blunt Energy Attacks").check();
  await expect(price).toHaveText(["10", "32", "42 AP hero points"]);

  await workings(sheet);
  await button(sheet, "Add a bonus or limitation").click();
  await gm.page.keyboard.type("Covers Others\t");
  await enter(sheet, "Change to Factor Cost", "2");
  await enter(sheet, "Change to Base Cost", "aps / 2");
  await sheet.locator(".os-tabs [data-tab=summary]").click();
  await sheet.getByRole("checkbox", { name: "Covers Others" }).check();
  await expect(price).toHaveText(["15", "64", "79 AP hero points"]);

  // This fails only at 20 APs, and the sheet still opens.
  await gm.closeWindows();
  await gm.run(`
    const { sheet } = await Item.implementation.create(
      { name: "Odd", type: "apPower", system: { aps: 20, description: "<p>Odd.</p>", baseCost: "100 / (aps - 20)" } });
    await sheet.render({ force: true });`);
  await expect(sheet).toContainText("divides by zero");

  await create(gm, "Item", "Storm Shape", "Transformation");
  await field(sheet, "Multiplies").selectOption("magic");
  await enter(sheet, "Multiplier", "1.5");
  await enter(await addEffect(sheet, "Modifier"), "Amount", "2");
  await expect(sheet.getByRole("row", { name: "Multiplies" })).toContainText("×1.5");
  await expect
    .poll(() => gm.run(`return game.items.getName("Storm Shape").toObject().system`))
    .toMatchObject({ multiplies: "magic", multiplier: "1.5", effects: [{ kind: "modifier", amount: "2" }] });
});

const packs = JSON.parse(readFileSync("system.json", "utf8")).packs.filter(({ type }) => type === "Item");

for (const { name } of packs)
  test(`opening and saving every item of the ${name} pack changes nothing`, async ({ gm }) => {
    test.setTimeout(600_000);
    const { count, fields, faults } = (await gm.run(`
      // The page is still laid out and takes the focus, but thousands of frames are not painted.
      document.body.style.opacity = 0;
      const until = async (holds) => { while (!holds()) await new Promise((next) => setTimeout(next)); };
      const inKeyOrder = (_, value) =>
        value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b))) : value;
      const documents = await game.packs.get("open-sky.${name}").getDocuments();
      const [faults, stored] = [[], new Set()];
      let fields = 0;
      for (const original of documents) {
        const item = await Item.implementation.create(original.toObject());
        const read = () => JSON.stringify([item.name, item.img, item.toObject().system], inKeyOrder);
        const [before, sheet] = [read(), await item.sheet.render({ force: true })];
        const find = (selector) => sheet.element.querySelector(selector);
        // Each control hands back what it shows, as if the user had typed that.
        const fire = (selector) => {
          for (const control of sheet.element.querySelectorAll(selector)) {
            control.dispatchEvent(new Event("input", { bubbles: true }));
            fields += 1;
          }
        };
        const press = async (selector) => {
          find(selector)?.click();
          await sheet.render({ parts: [] });
        };
        await press("[data-action=mode][aria-checked=false]");
        await sheet.submit();
        await press("[data-action=tab][data-tab=workings]");
        if (find(".os-builder")) {
          // Adding a piece and removing it stores a list whole. The editor's own tests do that for every item.
          for (const { id, dataset } of sheet.element.querySelectorAll(".os-pieces")) {
            const [list, sort] = ["#" + id, item.type + " " + dataset.list];
            if (stored.has(sort)) continue;
            stored.add(sort);
            const was = read();
            find(list + " > .os-buttons > button").click();
            await Promise.resolve();
            find(list + " > .os-menu > button")?.click();
            await until(() => read() !== was);
            [...sheet.element.querySelectorAll(list + " > .os-piece > * > * > [data-do=remove]")].at(-1).click();
            const added = read();
            await until(() => read() !== added);
          }
          while (find("[data-do=fold][aria-expanded=false]")) {
            find("[data-do=foldAll]").click();
            await Promise.resolve();
          }
          fire("select[data-field], input[type=checkbox][data-field]");
          fire("input[type=text][data-field], textarea[data-field]");
          await Promise.resolve();
          if (find(".os-mistake")) faults.push(item.name + ": " + find(".os-mistake").textContent);
        }
        await sheet.close();
        // The server answers in order, so this is back after any write of the builder's.
        await new Promise((next) => setTimeout(next));
        await item.update({ sort: item.sort + 1 });
        if (read() !== before) faults.push(item.name);
        await item.delete();
      }
      return { count: documents.length, fields, faults };`)) as {
      count: number;
      fields: number;
      faults: string[];
    };
    expect(faults).toEqual([]);
    expect(count).toBeGreaterThan(0);
    if (name === "powers") expect(fields).toBeGreaterThan(20 * count);
  });

for (const colorScheme of ["light", "dark"] as const)
  test(`axe finds no serious fault in the builder or the browser, in the ${colorScheme} theme`, async ({
    gm,
  }) => {
    await gm.page.emulateMedia({ colorScheme });
    await gm.page.reload();
    await gm.page.waitForFunction("game.ready");
    await gm.page.evaluate(axe.source);
    const scan = async (app: string) => {
      const { violations } = (await gm.page.evaluate(
        `axe.run("${app} .window-content", { resultTypes: ["violations"] })`,
      )) as axe.AxeResults;
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    };
    const sheet = await powerSheet(gm, "Kestrel", "Bolt", "learning");
    await expect(sheet).toContainText("Skill points");
    await scan(".os-item");
    await workings(sheet);
    await button(sheet, "Unfold all").click();
    await button(sheet, "Add an effect").first().click();
    await field(sheet, "Energy cost").fill("2 * ra");
    await gm.page.keyboard.press("ArrowDown");
    await expect(sheet.getByRole("listbox")).toBeVisible();
    await scan(".os-item");
    await gm.page.keyboard.press("Enter");
    await gm.closeWindows();
    await gm.tab("items");
    await button(gm.page.locator("#sidebar"), "Browse powers and gear").click();
    await expect(gm.page.locator(".os-entry-bar").first()).toBeVisible();
    await scan(".os-browser");
  });
