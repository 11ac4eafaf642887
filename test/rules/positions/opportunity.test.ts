import { describe, expect, test } from "@jest/globals";
import { mayUndo } from "../../../module/rules/cards/rights.ts";
import { turnLeftOf } from "../../../module/rules/mechanics/actions/turn-left.ts";
import { findGear } from "../../../module/rules/model/gear/gear.ts";
import { box, device } from "../gear/kit.ts";
import { power, refusal, World } from "../world.ts";
import { asked, drag, foe, hero, melee, nextRound, squareOf } from "./melee.ts";

const duel = (theirs = {}, ours = {}) => melee({ hero: hero(4, 5, ours), foe: foe(5, 5, theirs) });
const health = (world: World, who = "hero") => world.get(who).counters.health;
const always = { opportunities: "always" } as const;
const shoot = (world: World, faces = {}) => world.attack("hero", "foe", { item: "gun" }, faces);

describe("leaving a threatened space", () => {
  test("offers the attack, which is made from that space and leaves the mover where they went", () => {
    const world = duel();
    const card = drag(world, "hero", [[0, 5]]);
    expect(asked(card)).toBe("foe");
    card.answer(0, { attack: 15, damage: 4 });
    expect(card.row("hero").result).toBe("hit");
    expect([health(world), squareOf(world, "hero")]).toEqual([96, [0, 5]]);
    card.undo();
    expect([health(world), squareOf(world, "hero"), world.get("foe").deeds]).toEqual([100, [0, 5], []]);
  });

  test("an attack that stops the mover puts them back where they were struck", () => {
    const world = melee({ hero: hero(0, 4, { health: 1 }), foe: foe(3, 5, always) });
    const card = drag(world, "hero", [[6, 4]], { attack: 15, damage: 6, toughness: 2 });
    expect(card.notes).toContain("stoppedShort");
    expect(squareOf(world, "hero")).toEqual([2, 4]);
    card.undo();
    expect(squareOf(world, "hero")).toEqual([6, 4]);
  });

  test("the mover's player cannot undo the offer", () => {
    const { card } = drag(duel(), "hero", [[0, 5]]);
    expect(mayUndo(card, { gm: false, owns: (who) => who === "hero" }, true)).toBe(false);
  });

  test("entering one, or moving with no enemy near, says nothing", () => {
    const card = drag(melee({ hero: hero(0, 5), foe: foe(5, 5) }), "hero", [[4, 5]]);
    expect([card.lines, asked(card)]).toEqual([[], undefined]);
  });

  test("a Large foe's reach is crossed on the way in", () => {
    expect(
      asked(drag(melee({ hero: hero(0, 5), foe: foe(5, 5, { size: "large" }) }), "hero", [[4, 5]])),
    ).toBe("foe");
  });

  test("a 5-foot step is safe and takes no action, until the mover goes further", () => {
    const world = duel();
    expect(asked(drag(world, "hero", [[3, 5]]))).toBeUndefined();
    expect(turnLeftOf(world.get("hero"))).toMatchObject({ standard: true, moves: 2, step: false });
    expect(asked(drag(world, "hero", [[2, 5]]))).toBe("foe");
  });

  test("a foe who lets it pass is not asked again during that turn's movement, and keeps the attack", () => {
    const world = duel();
    drag(world, "hero", [
      [4, 4],
      [5, 4],
    ]).answer(-1);
    expect(asked(drag(world, "hero", [[5, 1]]))).toBeUndefined();
    expect(turnLeftOf(world.get("foe")).opportunities).toBe(1);
  });

  test("each of several foes is asked in turn", () => {
    const world = melee({ hero: hero(4, 5), foe: foe(5, 5), other: foe(4, 6) });
    const card = drag(world, "hero", [[0, 1]]).answer(0, { attack: 15, damage: 2 });
    expect(asked(card)).toBe("other");
    card.answer(0, { attack: 15, damage: 3 });
    expect(health(world)).toBe(95);
  });
});

