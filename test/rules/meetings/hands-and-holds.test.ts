import { describe, expect, test } from "@jest/globals";
import { checkMayPlay } from "../../../module/rules/cards/rights.ts";
import { doingOf } from "../../../module/rules/cards/rows.ts";
import { holdOn } from "../../../module/rules/model/minds/hold.ts";
import { belongsToAUse } from "../../../module/rules/model/marks/copies.ts";
import { DARK } from "../../../module/rules/model/senses/lighting.ts";
import { optionsFor } from "../../../module/rules/powers/feats/options.ts";
import { npcsInTheDark } from "../../../module/migrations/format-3/darkness.ts";
import { FORMAT_2_KEYS } from "../../../module/migrations/format-3/load.ts";
import { readSource } from "../../../tools/pack-files.ts";
import { Bench, device, equipment } from "../gear/kit.ts";
import { corner } from "../grid.ts";
import { LitWorld } from "../senses/scene.ts";
import { feat, homebrew, levels, power, refusal, spot, World } from "../world.ts";

const NPC = { powerLevel: 3 };
const grip = homebrew("grip", {
  provokes: false,
  effects: [{ kind: "condition", condition: "commanded", tied: true }],
});
const put = (world: World, who: string, x: number, y: number) =>
  world.pieces.set(who, { ...world.pieces.get(who)!, ...corner(x, y) });
const rebuild = (world: World, who: string, more: object) =>
  world.characters.set(who, { ...world.characters.get(who)!, build: { ...world.get(who).build, ...more } });

describe("a door", () => {
  // Foundry's ruler does not round to whole squares.
  class Exact extends World {
    override get map() {
      const measure = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) / 20;
      return { ...super.map!, measure };
    }
  }

  test.each([
    [5, [4, 5], undefined],
    [5, [4, 4], undefined],
    [5, [5, 5], undefined],
    [5, [3, 5], "outOfReach"],
    [5, [6, 5], "outOfReach"],
    [5.5, [4, 5], undefined],
    [5.5, [3, 5], "outOfReach"],
  ] as const)("on line %d is struck from %j: %s", (x, at, key) => {
    const world = new Exact({ hero: { at } }, { doors: { door: [x, 5, x, 6] } });
    expect(refusal(() => world.attack("hero", "door"))).toBe(key);
  });

  test("is handed nothing, and cannot be thrown", () => {
    const world = new World(
      { hero: { at: [4, 5], gear: [equipment()] }, foe: { ...NPC, at: [2, 5] } },
      { doors: { door: [5, 5, 5, 6] } },
    );
    const hand = { type: "gear", op: "hand", actor: "hero", item: "rope", targets: ["door"] } as const;
    const hurl = {
      type: "combatAction",
      action: "throwObject",
      actor: "hero",
      targets: ["door", "foe"],
    } as const;
    expect([hand, hurl].map((intent) => refusal(() => world.play(intent)))).toEqual([
      "cannotKeepItems",
      "throwTargets",
    ]);
  });
});

describe("items", () => {
  function disarmed() {
    const world = new Bench([device({ joined: "" })]).fight("a", "b", "far");
    world.impose("a", "disarmed");
    put(world, "a", 10, 1);
    return world;
  }
  const grab = (world: World, actor: string) =>
    refusal(() => world.play({ type: "combatAction", action: "grabDropped", actor, targets: ["a"] }));

  test("that are dropped lie where they fell", () => {
    const world = disarmed();
    world.refuses("outOfReach", () => world.handle("pickUp", "gun"));
    world.refuses("outOfReach", () => world.play({ type: "act", act: "pickUp", actor: "a", item: "gun" }));
    world.refuses("outOfReach", () => world.handle("hand", "gun", { targets: ["far"] }));
    expect([grab(world, "far"), grab(world, "b")]).toEqual(["outOfReach", undefined]);
    expect(world.get("b").gear).toMatchObject([{ name: "gun", dropped: false }]);
  });

  test("are picked up from beside that place, or from anywhere once the fight is over", () => {
    const [near, later] = [disarmed(), disarmed()];
    put(near, "a", 0, 0);
    later.combat = undefined;
    for (const world of [near, later]) world.handle("pickUp", "gun");
    expect([near, later].map((world) => world.item("gun").dropped)).toEqual([false, false]);
  });

  test("are not copied by a power that takes from its own user", () => {
    const snatch = homebrew("snatch", { reach: "self", effects: [{ kind: "gear", op: "take" }] });
    const world = new Bench([device({ joined: "" })], { powers: [snatch] });
    world.use("a", "snatch");
    expect(world.get("a").gear).toHaveLength(1);
  });

  test("are not given to what is summoned, which would take them with it", () => {
    const world = new Bench([equipment()]);
    rebuild(world, "b", { summoned: { maker: "a" } });
    world.refuses("cannotKeepItems", () => world.handle("hand", "rope", { targets: ["b"] }));
  });

  test("that are fused are not sold", () => {
    const fuse = homebrew("fuse", { reach: "self", effects: [{ kind: "gear", op: "fuse", rounds: "10" }] });
    const world = new Bench([device({ joined: "" })], { powers: [fuse] });
    world.use("a", "fuse");
    world.refuses("notLoose", () => world.handle("sell", "gun"));
  });

  test("of an NPC have their shots counted once a hero loots them, until that is undone", () => {
    const world = new Bench([], {}, { ...NPC, gear: [equipment({ type: "weapon", endless: true })] });
    world.impose("b", "unconscious");
    const card = world.play({ type: "take", actor: "a", targets: ["b"] });
    expect(world.get("a").gear).toMatchObject([{ endless: false }]);
    card.undo();
    expect(world.get("b").gear).toMatchObject([{ endless: true }]);
  });
});

