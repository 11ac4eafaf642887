import { expect, test } from "@jest/globals";
import { attributeOf } from "../../../module/rules/model/ap/attributes.ts";
import { apPriceOf } from "../../../module/rules/powers/ap/price.ts";
import { power, refusal, spot, World } from "../world.ts";
import { hero, hitFor, taking, thrown } from "./cast.ts";

test.each([
  [[], ["near", "ally"], true],
  [["wideEye"], ["ally", "far"], true],
  [["discerning"], ["near"], true],
  [["selfSustaining"], ["near", "ally"], false],
])("a vortex with %j hinders %j, and concentration is %s", (ids, caught, concentration) => {
  const world = new World({
    ace: hero({ "air-control": [6, taking(...ids)] }, {}, { at: [5, 5] }),
    near: { at: [7, 5], powerLevel: 5 },
    ally: { at: [2, 5] },
    far: { at: [5, 9], powerLevel: 5 },
  });
  world.use("ace", "air-control", { picks: { use: "vortex" }, area: spot(5, 5) }, thrown(3));
  expect(["near", "ally", "far"].filter((who) => world.has(who, "hindered"))).toEqual(caught);
  expect(world.running("ace").some((mark) => mark.concentration)).toBe(concentration);
});

test("Aura of Pain can double its victims over, and meets a suitable defense", () => {
  const world = new World({ ace: hero({ "aura-of-pain": 10 }, {}, { at: [0, 0] }), foe: { at: [5, 5] } });
  const picks = { reflex: "writhe", shielded: 3 };
  const card = world.use("ace", "aura-of-pain", { area: spot(5, 5), picks }, thrown(9));
  expect([card.actions[0].line.rv, world.conditions("foe")]).toEqual([
    [["attribute.body", 5]],
    ["staggered"],
  ]);
});

test.each([
  [[], "fire", [4, 3, 2]],
  [["impactOnly"], "fire", [2, 2, 2]],
  [["impactOnly"], "slashing", [4, 3, 2]],
  [["extra"], "fire", [3, 3, 3]],
  [["fleeting"], "fire", [2, 2, 2]],
])(
  "a round after 3 RAPs, Damage Absorption with %j has made of %s a STR, BODY and DEX of %j",
  (ids, damageType, aps) => {
    const world = new World({
      ace: hero({ "damage-absorption": [8, { ...taking(...ids), picked: { third: "apDex" } }] }),
      foe: { powers: [hitFor(15, { damageType })] },
    });
    world.use("foe", "hit", { targets: ["ace"] }, thrown(7));
    world.skip(6);
    expect((["str", "body", "dex"] as const).map((id) => attributeOf(world.get("ace"), id))).toEqual(aps);
  },
);

test.each([
  ["shoring", { care: "lasting" }, 4, [false, true]],
  ["swift", {}, 8, [false, true]],
  ["softOnly", { hardness: "verySoftRock" }, 1, [true, false]],
])("Digging without and with %s, for %j and %i squares, gets there: %j", (id, picks, x, arrives) => {
  const digs = (...ids: string[]) => {
    const world = new World({ ace: hero({ digging: [12, taking(...ids)] }, {}, { at: [0, 0] }) });
    refusal(() => world.use("ace", "digging", { picks: { ...picks }, area: spot(x, 0) }));
    return world.square("ace")[0] === x;
  };
  expect([digs(), digs(id)]).toEqual(arrives);
});

test("a crystal wall is opaque and porous only for one who may choose that", () => {
  const wall = (...ids: string[]) => {
    const world = new World({ ace: hero({ "crystal-production": [7, taking(...ids)] }, {}, { at: [0, 0] }) });
    const area = { ...spot(3, 3), squares: [spot(3, 3)] };
    world.use("ace", "crystal-production", { picks: { spaces: 1, opaque: 1, breathing: 1 }, area });
    const marks = world.running(world.constructs[0]);
    return [
      world.pieces.get(world.constructs[0])?.opaque === true,
      marks.some(({ boosts }) => boosts?.some(({ stat, value }) => stat === "rvShift" && value === -1)),
    ];
  };
  expect([wall(), wall("selectivelyOpaque"), wall("selectivelyPorous")]).toEqual([
    [false, false],
    [true, false],
    [false, true],
  ]);
});

test("Damage Capacity is not charged for a way of recovering that another overrides", () => {
  const cost = (...ids: string[]) =>
    apPriceOf(undefined, power("damage-capacity", 5, taking(...ids)))?.factorCost;
  expect([cost("fullRecovery", "infrastructure"), cost("rebooting", "rareResource")]).toEqual([6 + 2, 6 + 3]);
});