describe("who gets one", () => {
  test.each([
    ["unarmed", { weapons: [] }],
    ["set never to", { opportunities: "never" }],
    ["an ally", { side: 1 }],
    ["neutral", { side: 0 }],
    ["hidden", { hidden: true, ...always }],
    ["Tiny", { size: "tiny" }],
  ])("not one who is %s", (_, more) => {
    const card = drag(duel(more), "hero", [[0, 5]]);
    expect([card.lines, asked(card)]).toEqual([[], undefined]);
  });

  test.each([
    ["foe", "stunned"],
    ["foe", "flatfooted"],
    ["foe", "disarmed"],
    ["foe", "invisible"],
    ["hero", "invisible"],
  ])("nobody is asked when the %s is %s", (who, condition) => {
    const world = duel();
    world.impose(who, condition);
    expect(asked(shoot(world))).toBeUndefined();
  });

  test("not before one's first turn, nor outside combat", () => {
    const cast = { hero: hero(4, 5), foe: foe(5, 5) };
    expect(asked(shoot(new World(cast).fight("hero", "foe")))).toBeUndefined();
    expect(asked(shoot(new World(cast)))).toBeUndefined();
  });

  test("one a round", () => {
    const world = melee({ hero: hero(4, 5), ally: hero(6, 5), foe: foe(5, 5, always) });
    expect(shoot(world).notes).toContain("takesOpportunity");
    world.turn();
    expect(world.attack("ally", "foe", { item: "gun" }).notes).not.toContain("takesOpportunity");
    nextRound(world);
    expect(world.attack("ally", "foe", { item: "gun" }).notes).toContain("takesOpportunity");
  });
});

describe("provoking in a threatened space", () => {
  test("a shot waits for the answer, with nothing spent", () => {
    const world = duel();
    const card = shoot(world, { attack: 15 });
    expect([asked(card), health(world, "foe"), world.get("hero").deeds]).toEqual(["foe", 100, []]);
    card.answer(0, { attack: 15, damage: 3 });
    expect([health(world), health(world, "foe")]).toEqual([97, 94]);
    expect(card.row("open").result).toBeUndefined();
  });

  test("a shooter who is knocked out never fires", () => {
    const world = duel(always, { health: 1 });
    shoot(world, { attack: 15, damage: 6, toughness: 2 });
    expect(health(world, "foe")).toBe(100);
  });

  test("a fist provokes only the armed foe that it is aimed at, and a sword nobody", () => {
    const cast = { hero: hero(4, 5), foe: foe(5, 5), bare: foe(4, 6, { weapons: [] }) };
    expect(asked(melee(cast).attack("hero", "foe"))).toBe("foe");
    expect(asked(melee(cast).attack("hero", "bare"))).toBeUndefined();
    expect(asked(melee(cast).attack("hero", "foe", { item: "sword" }))).toBeUndefined();
  });

  test("a skill that takes the hands provokes, and fails if concentration does", () => {
    const treat = (faces = {}, terms = {}) =>
      duel(always).check("hero", "treatInjury", { dc: 15, ...terms }, { check: 18, attack: 15, ...faces });
    expect(treat({ concentration: 2 }).roll("check").success).toBe(false);
    expect(treat({ concentration: 19 }).roll("check").success).toBe(true);
    expect(treat({ concentration: 15 }, { defensively: true }).notes).toEqual(["defensively"]);
    for (const skill of ["climb", "notice", "bluff"])
      expect(asked(duel().check("hero", skill))).toBeUndefined();
  });

  test("standing up provokes, while still prone", () => {
    const world = duel(always);
    world.impose("hero", "prone");
    expect(world.play({ type: "act", act: "stand", actor: "hero" }).roll("attack").modifier).toBe(5);
  });
});

