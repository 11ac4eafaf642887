import { remembered } from "../core/memo.ts";
import { deepEqual, keysOf } from "../core/records.ts";
import type { Campaign } from "../engine/snapshot.ts";
import type { Character } from "../model/characters/character.ts";
import { characterLevel } from "../model/characters/classes.ts";
import { withFreshBuild } from "../powers/definition/passives.ts";
import { rested } from "./expectation.ts";
import { offeredTactics } from "./repertoire.ts";
import { pointsLeft } from "./standing.ts";
import { Appraisal, appraisalsOf } from "./tactics/appraisal.ts";
import { usualHero } from "./usual-hero.ts";

/** Each is a multiple of what is usual for the hero's level. */
export interface HeroScale {
  readonly offense: number;
  readonly stayingPower: number;
}

/** A figure is far out beyond these. The lower is lenient, since a hero may be there for other things than fighting. */
const [FAR_BELOW, FAR_ABOVE] = [1 / 6, 3];

/** A condition wears off, so one that stops a foe outright counts as this share of the foe's points. */
const CONDITION_SHARE = 1 / 2;

/** Someone whom the usual attack cannot hurt would last for ever. */
export const TOP_OF_SCALE = 20;

/** The points that a round of its best attack is worth, with the power raised that helps it most. */
function offenseOf(hero: Appraisal, foe: Appraisal): number {
  const attacks = [...hero.attacks, ...offeredTactics(hero.model).filter(({ personal }) => !personal)];
  const worths = attacks.map((tactic) => {
    const { harm, hindrance } = hero.expect(tactic, foe);
    return harm + hindrance * CONDITION_SHARE * pointsLeft(foe.model);
  });
  return Math.max(0, ...worths) * Math.max(1, ...hero.preparationsFor(foe).map(({ dealt }) => dealt));
}

/** The rounds for which it stands the foe's attack, with the power raised that helps it most. */
function roundsLasted(hero: Appraisal, foe: Appraisal): number {
  const points = pointsLeft(hero.model);
  const harm = foe.threatTo(hero);
  const guarded = hero
    .preparationsFor(foe)
    .map(({ cost, upkeep, taken, capacity }) =>
      Math.min((points - cost) / (harm * taken + upkeep), (points - cost + capacity) / (harm + upkeep)),
    );
  return harm ? Math.max(points / harm, ...guarded) : Infinity;
}

/** Measures heroes against the usual one of their level. It works a hero out again only when their sheet has changed. */
export class HeroScales {
  #campaign: Campaign | undefined;
  readonly #usual = new Map<number, Appraisal>();
  readonly #heroes = new Map<string, Appraisal>();

  /** Wounds, conditions, spent ammunition and running powers change nothing. */
  of(character: Character, campaign: Campaign): HeroScale {
    if (!deepEqual(campaign, this.#campaign)) {
      this.#campaign = campaign;
      this.#usual.clear();
      this.#heroes.clear();
    }
    const { id, build } = character;
    const level = characterLevel(build.classes);
    const usual = remembered(this.#usual, level, () => new Appraisal(rested(usualHero(level), ""), campaign));
    const model = rested(withFreshBuild({ ...character, marks: [] }), id);
    const known = this.#heroes.get(id);
    const hero = appraisalsOf([model], campaign, known ? [known] : []).get(id) ?? usual;
    this.#heroes.set(id, hero);
    const compared = (measure: typeof offenseOf): number =>
      Math.min(TOP_OF_SCALE, measure(hero, usual) / measure(usual, usual));
    return { offense: compared(offenseOf), stayingPower: compared(roundsLasted) };
  }
}

export interface FarOut {
  readonly measure: keyof HeroScale;
  readonly way: "above" | "below";
}

export const farOutOn = (scale: HeroScale): FarOut[] =>
  keysOf(scale).flatMap((measure): FarOut | [] => {
    if (scale[measure] > FAR_ABOVE) return { measure, way: "above" };
    return scale[measure] < FAR_BELOW ? { measure, way: "below" } : [];
  });
