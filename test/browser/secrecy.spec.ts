import { button, enter, field, SHIFT, type Seat } from "./seat.ts";
import { clickSpace, direct } from "./staging.ts";
import { expect, RAIDERS, test } from "./table.ts";

const chatOf = (seat: Seat) => seat.page.locator("#chat").innerHTML();

/** Posts a public card and waits for it, so that whatever came before has been drawn too. */
async function catchUp(gm: Seat, ...seats: Seat[]) {
  await gm.page.locator("#roll-mode").selectOption({ label: "Public roll" });
  await gm.run(`await api.rollCheck(actor("Mira"), { skill: "swim" })`);
  for (const seat of seats) await expect(seat.card).toContainText("Swim");
}

test("private, blind and self rolls reach only their readers", async ({ gm, player, psychic }) => {
  const sheet = await player.sheet("Kestrel", "skills");
  await player.dice("", 13);
  await gm.dice("", 17);
  const rolls = { "Private GM roll": "stealth", "Blind GM roll": "pilot", "Self roll": "climb" };
  for (const [index, [label, skill]] of Object.entries(rolls).entries()) {
    await player.page.locator("#roll-mode").selectOption({ label });
    await sheet.locator(`[data-id=${skill}]`).click(SHIFT);
    await expect(player.cards).toHaveCount(index + 1);
  }
  await catchUp(gm, gm, player, psychic);

  await expect(player.cards).toContainText([
    "22 Stealth",
    "Only the GM sees the result.",
    "18 Climb",
    "Swim",
  ]);
  await expect(gm.cards).toContainText(["22 Stealth", "26 Pilot", "Swim"]);
  expect(await player.titled("Pilot").innerHTML()).not.toMatch(/26|17|d20/);
  expect(await chatOf(gm)).not.toContain("Climb");

  await gm.page.locator("#roll-mode").selectOption({ label: "Private GM roll" });
  await field(await gm.tool("Ask for a check"), "Mira").uncheck();
  await gm.confirm();
  await expect(button(player.row("Kestrel"), "Roll")).toBeVisible();
  await catchUp(gm);
  await expect(psychic.cards).toHaveCount(2);
  expect(await chatOf(psychic)).not.toMatch(/Stealth|Pilot|Climb|Notice|Kestrel/);
});

test("a hidden villain acts and is caught in an area, and no player's page names him", async ({
  gm,
  player,
}) => {
  await gm.give("Kestrel", "Blast", { ranks: 3 });
  await gm.give("Captain Vane", "Shock", { ranks: 5 });
  await gm.run(`await token("Captain Vane").update({ hidden: true, x: 200, y: 600 })`);
  await gm.dice("15 1 4/4");
  await gm.target("Kestrel");
  await gm.quick("Captain Vane", "Shock");
  await expect(player.card).toContainText("Something unseen");
  await player.is("Kestrel", "dazed");
  const sheet = await player.sheet("Kestrel", "conditions");
  await expect(sheet).toContainText("Cause: Something unseen.");
  const before = (await chatOf(player)) + (await sheet.locator(".os-mark").innerHTML());
  await player.dice("20");
  await button(await player.open("Kestrel"), "Reroll").click();
  await player.is("Kestrel");

  await player.dice("", 1);
  await gm.dice("", 1);
  await player.use("Kestrel", "Blast");
  await player.place("Raider 3");
  await expect(player.form.locator(".os-targets li")).toHaveText(RAIDERS);
  await player.confirm();
  await gm.has("Captain Vane", { health: 67 - 6 - 5 });
  await expect(gm.row("Captain Vane").getByLabel("Hidden from players")).toBeVisible();
  await expect(player.card.locator(".os-row-name")).toHaveText(RAIDERS);

  await gm.run(`await api.rollCheck(actor("Captain Vane"), { skill: "intimidate" })`);
  await gm.run(`await api.harm(actor("Captain Vane"), { amount: 1 })`);
  await gm.fight("Captain Vane");
  await gm.run(`await game.combat.combatant.update({ hidden: true, initiative: null })`);
  await gm.tab("combat");
  await button(gm.page.locator("#sidebar"), "Roll all").click();
  await expect(gm.card).toContainText("Initiative");
  await gm.tab("chat");
  await catchUp(gm, player);
  const page = before + (await chatOf(player));
  const id = await gm.run(`return token("Captain Vane").actorId`);
  expect(page).not.toMatch(new RegExp(`Vane|vane|${id}|Shock|shock|DC 15|Intimidate|Initiative`));
});

