import { prepared } from "../stat-blocks/importing.ts";
import { originalOf, withChanges } from "../../tools/copies.ts";
import { readPack } from "../../tools/pack-files.ts";
import { melee } from "../rules/positions/melee.ts";
import type { Sketch } from "../rules/world.ts";

const sources = new Map(
  ["classes", "occupations", "feats", "gear"].flatMap((pack) =>
    [...readPack(pack)].map(([slug, source]) => [`${pack}/${slug}`, source] as const),
  ),
);

export const BESTIARY = [...readPack("bestiary").values()];

/** One of the pack, through the data models. Each item's id is its name. */
export function creature(name: string) {
  const { system, items } = BESTIARY.find((one) => one.name === name);
  const held = items.map((copy, sort) => {
    const original = originalOf(copy, sources);
    const { name = original.name } = copy;
    return { _id: name, name, sort, type: original.type, system: withChanges(original.system ?? {}, copy) };
  });
  const { stats, state } = prepared({ name, type: "npc", system, items: held }).system;
  return { id: "it", name, ...stats, ...state };
}

/** The creature `it` at its turn, some squares from `hero`, whose scores are all 10. Nobody is flat-footed. */
export function facing(name: string, hero: Sketch = {}, squares = 1) {
  const world = melee({
    it: { at: [5, 5], powerLevel: 5 },
    hero: { at: [5 + squares, 5], health: 200, ...hero },
  });
  world.characters.set("it", creature(name));
  return world;
}
