import { describe, expect, test } from "@jest/globals";
import { orRefusal, Refusal } from "../../../module/rules/core/refusal.ts";
import type { Power } from "../../../module/rules/model/powers/power.ts";
import { preparePower } from "../../../module/rules/powers/definition/prepared.ts";
import { fullStrength } from "../../../module/rules/powers/definition/stats.ts";
import { adept, luck, slugsIn } from "../powers/arena.ts";
import { homebrew, type Played, power, type Sketch, spot, World } from "../world.ts";
import { doing } from "./fixtures.ts";

const LUCKY = luck(19, 2);
const trance = homebrew("trance", {
  group: "alteration",
  reach: "self",
  concentration: true,
  action: "free",
});
const phase = homebrew("phase", {
  group: "alteration",
  reach: "self",
  effects: [{ kind: "grant", what: "incorporeal", name: "glass" }],
});
const ray = homebrew("ray", {
  attack: "normal",
  attackBonus: "30",
  effects: [{ kind: "damage", amount: "20" }, { kind: "drain" }],
});
const probe = homebrew("probe", { group: "telepathy", save: "will" });

function stage(known: Power, user: Sketch = {}, foe: Sketch = {}) {
  const cast = adept(known, { at: [10, 10], kiRating: 100, magicRating: 100, apPoints: 100, ...user });
  const hinder = doing("hinder", { kind: "modifier", stat: "attack", amount: "-4" });
  const sap = doing("sap", { kind: "modifier", trait: known.id, amount: "-100" });
  return new World({
    user: { ...cast, powers: [...cast.powers!, trance] },
    foe: { at: [11, 10], health: 1000, powerLevel: 5, attack: 30, powers: [ray, probe, phase], ...foe },
    // Off the map, so that no area catches her.
    witch: { powers: [hinder, sap].map((spell) => ({ ...spell, friendly: true })) },
  });
}

const formOf = (world: World, known: Power) =>
  preparePower(world.get("user"), known, fullStrength(world.get("user"), known)).power;

function useOf(world: World, known: Power) {
  const { shape } = formOf(world, known);
  const area = shape === "none" ? undefined : shape === "spot" ? spot(10, 11) : spot(11, 10);
  return { type: "power", actor: "user", item: known.id, targets: ["foe"], area } as const;
}

/** The actions that the user takes with a power: its own, and those of the constructs that they direct. */
const actionsOf = (world: World) =>
  ["user", ...world.constructs].flatMap((actor) =>
    world
      .actions(actor)
      .filter(({ trigger }) => (actor === "user" || trigger.directed) && !trigger.involuntary)
      .map(({ mark, index, trigger }) => ({
        name: trigger.name,
        intent: { type: "direct", actor, mark, index, targets: ["foe"] } as const,
      })),
  );

function attempt(action: () => Played) {
  const result = orRefusal(action);
  return result instanceof Refusal ? undefined : result;
}

/** Uses a power, lets something befall its user, and gives the cards of each action that is still open. */
function afterUse(known: Power, befall: (world: World) => unknown, user: Sketch = {}) {
  const world = stage(known, user);
  attempt(() => world.play(useOf(world, known), LUCKY));
  befall(world);
  return actionsOf(world).flatMap(({ intent }) => attempt(() => world.rehearse(intent, LUCKY)) ?? []);
}

const attackBonuses = (card: Played | undefined) =>
  card
    ?.rollsOf("attack")
    .filter(({ who }) => (who ?? "user") === "user")
    .map(({ modifier }) => modifier) ?? [];

const atUser = { targets: ["user"] };
const imposing = (condition: string) => (world: World) => world.impose("user", condition);
const drained = (world: World) => world.use("witch", "sap", atUser);
const concentrating = (world: World) => world.use("user", "trance", { overrule: true });

const SLUGS = ["powers", "telepathy", "ap-powers", "ratings", "campaign"].flatMap(slugsIn);

/** Each power plain and, if it has any, with every evolution. Bestow needs a list of gifts. */
const POWERS = SLUGS.filter((slug) => slug !== "bestow").flatMap((slug): [string, Power][] => {
  const plain = power(slug, 10);
  const ids = plain.evolutions.filter(({ kind }) => kind !== "limitation").map(({ id }) => [id, 1]);
  const evolved = power(slug, 10, { taken: Object.fromEntries(ids) });
  return [[slug, plain], ...(ids.length ? [[`${slug}, evolved`, evolved] as [string, Power]] : [])];
});

const TELEPORTS = ["blink", "teleport"];

