import { button, field } from "./seat.ts";
import { undo } from "./staging.ts";
import { expect, test } from "./table.ts";

test("the GM watches the party live, and acts on those who are ticked", async ({ gm, player }) => {
  for (const seat of [gm, player]) await seat.tab("actors");
  await button(gm.page.locator("#sidebar"), "The party").click();
  await expect(button(player.page.locator("#sidebar"), "The party")).toHaveCount(0);
  await gm.tab("chat");
  const party = gm.page.locator(".os-party");
  const hero = (name: string) => party.locator("tbody", { hasText: name });
  const health = (name: string) => hero(name).locator("[data-gauge=health]");
  const points = party.locator("[data-counter=heroPoints]");
  await expect(party.locator(".os-member b")).toHaveText(["Kestrel", "Mira"]);
  await expect(hero("Mira").locator("[data-counter=surgePoints]")).toHaveText("0");

  await player.set("Kestrel", { "system.health.value": 30 });
  await expect(health("Kestrel")).toHaveText("30 / 38");
  await gm.run(`await api.usePower(item("Mira", "Ability Boost"), { targets: [] })`);
  await gm.afflict("Kestrel", "prone");
  await expect(party.locator(".os-pill")).toHaveText(["Prone", "Ability Boost"]);

  await button(party, "Award points").click();
  await gm.confirm();
  await expect(points).toHaveText(["2", "3"]);
  await undo(gm.titled("Award"));
  await expect(points).toHaveText(["1", "2"]);

  await field(party, "Mira").uncheck();
  await button(party, "Deal damage").click();
  await field(gm.form, "Amount").fill("7");
  await gm.confirm();
  await expect(party.locator("[data-gauge=health]")).toHaveText(["23 / 38", "24 / 32"]);
  await button(party, "Ask for a check").click();
  await gm.confirm();
  await expect(gm.titled("Notice").locator(".os-row-name")).toHaveText(["Kestrel"]);

  const time = () => gm.run("return game.time.worldTime");
  const start = Number(await time());
  await button(party, "Pass time").click();
  await gm.confirm();
  await expect(party.locator(".os-pill")).toHaveText(["Prone"]);
  await expect.poll(time).toBe(start + 600);
  await undo(gm.titled("Time passes"));
  await expect.poll(time).toBe(start);
  await expect(party.locator(".os-pill")).toHaveText(["Prone", "Ability Boost"]);

  // A minute gives Kestrel her level and her Constitution modifier, 7.
  await button(party, "Rest").click();
  await gm.confirm();
  await expect(party.locator("[data-gauge=health]")).toHaveText(["30 / 38", "24 / 32"]);

  await field(party, "Everyone").check();
  await expect(field(party, "Mira")).toBeChecked();
  await field(party, "Everyone").uncheck();
  await button(party, "Rest").click();
  await gm.told("Pick at least one character");
  await gm.give("Mira", "Acuity");
  await gm.set("Mira", {
    "system.apPoints.value": 40,
    "system.kiRating.value": 900,
    "system.magicRating.value": 300,
  });
  await expect(party.locator(".os-parts:not(.os-scale)")).toHaveText(["AP hero points 40 Total rating 1200"]);
  await hero("Mira").locator(".os-member").click();
  await expect(gm.page.locator(".os-actor .os-name")).toHaveValue("Mira");
});
