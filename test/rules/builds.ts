import { existsSync } from "node:fs";
import { readFields } from "../../module/rules/core/fields.ts";
import { recordOf } from "../../module/rules/core/records.ts";
import { EMPTY_PLAN } from "../../module/rules/model/advancement/class-plan.ts";
import type { Build, Counter } from "../../module/rules/model/characters/character.ts";
import type { ClassLevels } from "../../module/rules/model/characters/classes.ts";
import { SKILL_IDS, type SkillId } from "../../module/rules/model/characters/skills.ts";
import { ABILITIES, type Ability, SAVES } from "../../module/rules/model/characters/traits.ts";
import { unnamedModifiers } from "../../module/rules/model/characters/named-modifiers.ts";
import { TRAITS } from "../../module/rules/model/characters/special-traits.ts";
import { withCreature } from "../../module/rules/model/creatures/creature.ts";
import type { Gear } from "../../module/rules/model/gear/gear.ts";
import { type Weapon, WEAPON_FIELDS } from "../../module/rules/model/gear/weapon.ts";
import {
  CHOICE_FIELDS,
  EVOLUTION_FIELDS,
  OPTION_FIELDS,
  type Power,
  POWER_FIELDS,
} from "../../module/rules/model/powers/power.ts";
import { withItemFields } from "../../module/rules/model/powers/reading.ts";
import { DEFAULT_RATING_PROFILE, RATING_IDS } from "../../module/rules/model/ratings/ratings.ts";
import { withPassives } from "../../module/rules/powers/definition/passives.ts";
import { readPack, readSource } from "../../tools/pack-files.ts";

const BONUSES = [...SAVES, "attack", "initiative", "defense", "armor", "dr"] as const;

type Data = Record<string, unknown>;

const sources = new Map<string, ReturnType<typeof readSource>>();

function source(pack: string, slug: string) {
  const file = `packs/${pack}/${slug}.yaml`;
  if (!sources.has(file)) sources.set(file, readSource(file));
  return sources.get(file);
}

/** A power from bare data. `taken` counts its evolutions by id, and `picked` answers its choices by id. */
export function homebrew(id: string, data: Data): Power {
  const list = (value: unknown) => (value ?? []) as Data[];
  const choices = list(data.choices).map((choice) => ({
    ...readFields(CHOICE_FIELDS, choice),
    options: list(choice.options).map((option) => readFields(OPTION_FIELDS, option)),
  }));
  const taken = (data.taken ?? {}) as Record<string, number>;
  const evolutions = list(data.evolutions).map((evolution) => ({
    ...readFields(EVOLUTION_FIELDS, evolution),
    taken: taken[String(evolution.id)] ?? 0,
  }));
  const picked = (data.picked ?? {}) as Record<string, string>;
  const learned = choices.map((choice) => ({ ...choice, picked: picked[choice.id] ?? choice.picked }));
  return {
    id,
    name: id,
    img: "",
    ranks: 1,
    forms: [],
    ...data,
    ...readFields(POWER_FIELDS, data),
    choices: learned,
    evolutions,
  } as Power;
}

/** A power from the pack. Its id is its file's name. */
export function power(slug: string, ranks: number, changes: Data = {}): Power {
  const { name, type, system } = source(
    ["telepathy", "campaign", "ap-powers", "ratings"].find((pack) =>
      existsSync(`packs/${pack}/${slug}.yaml`),
    ) ?? "powers",
    slug,
  );
  const data = { name, ...system, ranks, aps: ranks, ...changes };
  return withItemFields(type, homebrew(slug, data), data);
}

let packedFeats: ReturnType<typeof readPack> | undefined;

export const featSources = () => (packedFeats ??= readPack("feats"));

/** A feat from bare data. */
export const homebrewFeat = (id: string, data: Data): Power =>
  withItemFields("feat", homebrew(id, data), data);

/** A feat, talent or feature from the pack, with the answers to its choices. Its id is its slug. */
export function feat(slug: string, picked: Record<string, string> = {}, changes: Data = {}): Power {
  const { name, system } = featSources().get(slug);
  return homebrewFeat(slug, { name, ...system, picked, ...changes });
}

export function weapon(slug: string, changes: Data = {}): Weapon {
  const { name, system } = source("gear", slug);
  const data = { ...system, ...changes };
  return { id: slug, name, img: "", ...data, ...readFields(WEAPON_FIELDS, data) };
}

export function levels(slug: string, count: number): ClassLevels {
  const { name, system } = source("classes", slug);
  return {
    id: slug,
    name,
    goodSaves: {},
    ...system,
    plan: { ...EMPTY_PLAN, ...system, gains: system.gains.map((gain) => ({ kind: "feature", ...gain })) },
    levels: count,
  };
}

/**
 * A character in shorthand. Scores are 10, so every modifier is +0 and Defense is 10.
 * `health` and `hitPoints` are maximums, and start full; Health is 100 unless there are classes.
 */
export interface Sketch
  extends
    Partial<Record<Ability | (typeof BONUSES)[number] | Counter, number>>,
    Partial<Omit<Build, "abilities" | "skills">>,
    Partial<Record<(typeof TRAITS)[number], boolean>> {
  readonly skills?: Partial<Record<SkillId, number>>;
  /** Its square on the map: column and row. */
  readonly at?: readonly [number, number];
  readonly gear?: Gear[];
  readonly squares?: number;
  readonly hidden?: boolean;
  /** Heroes are side 1 and those with a power level are side -1, unless this says otherwise. */
  readonly side?: number;
}

export const ratingsOf = (counters: Partial<Record<Counter, number>>) =>
  recordOf(RATING_IDS, (id) => counters[`${id}Rating`] ?? 0);

export function buildOf(sketch: Sketch = {}): Build {
  const typed = recordOf([...BONUSES, ...TRAITS], (id) => Number(sketch[id] ?? 0));
  return withPassives(
    withCreature({
      classes: [],
      ownSkills: [],
      size: "medium",
      speed: 30,
      weight: 170,
      powerLevel: null,
      powers: [],
      weapons: [],
      healthOverride: sketch.health ?? (sketch.classes ? null : 100),
      hitPointsOverride: sketch.hitPoints ?? null,
      ...sketch,
      wielder: { ...DEFAULT_RATING_PROFILE, ...sketch.wielder, ratings: ratingsOf(sketch) },
      abilities: recordOf(ABILITIES, (id) => ({ score: sketch[id] ?? 10 })),
      skills: recordOf(SKILL_IDS, (id) => ({ ranks: sketch.skills?.[id] ?? 0, bonus: 0 })),
      modifiers: { ...unnamedModifiers(typed), ...sketch.modifiers },
    }),
    sketch.gear,
  );
}
