import { expect, test } from "@jest/globals";
import { decidingRoll } from "../../module/apps/forecast/deciding-roll.ts";
import { World } from "../rules/world.ts";

test("a forecast's log shows the attack roll of a hit, and never the Toughness save after it", () => {
  const world = new World({ hero: {}, foe: {} }).set("foe", { health: 0 });
  const row = world.attack("hero", "foe", {}, { attack: 19 }).row("foe");
  const kinds = row.lines.flatMap((line) => (line.t === "roll" ? line.kind : []));
  expect([row.result, kinds]).toEqual(["hit", ["attack", "save"]]);
  expect(decidingRoll(row)).toMatchObject({ kind: "attack", face: 19 });

  const lines = row.lines.filter((line) => line.t !== "roll" || line.kind !== "attack");
  expect(decidingRoll({ result: "hit", lines })).toBeUndefined();
  expect(decidingRoll({ result: "failed", lines })).toMatchObject({ kind: "save" });
});
