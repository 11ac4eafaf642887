import { describe, expect, test } from "@jest/globals";
import { orderFor } from "../../../module/rules/model/minds/order.ts";
import { ordersOn } from "../../../module/rules/model/minds/hold.ts";
import { levelFor } from "../../../module/rules/model/powers/levels.ts";
import { power, refusal, type Sketch, spot, World } from "../world.ts";
import { bar } from "./moves.ts";
import { scene, order, swing, picked, marchOf, attitude, controllerOf } from "./minds.ts";

describe("control of another creature", () => {
  const TELEPATH: Sketch = { skills: { telepathicMastery: 12 } };
  const WINS = { check: 20, will: 1 };

  test("Dominate: the victim obeys, and may break free when made to fight", () => {
    const world = scene({ ...TELEPATH, powers: [power("dominate", 4), power("charm", 12)] });
    world.use("hero", "dominate", { targets: ["foe"] }, WINS);
    expect(world.attack("foe", "pal", picked, { ...WINS, attack: 15 }).hits).toHaveLength(1);
    world.skip(6, WINS);
    expect(world.attack("foe", "pal", picked, { check: 1, will: 20, attack: 15 }).hits).toEqual([]);
    expect(swing(world, "pal", picked)).toBe("noHold");
  });

  test.each([
    ["flee", [], [7, 5], undefined],
    ["flee", [], [3, 5], "againstOrders"],
    ["approach", [], [3, 5], undefined],
    ["approach", [], [7, 5], "againstOrders"],
    ["approach", [[3, 0, 3, 9]], [7, 5], undefined],
  ] as const)("under orders to %s, with walls %j, a drag to %j meets %s", (course, walls, to, key) => {
    const world = new World({ hero: { at: [5, 5] }, foe: { at: [0, 5], powerLevel: 5 } }, { walls });
    const held = { id: "m", condition: "controlled", controller: "foe", order: orderFor(course, "foe") };
    world.characters.set("hero", { ...world.characters.get("hero")!, marks: [held] });
    expect(bar(world, [[...to]])).toBe(key);
  });

  test("Alter Perceptions: False Face: on a failed Will save at DC 18, it takes an ally for an enemy", () => {
    const world = scene({
      ...TELEPATH,
      powers: [power("alter-perceptions", 16, { taken: { falseFace: 1 } })],
    });
    const used = world.use(
      "hero",
      "alter-perceptions",
      { targets: ["foe"], picks: { purpose: "swap" } },
      { will: 17 },
    );
    order(world, "attack", "pal");
    expect([used.roll("will").dc, swing(world, "friend"), swing(world, "pal")]).toEqual([
      18,
      "againstOrders",
      undefined,
    ]);
  });

  test.each([
    [6, "defend", ""],
    [10, "attack", "friend"],
    [13, "attack", "pal"],
    [16, "defend", ""],
    [19, "halt", ""],
    [20, "halt", ""],
  ])("Confusion: Delirium: a roll of %i holds the victim to %s %s", (random, course, subject) => {
    const world = scene({ powers: [power("confusion", 16, { taken: { delirium: 1 } })] }).fight(
      "hero",
      "foe",
    );
    world.use("hero", "confusion", { targets: ["foe"], picks: { variant: "madden" } }, { will: 2 });
    world.turn({ random, subject: 1 });
    expect(ordersOn(world.get("foe"))).toMatchObject([{ course, subject }]);
  });

  test("Aura of Pain: whoever flees cannot attack, and can be sent only away", () => {
    const world = scene({ powers: [power("aura-of-pain", 10)] });
    world.use("hero", "aura-of-pain", { area: spot(10, 5), picks: { reflex: "flee" } }, { d10: [9, 8] });
    expect([swing(world, "friend"), refusal(() => marchOf(world, false))]).toEqual([
      "againstOrders",
      "againstOrders",
    ]);
    expect(refusal(() => marchOf(world, true))).toBeUndefined();
  });

  test("Forceful Intimidation: for −5, the subject can be made to act against its interests", () => {
    const world = scene();
    const check = world.check("hero", "intimidate", {
      targets: ["foe"],
      challenges: { forcefulIntimidation: 1 },
    });
    order(world, "halt");
    expect([check.roll().modifier, swing(world, "friend"), attitude(world)]).toEqual([
      -5,
      "againstOrders",
      "friendly",
    ]);
    world.skip(600);
    expect([swing(world, "friend"), attitude(world)]).toEqual([undefined, "indifferent"]);
  });
});

