import { lookupName } from "../../core/formula.ts";
import type { LevelGain } from "../../model/advancement/class-plan.ts";
import { type HeroLevel, heroLevels } from "../../model/advancement/levels.ts";
import type { Build } from "../../model/characters/character.ts";
import { planOf } from "../../model/characters/classes.ts";
import type { Power } from "../../model/powers/power.ts";

const FIRST_LEVEL_FEATS = 2;
const LEVELS_PER_FEAT = 3;

export const OCCUPATION_SLOT = "occupation";

/** A feat, talent or feature that a hero is owed. */
export interface FeatSlot {
  readonly key: string;
  readonly kind: LevelGain["kind"] | "feat" | "startingFeat" | "occupationFeat";
  /** The character level that brings it; 0 for an occupation's. */
  readonly level: number;
  /** The name of the class or occupation that brings it. */
  readonly source: string;
  readonly classLevel?: number;
  /** What may fill it. With none listed, any feat may, or for a talent any talent. */
  readonly names: readonly string[];
  readonly held?: Power;
}

/** It names one feat, which comes whatever its prerequisites. */
export const isFixedSlot = ({ kind }: FeatSlot): boolean => kind === "feature" || kind === "startingFeat";

export const fitsSlot = ({ kind, names }: FeatSlot, { name, feat }: Power): boolean =>
  names.length
    ? names.some((listed) => lookupName(listed) === lookupName(name))
    : feat?.category === (kind === "talent" ? "talent" : "feat");

function slotsOfLevel({ level, of, classLevel }: HeroLevel): FeatSlot[] {
  const { gains, startingFeats, talents, bonusFeats } = planOf(of);
  const brought = [
    ...(level === 1 ? startingFeats : []).map((name) => ({ kind: "startingFeat" as const, names: [name] })),
    ...gains
      .filter((gain) => gain.level === classLevel && (gain.kind !== "feature" || gain.name))
      .map(({ kind, name }) => ({
        kind,
        names: { feature: [name], talent: talents, bonusFeat: bonusFeats }[kind],
      })),
  ];
  const general = level === 1 ? FIRST_LEVEL_FEATS : Number(level % LEVELS_PER_FEAT === 0);
  return [
    ...brought.map((slot, index) => ({
      ...{ ...slot, level, classLevel, source: of.name },
      key: `${of.id ?? of.name}-${classLevel}-${index}`,
    })),
    ...Array.from({ length: general }, (_, index) => ({
      ...{ key: `feat-${level}-${index}`, kind: "feat" as const },
      ...{ level, source: "", names: [] },
    })),
  ];
}

function emptySlots(build: Build): FeatSlot[] {
  const { name: source = "", bonusFeats: names = [] } = build.background?.occupation ?? {};
  return [
    ...(names.length
      ? [{ key: OCCUPATION_SLOT, kind: "occupationFeat", level: 0, source, names } as const]
      : []),
    ...heroLevels(build).flatMap(slotsOfLevel),
  ];
}

export interface FeatAllowance {
  readonly slots: readonly FeatSlot[];
  /** What no level pays for. */
  readonly extras: readonly Power[];
}

/**
 * A feat that was picked for a slot stays in it. One that came another way, as by dragging, takes the first slot that
 * lists it, or else the first open to any feat.
 */
export function featAllowance(build: Build): FeatAllowance {
  const slots = emptySlots(build);
  const filled = new Map<FeatSlot, Power>();
  const placing =
    (fits: (slot: FeatSlot, feat: Power) => boolean) =>
    (feat: Power): Power | [] => {
      const slot = slots.find((one) => !filled.has(one) && fits(one, feat));
      if (slot) filled.set(slot, feat);
      return slot ? [] : feat;
    };
  const extras = (build.feats ?? [])
    .flatMap(placing(({ key }, { id }) => build.featSlots?.[id] === key))
    .flatMap(placing((slot, feat) => slot.names.length > 0 && fitsSlot(slot, feat)))
    .flatMap(placing(fitsSlot))
    .filter(({ feat }) => feat?.category !== "quality");
  return { slots: slots.map((slot) => ({ ...slot, held: filled.get(slot) })), extras };
}