describe("difficult ground costs double", () => {
  /** Three squares of it lie between the two. */
  function rough(x: number) {
    const world = new World({ hero: { at: [0, 5], powers: [grip] }, foe: { ...NPC, at: [x, 5] } });
    const { name, system } = readSource("packs/hazards/difficult-ground.yaml");
    world.play({ type: "hazard", hazard: { name, ...system }, at: spot(3, 5), radius: 5, token: "rubble" });
    return world;
  }

  test("on a charge, which goes twice a speed of 30 feet", () => {
    const charge = (x: number) =>
      refusal(() =>
        rough(x).play({ type: "combatAction", action: "charge", actor: "hero", targets: ["foe"] }),
      );
    expect([charge(10), charge(11)]).toEqual([undefined, "chargeTooFar"]);
  });

  test("on an ordered move", () => {
    const world = rough(7);
    world.use("hero", "grip", { targets: ["foe"], overrule: true });
    world.play({ type: "march", actor: "foe", targets: ["hero"], orderedBy: "hero" });
    expect(world.square("foe")).toEqual([3, 5]);
  });
});

describe("a victim", () => {
  test("is not made to use its feats' options or its hero points", () => {
    const surge = feat(
      "power-attack",
      {},
      {
        heroPoints: "1",
        effects: [
          {
            kind: "trigger",
            passive: true,
            on: "action",
            name: "Rally",
            action: "move",
            effects: [{ kind: "tell", text: "Go" }],
          },
        ],
      },
    );
    const world = new World({ hero: { powers: [grip] }, foe: { ...NPC, feats: [surge], heroPoints: 2 } });
    world.use("hero", "grip", { targets: ["foe"] });
    const [{ mark, index }] = world.actions("foe");
    const rally = (orderedBy?: string) =>
      world.play({ type: "direct", actor: "foe", mark, index, orderedBy });
    expect([refusal(() => rally("hero")), world.counters("foe").heroPoints]).toEqual(["cannotObey", 2]);
    rally();
    expect(world.counters("foe").heroPoints).toBe(1);

    const swing = {
      type: "attack",
      actor: "foe",
      item: "unarmed",
      targets: ["hero"],
      orderedBy: "hero",
    } as const;
    const player = { gm: false, owns: (who: string) => who === "hero" };
    const intents = [swing, { ...swing, feats: { "Power Attack": 1 } }];
    expect(intents.map((intent) => refusal(() => checkMayPlay(intent, player)))).toEqual([
      undefined,
      "notYours",
    ]);
  });

  test("that is copied leaves the hold and its order with the original", () => {
    const world = new World({ hero: { powers: [grip] }, foe: NPC, copy: NPC });
    world.use("hero", "grip", { targets: ["foe"] });
    world.play({ type: "order", actor: "hero", course: "halt", targets: ["foe"] });
    const marks = world.get("foe").marks.filter((mark) => !belongsToAUse(mark));
    world.characters.set("copy", { ...world.characters.get("copy")!, marks });
    expect(["foe", "copy"].map((who) => holdOn(world.get(who))?.mark.controller)).toEqual([
      "hero",
      undefined,
    ]);
    expect(["foe", "copy"].map((who) => refusal(() => world.attack(who, "hero")))).toEqual([
      "againstOrders",
      undefined,
    ]);
  });
});

describe("Power Attack", () => {
  const touch = homebrew("touch", {
    reach: "touch",
    attack: "normal",
    provokes: false,
    effects: [{ kind: "damage", amount: "1" }],
  });
  const fighter = () =>
    new World({
      hero: {
        classes: [levels("strong", 4)],
        feats: [feat("power-attack")],
        powers: [touch, power("bolt", 4)],
      },
      foe: NPC,
    });

  test("is offered for a power's melee attack, and not for a ranged one", () => {
    const hero = fighter().get("hero");
    const offered = (item: string) =>
      optionsFor(hero, doingOf(hero, { type: "power", actor: "hero", item, targets: [] })!).map(
        ({ name }) => name,
      );
    expect([offered("touch"), offered("bolt")]).toEqual([["Power Attack"], []]);
  });

  test("moves as much from that attack roll to its damage", () => {
    const [plain, strong] = [undefined, { "Power Attack": 3 }].map((feats) =>
      fighter().use("hero", "touch", { targets: ["foe"], feats }, { attack: 19 }),
    );
    expect(strong.roll("attack").modifier - plain.roll("attack").modifier).toBe(-3);
    expect([plain, strong].map(({ hits }) => hits[0].amount)).toEqual([1, 4]);
  });
});

describe("in a dark scene", () => {
  function night() {
    const world = new LitWorld({ hero: { at: [0, 0] }, foe: { ...NPC, at: [4, 0] } });
    world.lighting = { ambient: DARK, sources: [] };
    return world;
  }

  test("an NPC stored by format 2 still sees, and a new one does not", () => {
    const sees = (type: string, own: object) => {
      const system = { ...Object.fromEntries(FORMAT_2_KEYS.map((key) => [key, 0])), ...own };
      npcsInTheDark.Actor!(system, type);
      const world = night();
      rebuild(world, "foe", { ignoresDarkness: system.ignoresDarkness });
      return world.sees("foe", "hero").sensed;
    };
    expect([sees("npc", {}), sees("npc", { ignoresDarkness: false }), sees("character", {})]).toEqual([
      true,
      false,
      false,
    ]);
  });
});
