import { DEFAULT_CAMPAIGN } from "../../../module/rules/engine/snapshot.ts";
import { farOutOn, HeroScales, TOP_OF_SCALE } from "../../../module/rules/forecast/hero-scale.ts";
import { usualHero } from "../../../module/rules/forecast/usual-hero.ts";
import { levels, power, type Sketch, weapon } from "../builds.ts";
import { World } from "../world.ts";

// Strong and Tough have the usual Defense, and Strong the usual Hit Die.
const hero = (sketch: Sketch = {}) =>
  new World({ hero: { classes: [levels("strong", 5)], dex: 14, con: 14, ...sketch } }).get("hero");
const scaleOf = (character, scales = new HeroScales()) => scales.of(character, DEFAULT_CAMPAIGN);
const pistol = { weapons: [weapon("pistol")] };

test.each([1, 5, 20])("the usual hero of level %i is 1 on both scales", (level) => {
  expect(scaleOf(usualHero(level))).toEqual({ offense: 1, stayingPower: 1 });
});

test("the figures are the odds worked by hand", () => {
  // Against Defense 15, the usual +5 hits on a 10 for 3d6, and this hero's +7 on an 8 for 2d6.
  // The usual hero has 38 Health and 14 hit points.
  const { offense, stayingPower } = scaleOf(hero({ ...pistol, health: 90 }));
  expect(offense).toBeCloseTo((0.65 * 7) / (0.55 * 10.5), 1);
  expect(stayingPower).toBeCloseTo(2);
});

test("Claws at 12 APs are far out at level 5, and at 4 APs are not", () => {
  const withClaws = (aps) => farOutOn(scaleOf(hero({ powers: [power("claws", aps)] })));
  expect(withClaws(12)).toEqual([{ measure: "offense", way: "above" }]);
  expect(withClaws(4)).toEqual([]);
});

test("a rating counts, and so does the transformation that multiplies it", () => {
  const rated = (kiRating, ...slugs) =>
    scaleOf(hero({ kiRating, powers: slugs.map((slug) => power(slug, 1)) }));
  expect(farOutOn(rated(50, "ki-blast", "ki-flare"))).toEqual([]);
  expect(farOutOn(rated(500, "ki-blast"))).toEqual([{ measure: "offense", way: "above" }]);
  expect(rated(50, "ki-blast", "ki-flare").offense).toBeGreaterThan(2 * rated(50, "ki-blast").offense);
});

test("a defense that has to be raised counts", () => {
  expect(scaleOf(hero({ powers: [power("armor", 8)] })).stayingPower).toBeGreaterThan(1.2);
});

test("one who cannot be hurt is at the top of the scale, and one who cannot hurt is far below", () => {
  const scale = scaleOf(hero({ dr: 100, str: 3 }));
  expect(scale.stayingPower).toBe(TOP_OF_SCALE);
  expect(farOutOn(scale)).toEqual([
    { measure: "offense", way: "below" },
    { measure: "stayingPower", way: "above" },
  ]);
});

test("wounds and conditions change nothing, and a new weapon does", () => {
  const [scales, whole] = [new HeroScales(), hero(pistol)];
  const before = scaleOf(whole, scales);
  const marks = [{ id: "down", condition: "unconscious" }];
  expect(scaleOf({ ...whole, marks, counters: { ...whole.counters, health: 0 } }, scales)).toEqual(before);
  expect(scaleOf(hero({ weapons: [weapon("rifle")] }), scales).offense).toBeGreaterThan(before.offense);
});
