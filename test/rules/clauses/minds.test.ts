import { describe, expect, test } from "@jest/globals";
import { orderFor } from "../../../module/rules/model/minds/order.ts";
import { checkMayPlay } from "../../../module/rules/cards/rights.ts";
import { literalLabel, total } from "../../../module/rules/core/parts.ts";
import { attitudeToParty } from "../../../module/rules/mechanics/minds/sides.ts";
import { boostsTo } from "../../../module/rules/model/characters/boosts.ts";
import { scoreParts } from "../../../module/rules/model/characters/stats.ts";
import { holdOn, ordersOn } from "../../../module/rules/model/minds/hold.ts";
import { levelFor } from "../../../module/rules/model/powers/levels.ts";
import { converter, equipment } from "../gear/kit.ts";
import { homebrew, power, refusal, type Sketch, spot, weapon, World } from "../world.ts";
import { bar } from "./moves.ts";

const npc = (x: number, more: Sketch = {}): Sketch => ({ powerLevel: 3, at: [x, 5], ...more });

/** The hero stands 10 feet from the foe, whose pal is beside it, and the hero's friend on its other side. */
const scene = (hero: Sketch = {}, foe: Sketch = {}) =>
  new World({
    hero: { at: [8, 5], ...hero },
    friend: { at: [10, 6] },
    foe: npc(10, foe),
    pal: npc(11),
  });

function held(condition: string, hero: Sketch = {}, foe: Sketch = {}) {
  const grip = homebrew("grip", { provokes: false, effects: [{ kind: "condition", condition, tied: true }] });
  const world = scene({ powers: [grip], ...hero }, foe);
  world.use("hero", "grip", { targets: ["foe"] });
  return world;
}

const order = (world: World, course, subject?: string, victim = "foe") =>
  world.play({ type: "order", actor: "hero", course, targets: subject ? [victim, subject] : [victim] });
const swing = (world: World, target: string, terms = {}) => refusal(() => world.attack("foe", target, terms));
const picked = { orderedBy: "hero" };
const marchOf = (world: World, away: boolean, subject = "hero") =>
  world.play({ type: "march", actor: "foe", targets: [subject], away, ...picked });
const attitude = (world: World, who = "foe") => attitudeToParty(world.asked, world.get(who), -1);
const courses = (world: World, who: string) => ordersOn(world.get(who)).map(({ course }) => course);
const controllerOf = (world: World, who: string) => holdOn(world.get(who))?.mark.controller;

