import { readdirSync } from "node:fs";
import { expect, test } from "@jest/globals";
import { listsIn } from "../../module/rules/model/powers/effect-lists.ts";
import { readSource } from "../../tools/pack-files.ts";

const depthOf = (effects = []) =>
  Math.max(0, ...effects.map((one) => 1 + Math.max(0, ...listsIn(one).map(depthOf))));

test.each(["powers", "ap-powers", "telepathy", "ratings", "campaign"])(
  "no entry of the %s pack is more than 5 deep in the builder",
  (pack) => {
    const depths = readdirSync(`packs/${pack}`).map((file) => {
      const { name, system } = readSource(`packs/${pack}/${file}`);
      const lists = [system, ...(system.evolutions ?? []), ...(system.blocks ?? [])];
      return { name, depth: Math.max(...lists.map(({ effects }) => depthOf(effects))) };
    });
    expect(depths.some(({ depth }) => depth > 0)).toBe(true);
    expect(depths.filter(({ depth }) => depth > 5)).toEqual([]);
  },
);
