import { expect, test } from "@jest/globals";
import { importOne } from "./importing.ts";

const block = (qualities: string, feats = "None") =>
  `Fen Drake: CR 4; Large dragon; HD 5d12+10; hp 42; Init +0; Spd 30 ft.; Defense 15; BAB +5; Atk +7 melee (1d8+3 plus poison, bite) or +7 melee (2d6+3, gilded katana); SQ ${qualities}; SV Fort +6, Ref +4, Will +4; Str 16, Dex 10, Con 14, Int 8, Wis 10, Cha 10.\nFeats: ${feats}.`;

/** An item's answers and its named values, by id. */
function settingsOf({ source }, name: string) {
  const { choices, values } = source.items.find((item) => item.name === name).system;
  return Object.fromEntries(
    [...choices, ...values].map(({ id, picked, formula }) => [id, picked ?? formula]),
  );
}

test("a breath's shape, length and element, and a poison's second damage, are read and written again", () => {
  const drake = importOne(
    block("breath weapon (40-ft. cone of cold, 5d6, DC 14), poison (DC 13, 1d4 Dex, secondary 2d4 Dex)"),
  );
  for (const npc of [drake, importOne(drake.written())]) {
    expect(settingsOf(npc, "Breath Weapon")).toMatchObject({
      spreads: "cone",
      element: "cold",
      feet: "40",
      amount: "5d6",
      saveDc: "14",
    });
    expect(settingsOf(npc, "Poison")).toMatchObject({
      weapon: "Bite",
      sapped: "dex",
      amount: "1d4",
      later: "2d4",
      saveDc: "13",
    });
  }
});

test("a feat finds its weapon under a longer name", () => {
  const drake = importOne(block("scent", "Weapon Focus (katana)"));
  expect(settingsOf(drake, "Weapon Focus").weapon).toBe("Gilded katana");
});

test.each([
  ["Swarm (2d6)", []],
  ["swarm (2d6 plus sticky silk)", ["Swarm Attack: plus sticky silk"]],
])("the attack %s needs no roll", (attack, unread) => {
  const swarm = importOne(
    `Rat Swarm: CR 2; Tiny animal; HD 4d8; hp 13; Init +2; Spd 15 ft.; Defense 14; BAB +3; Atk ${attack}; Full Atk ${attack}; SV Fort +4, Ref +6, Will +2; Str 2, Dex 15, Con 10, Int 2, Wis 12, Cha 2.`,
  );
  expect(swarm.unread).toEqual(unread);
  for (const npc of [swarm, importOne(swarm.written())]) {
    expect(npc.source.items.filter(({ name }) => name === "Swarm Attack")).toHaveLength(1);
    expect(settingsOf(npc, "Swarm Attack")).toEqual({ amount: "2d6" });
  }
});
