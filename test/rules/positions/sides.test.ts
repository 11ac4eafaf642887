import { expect, test } from "@jest/globals";
import { orderFor } from "../../../module/rules/model/minds/order.ts";
import type { Mark } from "../../../module/rules/model/marks/mark.ts";
import type { Sketch, World } from "../world.ts";
import { asked, drag, foe, hero, melee } from "./melee.ts";

function marked(world: World, who: string, marks: Omit<Mark, "id">[]) {
  const added = marks.map((mark, index) => ({ id: `x${index}`, ...mark }) as Mark);
  world.characters.set(who, { ...world.characters.get(who)!, marks: added });
  return world;
}

const flanks = (world: World, who: string, target: string) =>
  world
    .attack(who, target, { item: "sword" })
    .roll("attack")
    .parts.some(([label]) => label.endsWith("flanking"));

const HELD = (condition: string) => ({ condition, controller: "hero" });

const CASES: [string, Sketch, object[], boolean, boolean][] = [
  ["hostile", {}, [], false, true],
  ["talked round to Helpful", {}, [{ cause: "talk", attitude: "helpful" }], true, false],
  ["Helpful on its sheet", { attitude: "helpful" }, [], true, false],
  [
    "made Helpful by a power",
    { attitude: "friendly" },
    [{ cause: "empath", boosts: [{ stat: "attitude", value: 1 }] }],
    true,
    false,
  ],
  ["keeping a truce", {}, [{ cause: "truce", order: orderFor("defend") }], false, false],
  ["Controlled, which leaves its loyalties", {}, [HELD("controlled")], false, true],
  ["Commanded", {}, [HELD("commanded")], true, false],
];

test.each(CASES)("a hostile token that is %s", (_, sketch, marks, withHero, againstHero) => {
  const scene = (cast: Record<string, Sketch>) => marked(melee(cast), "other", marks);
  expect(flanks(scene({ hero: hero(0, 0), foe: foe(1, 0), other: foe(2, 0, sketch) }), "hero", "foe")).toBe(
    withHero,
  );
  expect(flanks(scene({ foe: foe(0, 0), hero: hero(1, 0), other: foe(2, 0, sketch) }), "foe", "hero")).toBe(
    againstHero,
  );
});

test.each([
  ["controlled", undefined],
  ["commanded", "other"],
])("a %s foe's old ally who walks away is open to %s", (condition, attacker) => {
  const world = marked(melee({ foe: foe(1, 0), other: foe(2, 0), hero: hero(9, 9) }), "other", [
    HELD(condition),
  ]);
  expect(asked(drag(world, "foe", [[1, 4]]))).toBe(attacker);
});

test.each([
  ["hero", true],
  ["foe", false],
])("a foe whose attitude %s has raised to Helpful: on the party's side is %s", (maker, withHero) => {
  const world = melee({ hero: hero(0, 0), foe: foe(1, 0), other: foe(2, 0) });
  marked(world, "other", [{ cause: "empath", maker, boosts: [{ stat: "attitude", value: 4 }] }]);
  expect(flanks(world, "hero", "foe")).toBe(withHero);
});

test("a secret token does not give its side away by flanking", () => {
  const world = melee({ foe: foe(0, 0), hero: hero(1, 0), spy: foe(2, 0, { side: -2 }) });
  expect(flanks(world, "foe", "hero")).toBe(false);
});
