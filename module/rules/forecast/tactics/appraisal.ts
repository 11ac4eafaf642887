import { remembered } from "../../core/memo.ts";
import { sum } from "../../core/parts.ts";
import { deepEqual } from "../../core/records.ts";
import type { Campaign } from "../../engine/snapshot.ts";
import type { Character } from "../../model/characters/character.ts";
import { isOngoing } from "../../model/marks/mark.ts";
import { afterUsing, type Expectation, expectedHarm } from "../expectation.ts";
import { offeredTactics, type Tactic, tacticsOf } from "../repertoire.ts";
import { pointsLeft } from "../standing.ts";

/** A power to raise on oneself, and what it does for the fight against one kind of foe. */
export interface Preparation {
  readonly tactic: Tactic;
  readonly cost: number;
  readonly upkeep: number;
  /** What it multiplies the harm dealt by, and the harm taken. */
  readonly dealt: number;
  readonly taken: number;
  /** The most points that it can keep off. */
  readonly capacity: number;
}

/** An expectation as so many points, against a foe who has `points` to lose. */
const inPoints = ({ harm, worn, hindrance }: Expectation, points: number): number =>
  harm + worn + hindrance * points;

/**
 * What the tactics know of one kind of combatant. Every figure is worked out from how the fight begins, and never from
 * how one has gone, so that no fight depends on which were played before it.
 */
export class Appraisal {
  readonly model: Character;
  readonly tactics: readonly Tactic[];
  readonly attacks: readonly Tactic[];
  readonly #campaign: Campaign;
  readonly #expected = new Map<Appraisal, Map<string, Expectation>>();
  readonly #best = new Map<Appraisal, Tactic | null>();
  readonly #preparations = new Map<Appraisal, readonly Preparation[]>();

  constructor(model: Character, campaign: Campaign) {
    this.model = model;
    this.#campaign = campaign;
    this.tactics = tacticsOf(model);
    this.attacks = this.tactics.filter(({ personal }) => !personal);
  }

  expect(tactic: Tactic, foe: Appraisal): Expectation {
    const known = remembered(this.#expected, foe, () => new Map<string, Expectation>());
    return remembered(known, tactic.key, () => expectedHarm(this.model, tactic, foe.model, this.#campaign));
  }

  bestAttackOn(foe: Appraisal): Tactic | null {
    return remembered(this.#best, foe, () => {
      const worth = (tactic: Tactic): number => inPoints(this.expect(tactic, foe), pointsLeft(foe.model));
      const all = [...this.attacks, ...offeredTactics(this.model).filter(({ personal }) => !personal)];
      return all.reduce<Tactic | null>(
        (best, one) => (worth(one) > (best ? worth(best) : 0) ? one : best),
        null,
      );
    });
  }

  /** The points that a round of its best attack is worth. */
  threatTo(foe: Appraisal): number {
    const best = this.bestAttackOn(foe);
    return best ? inPoints(this.expect(best, foe), pointsLeft(foe.model)) : 0;
  }

  /** Those that help against this foe. */
  preparationsFor(foe: Appraisal): readonly Preparation[] {
    return remembered(this.#preparations, foe, () =>
      this.tactics
        .flatMap((tactic) => (tactic.personal ? (this.#prepare(tactic, foe) ?? []) : []))
        .filter(({ dealt, taken }) => dealt > 1 || taken < 1),
    );
  }

  #prepare(tactic: Tactic, foe: Appraisal): Preparation | undefined {
    const { character, cost = 0 } = afterUsing(this.model, tactic, this.#campaign) ?? {};
    const added = character?.marks.filter(isOngoing).filter(({ power }) => power?.id === tactic.item) ?? [];
    if (!character || !added.length) return undefined;
    const ours = this.bestAttackOn(foe);
    const theirs = foe.bestAttackOn(this);
    const attacks = [
      ...(ours && !ours.mark ? [ours] : []),
      ...offeredTactics(character).filter(({ personal }) => !personal),
    ];
    // An action that the power offers is rehearsed with a copy of its mark, and must not find it there twice.
    const dealt = attacks.map((one) =>
      inPoints(
        expectedHarm(character, one.mark ? withoutCopy(one) : one, foe.model, this.#campaign),
        pointsLeft(foe.model),
      ),
    );
    const felt = (expected: Expectation): number =>
      inPoints({ ...expected, worn: 0 }, pointsLeft(this.model));
    const before = theirs ? felt(foe.expect(theirs, this)) : 0;
    const after = theirs && before ? expectedHarm(foe.model, theirs, character, this.#campaign) : undefined;
    return {
      ...{ tactic, cost, upkeep: sum(added.map(({ upkeep = 0, power }) => (power?.source ? 0 : upkeep))) },
      dealt: Math.max(0, ...dealt) / (this.threatTo(foe) || 1),
      taken: after ? felt(after) / before : 1,
      capacity: after?.worn ? sum(added.map(({ points = 0 }) => points)) : Infinity,
    };
  }
}

const withoutCopy = (tactic: Tactic): Tactic => ({ ...tactic, mark: undefined });

const isAlike = (a: Character, b: Character): boolean =>
  deepEqual(a.build, b.build) &&
  deepEqual(a.gear, b.gear) &&
  deepEqual(a.marks, b.marks) &&
  deepEqual(a.counters, b.counters);

/** By character. Those who are alike share one. */
export function appraisalsOf(
  characters: readonly Character[],
  campaign: Campaign,
  known: readonly Appraisal[],
): Map<string, Appraisal> {
  const all = new Map<string, Appraisal>();
  for (const character of characters) {
    const twin = [...all.values(), ...known].find(({ model }) => isAlike(model, character));
    all.set(character.id, twin ?? new Appraisal(character, campaign));
  }
  return all;
}