describe("the Influence tree", () => {
  test("Influenced: one course, which is neither to stop fighting nor to attack a friend", () => {
    const world = held("influenced");
    for (const [course, subject] of [["halt"], ["flee"], ["attack", "pal"]])
      expect(refusal(() => order(world, course, subject))).toBe("holdTooWeak");
    const given = order(world, "spare", "friend");
    expect([swing(world, "friend"), refusal(() => order(world, "defend"))]).toEqual([
      "againstOrders",
      "courseIsSet",
    ]);
    expect(refusal(() => marchOf(world, true, "friend"))).toBe("holdTooWeak");
    given.undo();
    expect(swing(world, "friend")).toBeUndefined();
  });

  test("Compelled: the controller picks one move action a round, within the course", () => {
    const world = held("compelled");
    world.pieces.delete("friend");
    world.pieces.delete("pal");
    world.fight("hero", "foe");
    order(world, "spare", "hero");
    expect(refusal(() => marchOf(world, false))).toBe("againstOrders");
    marchOf(world, true);
    expect(world.square("foe")).toEqual([16, 5]);
    expect(refusal(() => marchOf(world, true))).toBe("onePickARound");
    expect(
      refusal(() => world.play({ type: "combatAction", action: "totalDefense", actor: "foe", ...picked })),
    ).toBe("holdTooWeak");
    world.rounds(1);
    expect(refusal(() => marchOf(world, true))).toBeUndefined();
  });

  test("Controlled: the move or the standard action, and never against an ally", () => {
    const world = held("controlled").fight("hero", "foe");
    expect([swing(world, "pal", picked), swing(world, "friend", picked)]).toEqual(["holdTooWeak", undefined]);
    expect([refusal(() => marchOf(world, true)), swing(world, "friend")]).toEqual([
      "onePickARound",
      "actionsTaken",
    ]);
    order(world, "halt");
    world.rounds(1);
    expect(swing(world, "friend")).toBe("againstOrders");
  });

  test("Commanded: any command, any number of courses, and all of its actions", () => {
    const world = held("commanded").fight("hero", "foe");
    order(world, "halt");
    order(world, "attack", "pal");
    expect([swing(world, "friend"), swing(world, "pal", picked)]).toEqual(["againstOrders", undefined]);
    expect([1, 2].map(() => refusal(() => marchOf(world, false)))).toEqual([undefined, "actionsTaken"]);
  });

  test.each(["controlled", "commanded"])(
    "%s: a hero point for each later scene in which it helps",
    (condition) => {
      const world = held(condition, { heroPoints: 1 });
      const left = () => swing(world, "friend", picked) ?? world.counters("hero").heroPoints;
      expect(left()).toBe(1);
      world.skip(600);
      expect([left(), left()]).toEqual([0, 0]);
      world.skip(600);
      expect(left()).toBe("holdNeedsHeroPoint");
    },
  );

  test("an order lapses with the tier that it took", () => {
    const world = held("commanded");
    order(world, "attack", "pal");
    world.play({
      type: "set",
      targets: ["foe"],
      setting: { op: "tier", tree: "influence", tier: 3 },
      overrule: true,
    });
    expect(courses(world, "foe")).toEqual([]);
  });

  test("one who must not attack makes no attack of opportunity", () => {
    const asks = (world: World) =>
      world.fight("foe", "friend").turn() ??
      world
        .play({ type: "act", act: "stand", actor: "friend" })
        .card.rows.some(({ question }) => question?.who === "foe");
    const [free, bound] = [1, 2].map(() => held("influenced", {}, { weapons: [weapon("club")] }));
    order(bound, "defend");
    expect([asks(free), asks(bound)]).toEqual([true, false]);
  });
});

describe("a controller's rights", () => {
  const player = { gm: false, owns: (who: string) => who === "hero" };
  const may = (intent) => refusal(() => checkMayPlay({ actor: "foe", targets: [], ...intent }, player));

  test("cover only the actions that can be picked, in the name of their own character", () => {
    expect(may({ type: "attack", ...picked })).toBeUndefined();
    for (const intent of [
      { type: "attack" },
      { type: "attack", orderedBy: "friend" },
      { type: "attack", ...picked, effort: { levels: 1 } },
      ...["heroPoint", "gear", "purchase", "power", "rest"].map((type) => ({ type, ...picked })),
    ])
      expect(may(intent)).toBe("notYours");
  });

  test.each([
    ["is released", (world: World) => order(world, "release"), "noHold"],
    ["is undone", (world: World) => world.log[0].undo(), "noHold"],
    ["loses its controller", (world: World) => world.impose("hero", "dead"), "noHold"],
    ["has its controller asleep", (world: World) => world.impose("hero", "asleep"), "cannotAct"],
  ])("end when the hold %s", (_, end, key) => {
    const world = held("commanded");
    expect(swing(world, "pal", picked)).toBeUndefined();
    end(world);
    expect(swing(world, "pal", picked)).toBe(key);
  });

  test("a hold that would be recovered from ends with its controller too, and comes back on undo", () => {
    const world = scene({
      powers: [homebrew("sway", { effects: [{ kind: "condition", condition: "compelled" }] })],
    });
    world.use("hero", "sway", { targets: ["foe"] });
    const death = world.impose("hero", "dead");
    expect(world.conditions("foe")).toEqual([]);
    death.undo();
    expect(controllerOf(world, "foe")).toBe("hero");
  });

  test("are nobody else's", () => {
    expect(swing(held("commanded"), "pal", { orderedBy: "friend" })).toBe("noHold");
  });

  test("bring no refusal that names the victim's gear", () => {
    const world = held("commanded", {}, { weapons: [weapon("club")] });
    world.impose("foe", "disarmed");
    expect([{}, picked].map((terms) => swing(world, "pal", { item: "club", ...terms }))).toEqual([
      "dropped",
      "cannotObey",
    ]);
  });
});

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