test("without Observer permission a player sees none of a target's numbers", async ({ gm, player }) => {
  await gm.run(`await api.usePower(item("Captain Vane", "Armor"), { targets: [] })`);
  await player.target("Captain Vane");
  const form = await player.use("Kestrel", "Bolt");
  await expect(form.locator(".os-targets")).toHaveText("Captain Vane");
  expect(await form.locator(".os-preview").innerHTML()).not.toMatch(/%|Defense/);
  await player.dice("18", 20);
  await gm.dice("2");
  await player.confirm();
  await expect(gm.row("Captain Vane")).toContainText("Armor −3 Health −21");
  const row = await player.open("Captain Vane");
  await expect(row).toContainText("Failed save Hurt");
  await expect(row).toContainText("Reflex Failure");
  expect(await row.innerHTML()).not.toMatch(/Defense|Armor|Health|Tough/);
  expect(await player.titled("Armor").innerHTML()).not.toContain("Health");

  await gm.set("Captain Vane", { "ownership.default": 2 });
  await expect.poll(() => player.run(`return actor("Captain Vane").permission`)).toBe(2);
  await expect(await player.use("Kestrel", "Bolt")).toContainText("% to hit");
});

test("names that hold markup stay text", async ({ gm }) => {
  const name = `<u class="x">A & "B"</u>`;
  const marked = gm.page.locator("u.x");
  const sheet = await gm.edit("Kestrel");
  await gm.run(`
    const name = ${JSON.stringify(name)};
    for (const held of ["Force Field", "Fast", "Knife"]) await item("Kestrel", held).update({ name });
    await actor("Kestrel").update({ "system.ownSkills": [{ id: "own", name }] });
    await token("Raider 4").update({ name });`);
  await enter(sheet, "Name", name);
  await expect(gm.page.locator(".os-actor .window-title")).toContainText(name);
  const window = gm.page.locator(".os-actor");

  await window.locator("[data-gauge=health] .os-derived").hover();
  await expect(gm.page.locator("#tooltip")).toContainText(name);
  await expect(marked).toHaveCount(0);
  await button(window, `Use ${name}`).first().click();
  await expect(gm.form.locator(".window-title")).toContainText(name);
  await gm.confirm();
  await expect(gm.card.locator(".os-card-head strong")).toHaveText(name);
  await button(window, `Remove ${name}`).first().click();
  await expect(gm.page.locator("dialog")).toContainText(`Remove ${name} from ${name}?`);
  await expect(marked).toHaveCount(0);
  await gm.answer("Remove", "No");

  await gm.run(`canvas.tokens.setTargets([token(${JSON.stringify(name)}).id])`);
  await button(window, `Use ${name}`).last().click(SHIFT);
  await expect(gm.page.locator("dialog")).toContainText(`${name} is out of reach`);
  await expect(marked).toHaveCount(0);
  await gm.answer("out of reach", "No");
  await gm.tool("Stress");
  await button(gm.form, "Confirm").click();
  await gm.told(`${name} does not have the Power Surge drawback`);
  await expect(marked).toHaveCount(0);

  await field(await gm.tool("Complex conditions"), "Name").fill(name);
  await field(gm.form, "Mute").check();
  await gm.confirm();
  const swatch = button(await gm.hud("Mira"), name);
  await swatch.hover();
  await expect(gm.page.locator("#tooltip")).toContainText(name);
  await expect(marked).toHaveCount(0);
});

test("a hidden villain's zone, running power and order show a player neither name nor picture", async ({
  gm,
  player,
}) => {
  await gm.run(`
    const area = { range: "100", shape: "circle", size: "5", duration: "10", effects: [{ kind: "zone" }] };
    const effects = [
      { kind: "trigger", on: "action", name: "Scratch", effects: [{ kind: "damage", amount: "1" }] },
      { kind: "control", control: "order", course: "flee", about: "user" },
    ];
    await actor("Captain Vane").createEmbeddedDocuments("Item", [
      { name: "Mire", type: "power", system: area },
      { name: "Curse", type: "power", img: "icons/svg/skull.svg", system: { range: "100", duration: "10", effects } },
    ]);
    await token("Captain Vane").update({ hidden: true });
    await api.usePower(item("Captain Vane", "Curse"), { targets: [token("Kestrel")] });`);
  await gm.quick("Captain Vane", "Mire");
  await clickSpace(gm, 8, 7);
  await expect
    .poll(() => player.run(`return canvas.scene.regions.map(({ name }) => name)`))
    .toEqual(["Something unseen"]);

  const sheet = await player.sheet("Kestrel", "conditions");
  await expect(sheet).toContainText("Something unseen");
  await expect(sheet).toContainText("someone");
  const marks = await sheet.innerHTML();
  await direct(player, "Kestrel", "Scratch");
  await player.has("Kestrel", { health: 37 });
  await catchUp(gm, player);
  expect(marks + (await sheet.innerHTML()) + (await chatOf(player))).not.toMatch(/Vane|Curse|Mire|skull/);
  await expect(await gm.sheet("Kestrel", "conditions")).toContainText("Curse (level I)");

  await gm.run(`await token("Captain Vane").update({ hidden: false })`);
  await expect
    .poll(() => player.run(`return canvas.scene.regions.map(({ name }) => name)`))
    .toEqual(["Mire"]);
});
