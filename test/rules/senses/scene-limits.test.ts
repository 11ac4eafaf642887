import { expect, test } from "@jest/globals";
import { BRIGHT, DARK } from "../../../module/rules/model/senses/lighting.ts";
import { FOE, lamp, LitWorld, PLAINLY, UNPLACED } from "./scene.ts";

const box = (from: number, to: number) => [from, 0, to, 0, to, 900, from, 900];
const pair = (x: number, y: number, more = {}) =>
  new LitWorld({ hero: { at: [0, 5], ...more }, foe: { ...FOE, at: [x, y] } });

test.each([
  ["in a dark region", 4, [], UNPLACED],
  ["beyond it", 9, [], PLAINLY],
  ["in its hole", 6, [], PLAINLY],
  ["in it, by a lamp", 4, [lamp(4, 4, { bright: 10 })], PLAINLY],
])("a foe %s", (_, x, sources, seen) => {
  const world = pair(x, 5);
  const region = { rings: [box(300, 900), box(600, 700)], bottom: -Infinity, top: Infinity };
  world.lighting = { ambient: BRIGHT, sources, regions: [{ ...region, ambient: DARK }] };
  expect(world.sees("hero", "foe")).toMatchObject(seen);
});

test.each([
  ["ahead", 5, 5, {}, PLAINLY],
  ["at the edge", 4, 1, {}, PLAINLY],
  ["to the side", 1, 1, {}, UNPLACED],
  ["to the side, in reach of blindsight", 1, 1, { senses: { blindsight: 30 } }, PLAINLY],
])("with 90° of vision, a foe %s", (_, x, y, more, seen) => {
  const world = pair(x, y, more);
  const tokens = new Map([["hero", { direction: 0, darkvision: 0 }]]);
  world.lighting = { ambient: BRIGHT, sources: [], tokens, visionAngles: new Map([["hero", 90]]) };
  expect(world.sees("hero", "foe")).toMatchObject(seen);
});