describe("attitudes", () => {
  const parley = (world: World, check: number, terms = {}) =>
    world.check("hero", "diplomacy", { task: "parley", targets: ["foe"], ...terms }, { check });

  test.each([
    ["indifferent", 14, "indifferent"],
    ["indifferent", 15, "friendly"],
    ["unfriendly", 4, "hostile"],
    ["unfriendly", 15, "indifferent"],
    ["hostile", 19, "hostile"],
    ["hostile", 20, "unfriendly"],
  ] as const)("Diplomacy takes the %s with %i to %s, in secret and until undone", (from, result, to) => {
    const world = scene({}, { attitude: from });
    const played = parley(world, result);
    expect(attitude(world)).toBe(to);
    expect(played.row("foe").lines).toMatchObject([{ key: "attitude", secret: true }]);
    expect(played.roll().dc).toBeUndefined();
    played.undo();
    expect(attitude(world)).toBe(from);
  });

  test.each([
    [9, "hostile", undefined],
    [10, "unfriendly", "againstOrders"],
    [15, "indifferent", "againstOrders"],
  ])("Combat Diplomacy: at +10, %i + 20 leaves a foe %s", (check, to, attack) => {
    const world = scene({ skills: { diplomacy: 20 } }).fight("hero", "foe");
    parley(world, check, { challenges: { combatDiplomacy: 1 } });
    expect([attitude(world), swing(world, "friend")]).toEqual([to, attack]);
    world.attack("friend", "foe");
    expect(swing(world, "friend")).toBeUndefined();
  });

  // A 15 takes the unfriendly to indifferent, and the indifferent to friendly.
  test.each([
    ["friend", "friendly"],
    ["pal", "indifferent"],
  ])("a parley with an unfriendly foe whom %s has warmed by a step leaves it %s", (maker, to) => {
    const warm = homebrew("warm", { duration: "10", effects: [{ kind: "modifier", stat: "attitude" }] });
    const world = scene({}, { attitude: "unfriendly" });
    const holder = world.characters.get(maker)!;
    world.characters.set(maker, { ...holder, build: { ...holder.build, powers: [warm] } });
    world.use(maker, "warm", { targets: ["foe"], overrule: true });
    parley(world, 15);
    expect(attitude(world)).toBe(to);
  });

  test("a parley starts from the attitude behind a coerced one", () => {
    const world = scene({}, { attitude: "hostile" });
    world.check("hero", "intimidate", { task: "coerce", targets: ["foe"] });
    parley(world, 15);
    expect(attitude(world)).toBe("hostile");
  });

  test("Combat Diplomacy: a helpful foe joins your side", () => {
    const rally = homebrew("rally", { effects: [{ kind: "modifier", when: "ally", stat: "attack" }] });
    const world = scene({ skills: { diplomacy: 40 }, powers: [rally] }).fight("hero", "foe");
    parley(world, 15, { challenges: { combatDiplomacy: 1 } });
    world.use("hero", "rally", { targets: ["foe"] });
    expect([attitude(world), total(boostsTo(world.get("foe"), "attack"))]).toEqual(["helpful", 1]);
  });

  // A 14 leaves either where they are, and a 15 would move them both a step.
  test.each([
    ["unfriendly", "unfriendly"],
    ["indifferent", "friendly"],
  ] as const)("Charm: its user is shown +1 on the %s, who end up %s", (from, to) => {
    const world = scene({ powers: [power("charm", 1)] }, { attitude: from });
    world.use("hero", "charm", { targets: ["foe"] });
    expect([parley(world, 14).roll().modifier, attitude(world)]).toEqual([1, to]);
  });

  test.each([
    ["indifferent", []],
    ["unfriendly", ["bonusIsApparent", "failsInTruth"]],
  ] as const)("Charm: against a typed DC its user is shown the same roll on the %s", (attitude, secrets) => {
    const world = scene({ powers: [power("charm", 1)] }, { attitude });
    world.use("hero", "charm", { targets: ["foe"] });
    const played = world.check("hero", "gamble", { targets: ["foe"], dc: 15 }, { check: 14, will: 1 });
    expect(played.roll()).toMatchObject({ dc: 15, total: 15, success: true });
    expect(played.lines.filter(({ t }) => t === "note")).toMatchObject(
      secrets.map((key) => ({ key, who: "foe", secret: true })),
    );
    expect(played.row("open").facts?.margin).toBe(secrets.length ? -1 : 0);
  });

  test("Broadcast Empath: RAPs from MIND to under twice MIND take the suspicious to friendly, for a time", () => {
    const world = scene(
      { powers: [power("broadcast-empath", 8)] },
      { attitude: "unfriendly", attributes: { mind: 3 } },
    );
    const picks = { use: "adjust", way: "warmer" };
    const [{ raps }] = world.use(
      "hero",
      "broadcast-empath",
      { targets: ["foe"], picks },
      { d10: [2, 3] },
    ).actions;
    expect([raps >= 3 && raps < 6, attitude(world)]).toEqual([true, "friendly"]);
    world.skip(3600);
    expect(attitude(world)).toBe("unfriendly");
  });

  test("Broadcast Empath: the calmed make no attacks", () => {
    const world = scene({ powers: [power("broadcast-empath", 6)] });
    world.use(
      "hero",
      "broadcast-empath",
      { targets: ["foe"], picks: { use: "impose", emotion: "calm" } },
      { d10: [9, 8] },
    );
    expect(swing(world, "friend")).toBe("againstOrders");
  });

  test("Thought hacking: Diplomacy at DC 15 + 5 a step moves an attitude for good, and a suggestion sets a course", () => {
    const skills = { telepathicMastery: 6, bluff: 20, senseMotive: 20, diplomacy: 20 };
    const world = scene({ skills, will: 20, powers: [power("thought-hacking", 0)] }, { attitude: "hostile" });
    const hack = (picks) => world.use("hero", "thought-hacking", { targets: ["foe"], picks });
    expect(hack({ goal: "person", steps: 2 }).rolls.at(-1)?.dc).toBe(25);
    world.skip(86_400);
    hack({ goal: "suggestion" });
    order(world, "spare", "friend");
    expect([attitude(world), swing(world, "friend")]).toEqual(["indifferent", "againstOrders"]);
  });
});