describe("using a power", () => {
  const bolt = (world: World, faces: Record<string, number>, terms = {}) =>
    world.use("hero", "bolt", { targets: ["foe"], ...terms }, { attack: 15, "open-damage-d6": 4, ...faces });

  test("a hit calls for Concentration at DC 10 + the damage, and a failure spoils the power", () => {
    const world = duel(always);
    const card = bolt(world, { concentration: 13, damage: 4 });
    expect(card.roll("concentration")).toMatchObject({ dc: 14, success: false });
    expect([health(world), health(world, "foe")]).toEqual([96, 100]);
    expect(turnLeftOf(world.get("hero")).standard).toBe(false);
  });

  test("a success lets it go off, and a miss calls for nothing", () => {
    expect(bolt(duel(always), { concentration: 14, damage: 4 }).row("foe").changes).not.toEqual([]);
    expect(bolt(duel(always), { "open-attack": 2 }).rollsOf("concentration")).toEqual([]);
  });

  test.each([
    [15, true],
    [14, false],
  ])("used defensively it takes DC 15 and never provokes: a %i", (concentration, works) => {
    const world = duel(always);
    const card = bolt(world, { concentration }, { defensively: true });
    expect(card.notes).not.toContain("takesOpportunity");
    expect(health(world, "foe") < 100).toBe(works);
  });

  test("Shock, which says that it does not provoke, does not", () => {
    const world = duel({}, { powers: [power("shock", 3)] });
    expect(asked(world.use("hero", "shock", { targets: ["foe"] }))).toBeUndefined();
  });

  test("a hero point on the Concentration check saves it, and the foe still strikes once", () => {
    const world = duel(always, { heroPoints: 1 });
    const card = bolt(world, { concentration: 2, damage: 4 }).reroll("concentration", 19, { attack: 15 });
    expect(card.hits.filter(({ amount }) => amount === 4)).toHaveLength(1);
    expect(health(world, "foe")).toBeLessThan(100);
  });

  test("with nobody to provoke there is no check", () => {
    expect(bolt(duel({ weapons: [] }), {}, { defensively: true }).rollsOf("concentration")).toEqual([]);
  });
});

describe("a running Blade", () => {
  /** The foe has formed a Blade and has no other weapon. It is the hero's turn. */
  function bladeDuel(more = {}) {
    const world = melee({
      foe: foe(5, 5, { weapons: [], powers: [power("blade", 3)], ...more }),
      hero: hero(4, 5),
    });
    expect(turnLeftOf(world.get("foe")).opportunities).toBe(0);
    world.use("foe", "blade");
    world.turn();
    return world;
  }

  test("makes an attack of opportunity, for 1 energy and no action", () => {
    const world = bladeDuel();
    const [before, turn] = [health(world, "foe"), turnLeftOf(world.get("foe"))];
    expect(turn.opportunities).toBe(1);
    const card = drag(world, "hero", [[0, 5]]).answer(0, { attack: 15, damage: 3 });
    expect(card.roll("attack").modifier).toBe(3);
    expect([health(world), health(world, "foe")]).toEqual([91, before - 1]);
    expect(turnLeftOf(world.get("foe"))).toEqual({ ...turn, opportunities: 0 });
    card.undo();
    expect([health(world), health(world, "foe")]).toEqual([100, before]);
  });

  test("threatens nothing once its user is stunned, or cannot pay for a blow", () => {
    const [stunned, spent] = [bladeDuel(), bladeDuel()];
    stunned.impose("foe", "stunned");
    spent.set("foe", { health: 0 });
    for (const world of [stunned, spent]) expect(asked(drag(world, "hero", [[0, 5]]))).toBeUndefined();
  });

  test("flanks, unless the target has foreseen it", () => {
    const world = melee({
      ally: hero(6, 5, { weapons: [], powers: [power("blade", 3)] }),
      foe: foe(5, 5, { powers: [power("combat-precognition", 6)], opportunities: "never" }),
      hero: hero(4, 5),
    });
    const bonus = () =>
      world.rehearse({ type: "attack", actor: "hero", targets: ["foe"], item: "sword" }).roll("attack")
        .modifier;
    expect(bonus()).toBe(0);
    world.use("ally", "blade");
    expect(bonus()).toBe(2);
    world.turn();
    world.use("foe", "combat-precognition", { defensively: true }, { concentration: 19 });
    expect(bonus()).toBe(0);
  });
});

