import { expect, test } from "@jest/globals";
import fc from "fast-check";
import { FACES } from "../../../module/rules/model/checks/check.ts";
import { oddsOf } from "../../../module/rules/cards/odds.ts";
import { homebrew, power, World, type Played } from "../world.ts";

const CONDITIONS = [
  "impaired",
  "disabled",
  "impotent",
  "depleted",
  "vulnerable",
  "helpless",
  "prone",
  "bruised",
  "injured",
];
const small = fc.integer({ min: -12, max: 12 });
const conditions = fc.subarray(CONDITIONS, { maxLength: 2 });
const setting = fc.record({ ours: conditions, theirs: conditions, bonus: small, guard: small });

const powers = [power("bolt", 3), power("blast", 3)];

function worldOf(ours: string[], theirs: string[], guard: number) {
  const world = new World({
    hero: { powers, skills: { stealth: 4 } },
    foe: { defense: guard, reflex: guard, will: guard, skills: { notice: Math.abs(guard) } },
  });
  for (const condition of ours) world.impose("hero", condition);
  for (const condition of theirs) world.impose("foe", condition);
  return world;
}

const share = <T>(cases: readonly T[], counts: (one: T) => boolean) =>
  cases.filter(counts).length / cases.length;
const shown = ({ card }: Played) => oddsOf(card).at(-1)?.chance;
const runs = (numRuns: number) => ({ seed: 5, numRuns });

test("a check's odds are a count over its faces, with challenges, conditions and effort", () => {
  const approach = fc.record({
    challenges: fc.record({ acceleratedStealth: fc.nat(2), fastTask: fc.nat(1), calculatedRisk: fc.nat(1) }),
    effort: fc.record({ fatigue: fc.nat(1) }),
    manner: fc.constantFrom("roll" as const, "take10" as const),
    dc: fc.nat(15),
  });
  const property = fc.property(setting, approach, ({ ours, bonus }, terms) => {
    const world = worldOf(ours, [], 0);
    const roll = (d20: number) =>
      world.rehearse({ type: "check", actor: "hero", trait: "stealth", bonus, ...terms }, { d20 });
    expect(shown(roll(7))).toBeCloseTo(
      share(FACES, (face) => roll(face).roll().success),
      10,
    );
  });
  fc.assert(property, runs(60));
});

test("an attack's odds are a count over its faces, and over the concealment die", () => {
  const property = fc.property(
    setting,
    fc.boolean(),
    fc.boolean(),
    ({ ours, theirs, bonus, guard }, unseen, armed) => {
      const world = worldOf(ours, unseen ? [...theirs, "invisible"] : theirs, guard);
      const intent = {
        type: armed ? "power" : "attack",
        item: armed ? "bolt" : "unarmed",
        actor: "hero",
        targets: ["foe"],
      } as const;
      const roll = (attack: number, d100: number) =>
        world.rehearse({ ...intent, bonus, overrule: true }, { attack, d100 });
      const throws = FACES.flatMap((face) => [1, 50, 51, 100].map((d100) => [face, d100]));
      const hits = share(throws, ([face, d100]) => roll(face, d100).hits.length > 0);
      expect(oddsOf(roll(7, 7).card)[0].chance).toBeCloseTo(hits, 10);
    },
  );
  fc.assert(property, runs(25));
});

test("the odds of a failed save are a count over its faces", () => {
  const property = fc.property(setting, ({ theirs, guard }) => {
    const world = worldOf([], theirs, guard);
    const roll = (reflex: number) =>
      world.rehearse({ type: "power", actor: "hero", item: "blast", targets: ["foe"] }, { reflex });
    const unhalved = (face: number) => roll(face).hits[0].steps.every(([label]) => label !== "part.saved");
    expect(shown(roll(7))).toBeCloseTo(share(FACES, unhalved), 10);
  });
  fc.assert(property, runs(60));
});

test("the odds of an opposed check are a count over both dice", () => {
  const pairs = FACES.flatMap((ours) => FACES.map((theirs) => [ours, theirs]));
  const property = fc.property(
    setting,
    fc.constantFrom("notice", "will"),
    ({ ours, theirs, bonus, guard }, opposed) => {
      const world = worldOf(ours, theirs, guard);
      const intent = {
        type: "check",
        actor: "hero",
        trait: "stealth",
        targets: ["foe"],
        opposed,
        bonus,
      } as const;
      const roll = ([first, check]: number[]) => world.rehearse(intent, { "open-check": first, check });
      expect(shown(roll([7, 7]))).toBeCloseTo(
        share(pairs, (pair) => roll(pair).row("foe").result === "lost"),
        10,
      );
    },
  );
  fc.assert(property, runs(10));
});

test("a check that a power's user makes is given its odds", () => {
  const leap = homebrew("leap", {
    reach: "self",
    effects: [{ kind: "roll", type: "check", bonus: "4", dc: "15" }],
  });
  const { card } = new World({ hero: { powers: [leap] } }).rehearse({
    type: "power",
    actor: "hero",
    item: "leap",
  });
  // 11 to 20 on the die.
  expect(oddsOf(card)).toMatchObject([{ own: true, chance: 0.5 }]);
});