describe("stopping a check", () => {
  test("Confusion: Overload: a skill needs a contest of Will first", () => {
    const world = scene({ powers: [power("confusion", 16, { taken: { overload: 1 } })] });
    world.use(
      "hero",
      "confusion",
      { targets: ["foe"], picks: { variant: "overwhelm" } },
      { check: 20, will: 1 },
    );
    const climbs = (will: number) =>
      world.check("foe", "climb", { dc: 1 }, { check: 10, will }).rolls.at(-1)?.success;
    expect([climbs(2), climbs(20)]).toEqual([false, true]);
  });

  test("Inhibit: a failed Will save stops a check of the ability, and of no other", () => {
    const world = scene({ powers: [power("inhibit", 4)] });
    world.use("hero", "inhibit", { targets: ["foe"] }, { attack: 19, check: 15, will: 2 });
    const passes = (trait: string, will: number) =>
      world.check("foe", trait, { dc: 1 }, { will }).rolls.at(-1)?.success;
    expect([passes("str", 2), passes("str", 20), passes("dex", 2)]).toEqual([false, true, true]);
  });
});

describe("one of a kind", () => {
  test("Dart: Treat Injury at DC 15 ends its daze early", () => {
    const world = scene({ powers: [power("dart", 4, { picked: { payload: "knowsDrug" } })] });
    world.use("hero", "dart", { targets: ["foe"], picks: { loaded: "numbs" } }, { attack: 19, fortitude: 1 });
    const after = (check: number) => {
      world.check("pal", "treatInjury", { task: "revive", targets: ["foe"] }, { check });
      return world.conditions("foe");
    };
    expect([after(14), after(15)]).toEqual([["dazed"], []]);
  });

  test("Deflection: Improved Reflection: the shot hits any other target, at −6", () => {
    const deflection = power("deflection", 16, { taken: { reflect: 1, redirect: 1 } });
    const world = scene({ powers: [deflection] }, { powers: [power("bolt", 1)] });
    const shot = world.use("foe", "bolt", { targets: ["hero"] }, { attack: 15 }).answer(1);
    const { offers = [] } = shot.row("hero").question ?? {};
    shot.answer(offers.indexOf(literalLabel("pal")));
    const { parts } = shot.rollsOf("attack")[1];
    expect([parts[0][1], world.counters("pal").health < 100, world.counters("hero").health]).toEqual([
      16 - 6,
      true,
      96,
    ]);
  });

  test("Mimic: Power Leech: the thief has the stolen ability for as long as its owner lacks it", () => {
    const powers = [power("mimic", 16, { taken: { leech: 1 } }), power("inhibit", 1)];
    const world = scene({ at: [9, 5], powers }, { str: 18 });
    world.use(
      "hero",
      "mimic",
      { targets: ["foe"], picks: { method: "stealing", stolen: "str" } },
      { attack: 19, will: 2 },
    );
    const scores = () => ["hero", "foe"].map((who) => total(scoreParts(world.get(who), "str")));
    expect(scores()).toEqual([18, 0]);
    world.skip(600);
    expect(scores()).toEqual([10, 18]);
  });

  test("Data Storage: 1 AP holds a gigabyte in all", () => {
    const world = scene({ powers: [power("data-storage", 1)] });
    const stored = (amount: number) => {
      world.use("hero", "data-storage", { picks: { amount, unit: "megabytes" } });
      return world.running("hero").length;
    };
    expect([600, 600, 400].map(stored)).toEqual([1, 1, 2]);
  });

  function deflecting(condition: string, activation: number) {
    const world = scene({ powers: [power("deflection", 8)] }, { powers: [power("bolt", 1)] });
    world.impose("hero", condition);
    const shot = world.use("foe", "bolt", { targets: ["hero"] }, { attack: 15 });
    return shot.row("hero").question ? shot.answer(0, { activation }) : undefined;
  }

  test("Suppressed: a reaction needs a rank check against the Recovery DC", () => {
    expect([6, 7].map((face) => deflecting("suppressed", face)?.notes.includes("failsToStart"))).toEqual([
      true,
      false,
    ]);
  });

  test("Drained: a reaction has one rank for each point by which the check is made", () => {
    expect(deflecting("drained", 10)?.roll("check").modifier).toBe(10 + 8 - 15);
  });

  test.each(["Neutralized", "Powerless"])("%s: no reaction is offered, and passives stop", (condition) => {
    expect(deflecting(condition, 20)).toBeUndefined();
    const hide = homebrew("hide", {
      effects: [{ kind: "modifier", stat: "dr", amount: "3", passive: true }],
    });
    const world = scene({ powers: [hide] });
    const dr = () => total(boostsTo(world.get("hero"), "dr"));
    const before = dr();
    world.impose("hero", condition);
    expect([before, dr()]).toEqual([3, 0]);
  });

  test("Weakened: an ability at −10 is Debilitated", () => {
    const world = scene();
    const after = (stacks: number) => {
      world.impose("foe", "weakened", { detail: "str", stacks });
      return swing(world, "friend");
    };
    expect([after(9), after(1)]).toEqual([undefined, "debilitated"]);
    expect(refusal(() => world.check("foe", "int"))).toBeUndefined();
  });

  const READER: Sketch = {
    skills: { telepathicMastery: 6 },
    powers: [power("read-a-mind", 0), power("confusion", 1)],
  };

  test("Eye contact: once caught, the subject resists at −1", () => {
    const world = scene(READER);
    world.use("hero", "read-a-mind", { targets: ["foe"], picks: { approach: "gaze" } }, { reflex: 11 });
    const wills = ["foe", "pal"].map(
      (who) => world.use("hero", "confusion", { targets: [who] }).roll("will").modifier,
    );
    expect(wills).toEqual([-1, 0]);
  });

  test("Reading a mind: the reader is immobile, vulnerable and unable to act until they stop", () => {
    const world = scene({ ...READER, at: [9, 5] });
    world.use("hero", "read-a-mind", { targets: ["foe"] });
    const state = () => [
      world.has("hero", "immobile"),
      world.has("hero", "vulnerable"),
      refusal(() => world.check("hero", "search")),
    ];
    expect(state()).toEqual([true, true, "againstOrders"]);
    world.direct("hero", "Break off the search");
    expect(state()).toEqual([false, false, undefined]);
  });

  test("Arcane material components: each use takes one, and with none there is no use", () => {
    const ward = homebrew("ward", { specialEffect: "arcane", reach: "self", component: " silver DUST" });
    const world = scene({ powers: [ward], gear: [equipment({ name: "Silver dust", count: 1 })] });
    const use = () => refusal(() => world.use("hero", "ward"));
    expect([use(), use()]).toEqual([undefined, "noComponent"]);
    world.log[0].undo();
    expect(use()).toBeUndefined();
  });

  test("An illusion's use of weapons: its attack is no better than its maker's Weapons Training", () => {
    const illusion = power("illusion", 12, { picked: { feat: "combatant" } });
    const world = scene({ skills: { weaponsTraining: 5 }, powers: [illusion] });
    const picks = { sight: 1, substance: 1, mass: 1, movement: 1, sound: 0, arms: "sword", bulk: "medium" };
    world.use("hero", "illusion", { area: spot(9, 5), picks });
    const blow = world.direct(world.constructs[0], "Strike", "foe", { attack: 15, d8: 7 });
    expect([blow.roll("attack").parts[0][1], blow.hits[0].amount]).toEqual([5, 7]);
  });
});

describe("what a refusal must not tell", () => {
  test("drawing on an NPC who has too little Health is played out", () => {
    const world = scene({ at: [9, 5], gear: [converter({ location: "hand" })] }, { health: 1 });
    const played = world.play({
      type: "gear",
      op: "draw",
      actor: "hero",
      item: "dagger",
      targets: ["foe"],
      amount: 4,
    });
    expect(played.notes).toContain("tooLittleToGive");
  });

  test.each([
    ["trip", "prone"],
    ["grapple", "grappled"],
  ])("a %s is played out against the immune, and only the GM reads why it fails", (action, name) => {
    const proof = homebrew("proof", {
      effects: [{ kind: "grant", what: "immunity", name, passive: true }],
    });
    const world = scene({}, { powers: [proof] });
    const played = world.play(
      { type: "combatAction", action, actor: "friend", targets: ["foe"] },
      { attack: 19, [action]: 20 },
    );
    expect([world.conditions("foe"), played.lines.at(-1)]).toMatchObject([
      [],
      { key: "immune", secret: true },
    ]);
  });
});
