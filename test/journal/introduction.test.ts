import { expect, test } from "@jest/globals";
import { readFileSync } from "node:fs";
import { levels, power, weapon, World } from "../rules/world.ts";

const page = readFileSync("docs/players/introduction.md", "utf8").replace(/\s+/g, " ");

test("the manual's example of play goes as it is told", () => {
  const world = new World({
    wren: {
      classes: [levels("fast", 5)],
      dex: 16,
      con: 14,
      powers: [power("bolt", 6)],
      heroPoints: 1,
      at: [0, 0],
    },
    raider: {
      classes: [levels("strong", 3)],
      dex: 12,
      con: 12,
      weapons: [weapon("pistol")],
      powerLevel: 3,
      at: [4, 0],
    },
  });
  const health = (who: string) => world.counters(who).health;
  const hitPoints = (who: string) => world.counters(who).hitPoints;
  const bolt = (level: number, faces) => world.use("wren", "bolt", { targets: ["raider"], level }, faces);
  expect(page).toContain(`**Wren** | ${health("wren")} | ${hitPoints("wren")} |`);
  expect(page).toContain(`**Raider** | ${health("raider")} | ${hitPoints("raider")} |`);

  expect(bolt(3, { attack: 11, d20: 8, d6: 4 }).rolls).toMatchObject([
    { modifier: 9, dc: 13, success: true },
    { modifier: 2, dc: 17, success: false },
  ]);
  expect(page).toContain(`Wren has ${health("wren")} Health, and the raider ${health("raider")}.`);

  const shot = world.attack("raider", "wren", { item: "pistol" }, { d20: 15, d6: [4, 5] });
  expect(shot.rolls).toMatchObject([{ modifier: 4, dc: 18, success: true }]);
  expect(page).toContain(`Wren has ${health("wren")} Health. Her own`);

  expect(bolt(2, { attack: 2 }).reroll("attack", 4, { d20: 9, d6: 4 }).rolls).toMatchObject([
    { total: 14 + 9, success: true },
    { success: false },
    { modifier: 1, dc: 17, margin: -7 },
  ]);
  expect(page).toContain(`The raider has ${hitPoints("raider")} hit points`);
  expect(world.conditions("raider")).toEqual(expect.arrayContaining(["bruised", "injured", "stunned"]));
  expect(page).toContain(`Wren has ${health("wren")} Health. A minute's rest`);

  world.rest("wren", "minute");
  expect(health("wren")).toBe(19 + 7);
});