describe("constructs", () => {
  function animated(will: number, theirRanks = 8) {
    const world = scene({ powers: [power("animation", 8)] }, { powers: [power("animation", theirRanks)] });
    const made = world.use("hero", "animation", { area: spot(9, 5) }, { will });
    return { world, made, golem: world.constructs[0] };
  }
  const seize = (world: World, who: string, faces) =>
    world.use(who, "animation", { targets: world.constructs, picks: { task: "seizes" } }, faces);

  test("Animation: runs wild on a failed Will save at DC 12 + level, until it is mastered", () => {
    const { world, made, golem } = animated(2);
    expect([made.roll("will").dc, controllerOf(world, golem)]).toEqual([12 + levelFor(8), "gm"]);
    world.direct("hero", "Master the animation", undefined, { check: 20 });
    expect(controllerOf(world, golem)).toBeUndefined();
  });

  test("Animation: is seized by level + ranks + Cha against its maker's, and can be won back", () => {
    const { world, golem } = animated(20);
    const tied = seize(world, "foe", { seize: 10, hold: 10 });
    expect([tied.roll("hold").modifier, controllerOf(world, golem)]).toEqual([8 + levelFor(8), undefined]);
    seize(world, "foe", { seize: 11, hold: 10 });
    const [{ mark, index }] = world.actions(golem);
    const strike = {
      type: "direct",
      actor: golem,
      mark,
      index,
      targets: ["hero"],
      orderedBy: "foe",
    } as const;
    expect(world.play(strike, { attack: 15 }).hits).toHaveLength(1);
    seize(world, "hero", { seize: 11, hold: 10 });
    expect(refusal(() => world.play(strike))).toBe("noHold");
  });

  test("Animation: cannot be seized at a lower level, and goes back when its captor dies", () => {
    const [weak, equal] = [1, 8].map((ranks) => animated(20, ranks));
    for (const { world } of [weak, equal]) seize(world, "foe", { seize: 20, hold: 1 });
    expect([weak, equal].map(({ world, golem }) => controllerOf(world, golem))).toEqual([undefined, "foe"]);
    equal.world.impose("foe", "dead");
    expect(controllerOf(equal.world, equal.golem)).toBeUndefined();
  });

  test.each([
    [10, "gm"],
    [11, undefined],
  ])("Seeker: one over the limit has a 10%% chance to go rogue (%i)", (random, controller) => {
    const world = scene({ powers: [power("seeker", 4)] });
    for (const x of [6, 7]) world.use("hero", "seeker", { area: spot(x, 5) }, { random });
    expect(world.constructs.map((who) => controllerOf(world, who))).toEqual([controller, controller]);
  });

  test("Seeker: is hijacked by a power of its special effect, and won back with a full action", () => {
    const hijacked = (specialEffect: string) => {
      const world = scene(
        { powers: [power("seeker", 4)] },
        { powers: [power("machine-control", 4, { specialEffect })] },
      );
      world.use("hero", "seeker", { area: spot(7, 5) });
      world.use("foe", "machine-control", { targets: world.constructs }, { seize: 20, hold: 1 });
      return world;
    };
    const [world, other] = ["psionic", "arcane"].map(hijacked);
    expect([world, other].map((one) => controllerOf(one, one.constructs[0]))).toEqual(["foe", undefined]);
    expect(world.direct("hero", "Restore the link").note("takes")).toEqual({ action: "action.full" });
    expect(controllerOf(world, world.constructs[0])).toBeUndefined();
  });

  test("Seeker: half the time, flies home to a stunned maker", () => {
    const world = scene({ powers: [power("seeker", 4)] });
    world.use("hero", "seeker", { area: spot(3, 5) });
    world.impose("hero", "stunned", {}, { random: 50 });
    expect(world.square(world.constructs[0])).toEqual([7, 5]);
  });

  test("Seeker: Watchdog: attacks only once its maker is attacked", () => {
    const world = scene({ at: [9, 5], powers: [power("seeker", 16, { taken: { watchdog: 1 } })] });
    world.use("hero", "seeker", { area: spot(9, 3), picks: { duty: "guarding" } });
    const strike = () => refusal(() => world.direct(world.constructs[0], "Strike", "foe"));
    expect(strike()).toBe("againstOrders");
    world.attack("foe", "hero");
    expect(strike()).toBeUndefined();
  });
});
