import { button, field } from "./seat.ts";
import { expect, test } from "./table.ts";

test("like tokens are numbered, and a row lights its token and adds up", async ({ gm }) => {
  const names = await gm.run(`
    const pack = game.packs.get("open-sky.actors");
    const rat = await game.actors.importFromCompendium(pack, pack.index.getName("Wharf Rat")._id);
    const at = async (x) => (await rat.getTokenDocument({ x: x * 100, y: 100 })).toObject();
    const place = async (...xs) =>
      game.scenes.active.createEmbeddedDocuments("Token", await Promise.all(xs.map(at)));
    return [...(await place(2)), ...(await place(3, 4))].map(({ name }) => name);`);
  expect(names).toEqual(["Wharf Rat", "Wharf Rat 2", "Wharf Rat 3"]);

  // A rat has 7 Health and 8 hit points. Failing Toughness by 15 knocks it out a second way.
  await gm.dice("2");
  await gm.run(`await api.harm(token("Wharf Rat 2"), { amount: 20 })`);
  const row = await gm.open("Wharf Rat 2");
  await expect(row.locator(".os-chip", { hasText: "Unconscious" })).toHaveText(["Unconscious"]);
  await expect(row.locator("[data-kind=harm]")).toContainText(/Health\s*−7.*−8.*Left over\s*−5/s);
  const lit = () => gm.run("return canvas.tokens.hover?.name");
  await row.hover();
  await expect.poll(lit).toBe("Wharf Rat 2");
  await gm.card.locator(".os-card-head").hover();
  await expect.poll(lit).toBeUndefined();
});

test("a fight leaves out the dead, a death check shows its result, and undo goes back card by card", async ({
  gm,
}) => {
  await gm.run(`for (const amount of [1, 2]) await api.harm(token("Raider 2"), { amount })`);
  const hurt = Number(await gm.health("Raider 2"));
  await gm.run("await api.undoLast(); await api.undoLast(); await api.undoLast()");
  await gm.has("Raider 2", { health: hurt + 3 });
  await gm.told("There is no card left to undo.");

  await gm.afflict("Raider 1", "dead");
  await gm.afflict("Raider 2", "critical");
  await gm.dice("");
  await gm.run("await api.startFight()");
  expect(await gm.run("return game.combat.combatants.map(({ name }) => name)")).not.toContain("Raider 1");
  await gm.run("await game.combat.nextRound(); await game.combat.nextRound()");
  await expect(gm.row("Raider 2").locator("summary")).toContainText("Fortitude against dying: failed");
});

test("a power's book opens its own rule, and Fast Task is offered only where it helps", async ({ gm }) => {
  await gm.give("Mira", "Flight", { ranks: 4 });
  await gm.run(`await api.usePower(item("Mira", "Flight"), { targets: [] })`);
  // A long word stays whole beside the Undone tag.
  await button(gm.card, "Undo").click();
  await expect(gm.card).toHaveClass(/os-undone/);
  const lines = await gm.card.locator(".os-card-head strong").evaluate((title) => {
    title.textContent = "Transmogrification";
    const range = document.createRange();
    range.selectNodeContents(title);
    return range.getClientRects().length;
  });
  expect(lines).toBe(1);
  await gm.card.locator(".os-rule").click();
  await expect(gm.page.getByRole("heading", { name: "Flight", exact: true })).toBeInViewport();

  await expect(field(await gm.check("Mira", "climb"), "Fast Task")).toBeVisible();
  await gm.closeWindows();
  await expect(field(await gm.check("Mira", "notice"), "Calculated Risk")).toBeVisible();
  await expect(field(gm.form, "Fast Task")).toHaveCount(0);
});

test("editing a complex condition changes its bearers", async ({ gm }) => {
  await gm.run(`
    const sick = { id: "sick", name: "Sick", parts: ["impaired"], limitation: "none", tier: 1 };
    await game.settings.set("open-sky", "complexConditions", [sick]);`);
  await button(await gm.hud("Raider 1"), "Sick").click();
  await gm.is("Raider 1", "sick", "impaired");
  const form = await gm.tool("Complex");
  await field(form, "Condition").selectOption("sick");
  await field(form, "Impaired").uncheck();
  await field(form, "Weakened").check();
  await field(form, "Weakened takes a rank from").selectOption("dex");
  await gm.confirm();
  await gm.is("Raider 1", "sick", "weakened");
});

test("the GM's surge card goes quiet when the surge is taken back", async ({ gm, psychic }) => {
  await gm.set("Mira", { "system.traits.surges": true, "system.heroPoints.value": 1 });
  await gm.dice("1 20");
  await gm.target("Mira");
  await gm.tool("Stress");
  await gm.confirm();
  const [stress, call] = [gm.cards.first(), gm.cards.nth(1)];
  await expect(call.locator("[data-os=rollSurge]")).toBeVisible();
  const pills = (await psychic.sheet("Mira")).locator(".os-pill");
  await expect(pills).toHaveCount(5);
  await expect(pills.locator("[data-action=endMark]")).toHaveCount(0);
  await (await gm.open("Mira", stress)).locator("[data-os=choose][data-name$=surge]").click();
  await expect(call).toContainText("This surge is over");
  await expect(call.getByRole("button")).toHaveCount(0);
  await expect(stress.locator("[data-name$=decline]")).toHaveCount(0);
});