describe.each(POWERS)("%s", (_name, known) => {
  const { mental, group, aggressive, reactive, id } = known;
  const isAttack = group === "attack" || aggressive;

  function canUse(befall: (world: World) => unknown) {
    const world = stage(known);
    const intent = useOf(world, known);
    befall(world);
    return attempt(() => world.rehearse(intent, LUCKY)) !== undefined;
  }

  if (!reactive)
    test("as an action, is stopped by just what should stop it", () => {
      const free = !isAttack && (group !== "movement" || TELEPORTS.includes(id));
      const expected = {
        impaired: true,
        dead: false,
        unconscious: false,
        stunned: false,
        neutralized: false,
        paralyzed: mental,
        immobile: mental || free,
        bound: (mental || free) && known.specialEffect !== "arcane",
        disabled: !isAttack,
      };
      const found = Object.keys(expected).map((condition) => [condition, canUse(imposing(condition))]);
      expect(Object.fromEntries(found)).toEqual(expected);
      expect([canUse(concentrating), canUse(drained)]).toEqual([false, false]);
    });

  const open = afterUse(known, () => undefined);

  if (open.length)
    test("the actions that it gives need a user who could act", () => {
      const stops = [
        ...["dead", "unconscious", "stunned", "neutralized", ...(mental ? [] : ["paralyzed"])].map(imposing),
        drained,
      ];
      expect(stops.map((befall) => afterUse(known, befall).length)).toEqual(stops.map(() => 0));
      for (const befall of [imposing("bound"), imposing("disabled"), concentrating])
        expect(isAttack ? afterUse(known, befall).flatMap(attackBonuses) : []).toEqual([]);
    });

  function everyAttack(befall: (world: World) => unknown, user: Sketch = {}) {
    const world = stage(known, user);
    befall(world);
    return [
      attempt(() => world.rehearse(useOf(world, known), LUCKY)),
      ...afterUse(known, befall, user),
    ].flatMap(attackBonuses);
  }

  const usual = everyAttack(() => undefined);

  if (usual.length)
    test("each of its attack rolls takes the user's modifiers", () => {
      const shifted = (by: number) => usual.map((bonus) => bonus + by);
      expect(everyAttack((world) => world.use("witch", "hinder", atUser))).toEqual(shifted(-4));
      expect(everyAttack(imposing("impaired"))).toEqual(shifted(-2));
      expect(everyAttack(() => undefined, { attack: 3 })).toEqual(shifted(3));
      expect(everyAttack(imposing("depleted"))[0]).toBeLessThanOrEqual(-5);
    });

  if (stage(known).get("user").build.passives?.length)
    test("as a passive or a reaction, needs its ranks and a user who could react", () => {
      const after = (befall: (world: World) => unknown) => {
        const world = stage(known);
        befall(world);
        const cards = [
          world.rehearse({ type: "attack", actor: "foe", item: "unarmed", ...atUser }),
          ...["ray", "probe"].map((item) => world.rehearse({ type: "power", actor: "foe", item, ...atUser })),
        ];
        const asked = cards.some(({ card }) =>
          card.rows.some(({ question }) => question?.kind === "reaction"),
        );
        return { passives: world.get("user").build.passives?.length, asked };
      };
      expect([imposing("neutralized"), drained].map(after)).toEqual(
        Array(2).fill({ passives: 0, asked: false }),
      );
      for (const befall of [imposing("unconscious"), imposing("stunned"), concentrating])
        expect(after(befall).asked).toBe(false);
    });

  if (!reactive)
    test("does not touch one who is out of phase, or daze a machine", () => {
      const playedOn = (foe: Sketch, ready?: string) => {
        const world = stage(known, {}, foe);
        if (ready) world.use("foe", ready);
        // Being inside a zone is noted on the one inside.
        const state = () => [
          world.get("foe").marks.filter((mark) => !("inside" in mark) || mark.boosts),
          world.counters("foe"),
          world.pieces.get("foe"),
        ];
        const before = state();
        world.play(useOf(world, known), LUCKY);
        for (const { intent } of actionsOf(world)) attempt(() => world.play(intent, LUCKY));
        return { world, before, after: state() };
      };
      const { before, after } = playedOn({}, "phase");
      // Mental APs pay no heed to phase, and an evolved Desolid reaches across it.
      if (!(known.ap && mental) && id !== "desolid") expect(after).toEqual(before);
      const { world } = playedOn({ mind: "machine" });
      expect(
        world
          .conditions("foe")
          .filter((condition) => ["dazed", "staggered", "stunned", "asleep"].includes(condition)),
      ).toEqual([]);
    });
});

test("the crossing reaches attack rolls, granted actions and passives", () => {
  const blade = afterUse(power("blade", 10), () => undefined);
  expect(blade.flatMap(attackBonuses)).toEqual([10]);
  expect(
    POWERS.filter(([, known]) => stage(known).get("user").build.passives?.length).length,
  ).toBeGreaterThan(10);
});