describe("charging a power", () => {
  const charge = (slug: string, faces = {}, terms = {}) => {
    const world = duel(always, { powers: [power(slug, 4, { charging: "3" })] });
    const card = world.play(
      { type: "charge", actor: "hero", item: slug, ...terms },
      { attack: 15, damage: 4, ...faces },
    );
    return { notes: card.notes, health: health(world) };
  };

  test("provokes as using it does, and a failed Concentration check wastes the round but no energy", () => {
    expect(charge("bolt", { concentration: 13 })).toEqual({
      notes: ["takesOpportunity", "distracted"],
      health: 96,
    });
    expect(charge("bolt", { concentration: 14 }).notes).toEqual(["takesOpportunity", "charges"]);
  });

  test("does not if it is done defensively, or the power never provokes", () => {
    expect(charge("bolt", { concentration: 15 }, { defensively: true }).notes).toEqual([
      "defensively",
      "charges",
    ]);
    expect(charge("shock").notes).toEqual(["charges"]);
  });
});

describe("loading a charge", () => {
  const load = (ours = {}, faces = {}) => {
    const world = duel(always, { gear: [device(), box({ joined: "" })], ...ours });
    const intent = { type: "gear", actor: "hero", op: "load", item: "box", to: "gun" } as const;
    const { notes } = world.play(intent, { attack: 15, damage: 6, ...faces });
    return [notes.includes("takesOpportunity"), findGear(world.get("hero"), "box")!.joined];
  };

  test("provokes as reloading does, and is not finished by one who is knocked out", () => {
    expect(load()).toEqual([true, "gun"]);
    expect(load({ health: 1 }, { toughness: 2 })).toEqual([true, ""]);
  });
});

describe("what is left of the turn", () => {
  test("each 30 feet is a move action, over any number of drags, and taking a drag back returns it", () => {
    const world = melee({ hero: hero(0, 0), foe: foe(50, 50) });
    const left = () => turnLeftOf(world.get("hero"));
    expect(left()).toMatchObject({ standard: true, moves: 2, step: true, feet: 60, opportunities: 1 });
    drag(world, "hero", [[4, 0]]);
    drag(world, "hero", [[6, 0]]);
    expect(left()).toMatchObject({ standard: true, moves: 1, step: false, feet: 30 });
    drag(world, "hero", [[7, 0]]);
    expect(left()).toMatchObject({ standard: false, moves: 0, feet: 25 });
    world.play({ type: "move", actor: "hero", way: [] });
    expect(left()).toMatchObject({ standard: true, moves: 1, feet: 30 });
  });
});

describe("a surprise round", () => {
  const ambush = () =>
    new World({ foe: foe(5, 5, { hidden: true }), hero: hero(4, 5, { dex: 14 }) }).fight("foe", "hero");
  const surprise = (world: World, unaware?: string[]) =>
    world.play({ type: "surprise", targets: ["foe", "hero"], unaware });

  test("those who sense no enemy cannot act, and are flat-footed until their turn in the next round", () => {
    const world = ambush();
    expect(surprise(world).card.intent).toMatchObject({ unaware: ["hero"] });
    world.pieces.set("foe", { ...world.pieces.get("foe")!, hidden: false });
    world.turn();
    expect(refusal(() => world.attack("hero", "foe", { item: "sword" }))).toBe("surprised");
    world.turn();
    const defense = () =>
      world.rehearse({ type: "attack", actor: "foe", targets: ["hero"], item: "sword" }).roll("attack").dc;
    expect(defense()).toBe(10);
    world.turn();
    expect(defense()).toBe(12);
    expect(refusal(() => world.attack("hero", "foe", { item: "sword" }))).toBeUndefined();
  });

  test("the others have one action", () => {
    const world = ambush();
    surprise(world);
    world.attack("foe", "hero", { item: "sword" });
    expect(refusal(() => world.play({ type: "act", act: "move", actor: "foe" }))).toBe("surpriseRound");
  });

  test("there is none if nobody is surprised, or everybody", () => {
    for (const unaware of [[], ["foe", "hero"]])
      expect(refusal(() => surprise(ambush(), unaware))).toBe("noSurprise");
  });
});
