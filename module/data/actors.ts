import { MOST_RANKS } from "../rules/core/limits.ts";
import { total } from "../rules/core/parts.ts";
import { keysOf, recordOf } from "../rules/core/records.ts";
import { entriesIn } from "../rules/model/advancement/background.ts";
import type { LevelRecord } from "../rules/model/advancement/level-record.ts";
import { ATTRIBUTES } from "../rules/model/ap/spheres.ts";
import {
  type Build,
  type Character,
  type Counter,
  COUNTERS,
  type HistoryEntry,
  OPPORTUNITY_HABITS,
  type StatSource,
} from "../rules/model/characters/character.ts";
import { characterLevel } from "../rules/model/characters/classes.ts";
import type { Construct } from "../rules/model/characters/construct.ts";
import { defenseParts } from "../rules/model/characters/defense.ts";
import { SKILL_IDS } from "../rules/model/characters/skills.ts";
import { maximumOf } from "../rules/model/characters/stats.ts";
import { ABILITIES, SIZES } from "../rules/model/characters/traits.ts";
import { withCreature } from "../rules/model/creatures/creature.ts";
import type { Gear } from "../rules/model/gear/gear.ts";
import { type Attitude, ATTITUDES } from "../rules/model/minds/attitude.ts";
import { type Material, MATERIALS } from "../rules/model/objects/materials.ts";
import { DEFAULT_RATING_PROFILE, RATING_COUNTERS, RATING_IDS } from "../rules/model/ratings/ratings.ts";
import { SHEET_SENSES } from "../rules/model/senses/table.ts";
import { MINDS } from "../rules/model/telepathy/minds.ts";
import { withPassives } from "../rules/powers/definition/passives.ts";
import { initiativeBonus } from "../rules/procedures/checks/initiative.ts";
import { SYSTEM } from "../system.ts";
import { ClassData, OccupationData } from "./classes.ts";
import { creatureField } from "./creature.ts";
import { flagField, groupField, numberField, optionField, overrideField, textField } from "./fields.ts";
import { GearData } from "./gear.ts";
import { featIn, PowerData, WeaponData } from "./items.ts";
import { marksOf } from "./marker.ts";
import { layers, needsKits, topLevel } from "./settings.ts";

const f = foundry.data.fields;

export const MOST_SCORE = 200;
const OBJECT_POINTS = 10;

const training = () => ({
  ranks: numberField(0, { min: 0, max: MOST_RANKS, integer: false }),
  bonus: numberField(0),
});

/** Stored empty, `value` means full and `max` means by the rules. Both are numbers once prepared. */
const gauge = () => new f.SchemaField({ value: overrideField(0), max: overrideField(1) });

const actorSchema = (heroPoints: number) => ({
  abilities: groupField(
    ABILITIES,
    () => new f.SchemaField({ score: numberField(10, { min: 1, max: MOST_SCORE }) }),
  ),
  health: gauge(),
  hitPoints: gauge(),
  heroPoints: new f.SchemaField({ value: numberField(heroPoints, { min: 0 }) }),
  surgePoints: new f.SchemaField({ value: numberField(0, { min: 0 }) }),
  apPoints: new f.SchemaField({ value: numberField(0, { min: 0 }) }),
  attributes: groupField(ATTRIBUTES, () => overrideField(0)),
  lastDitch: flagField(true),
  ignoresLoad: flagField(),
  opportunities: optionField(OPPORTUNITY_HABITS, "ask"),
  ...recordOf(RATING_COUNTERS, () => new f.SchemaField({ value: numberField(0, { min: 0 }) })),
  wielder: new f.SchemaField({
    enhancedConcentration: numberField(0, { min: 0, max: 100 }),
    eyesight: overrideField(0),
    psionicSense: overrideField(0),
    gainsTo: optionField([...RATING_IDS, ""] as const, ""),
    gainPercent: numberField(DEFAULT_RATING_PROFILE.gainPercent, { min: 0, max: 100, integer: false }),
    gainCap: numberField(DEFAULT_RATING_PROFILE.gainCap, { min: 0, max: 1000, integer: false }),
  }),
  skills: groupField(SKILL_IDS, () => new f.SchemaField(training())),
  ownSkills: new f.ArrayField(
    new f.SchemaField({
      id: textField(),
      name: textField(),
      base: optionField([...SKILL_IDS, ""] as const, ""),
      ability: optionField(ABILITIES, "int"),
      ...training(),
    }),
  ),
  modifiers: new f.TypedObjectField(
    new f.SchemaField({ name: textField(), stat: textField(), value: numberField(0) }),
  ),
  size: optionField(keysOf(SIZES), "medium"),
  speed: numberField(30, { min: 0, max: 1_000_000 }),
  weight: numberField(170, { min: 1, max: 1_000_000_000 }),
  wealth: new f.SchemaField({ value: numberField(5, { min: 0 }) }),

  mind: optionField(keysOf(MINDS), "familiar"),
  creature: creatureField(),
  senses: groupField(SHEET_SENSES, () => overrideField(0)),

  allegiances: textField(),
  languages: textField(),
  reputation: numberField(0),
  levelRecords: new f.ArrayField(new f.ObjectField()),
  biography: new f.HTMLField(),
  deeds: new f.ArrayField(new f.ObjectField()),
  /** Seconds by which its own time is ahead of the clock or the combat that it follows. */
  timeOffset: numberField(0, { integer: false }),
  /** The id of the last commit written here, so that it is never written twice. */
  stamp: textField(),
});

type Schema = ReturnType<typeof actorSchema>;

export class CharacterData extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  /** What the rules derive every number from. */
  declare stats: StatSource;
  declare gear: readonly Gear[];

  static override defineSchema(): Schema {
    return actorSchema(1);
  }

  /** What its type of actor adds to the build. */
  protected get kind(): Pick<Build, "powerLevel" | "attitude" | "construct" | "summoned"> {
    return { powerLevel: null };
  }

  get level(): number {
    return characterLevel(this.stats.build.classes);
  }

  get defense(): number {
    return total(defenseParts(this.stats));
  }

  get initiative(): number {
    return initiativeBonus(this.stats);
  }

  get state(): Pick<Character, "counters" | "deeds" | "gear" | "timeOffset"> {
    const deeds: readonly object[] = this.deeds;
    return {
      counters: recordOf(COUNTERS, (counter) => this[counter].value ?? 0),
      deeds: deeds as HistoryEntry[],
      gear: this.gear,
      timeOffset: this.timeOffset,
    };
  }

  /** Where the character comes from, and how each level and feat was taken. */
  private history(items: readonly unknown[]): Pick<Build, "background" | "levelRecords" | "featSlots"> {
    const records: readonly object[] = this.levelRecords;
    const feats = this.parent.items.filter((item) => featIn(item) !== undefined);
    return {
      background: {
        occupation: items.find((item) => item instanceof OccupationData)?.occupation,
        allegiances: entriesIn(this.allegiances),
        languages: entriesIn(this.languages),
        reputation: this.reputation,
      },
      levelRecords: records as LevelRecord[],
      featSlots: Object.fromEntries(
        feats.map((item) => [item.id ?? "", foundry.utils.getProperty(item, `flags.${SYSTEM}.slot`)]),
      ),
    };
  }

  override prepareDerivedData(): void {
    const items: unknown[] = this.parent.items.contents
      .toSorted((a, b) => a.sort - b.sort)
      .map(({ system }) => system);
    const { abilities, skills, ownSkills, modifiers, size, speed, weight, mind, _source: source } = this;
    this.gear = items.filter((item) => item instanceof GearData).map(({ gear }) => gear);
    const { apPowers, ratings } = layers();
    const marks = marksOf(this.parent);
    const build = withPassives(
      withCreature({
        creature: { ...this.creature },
        senses: this.senses,
        ...{ abilities, skills, ownSkills, modifiers, size, speed, weight, mind },
        ...this.kind,
        ...{ attributes: this.attributes, lastDitch: this.lastDitch, opportunities: this.opportunities },
        wielder: ratings
          ? { ...this.wielder, ratings: recordOf(RATING_IDS, (id) => this[`${id}Rating`].value) }
          : undefined,
        ...this.history(items),
        topLevel: topLevel(),
        ...{ ignoresLoad: this.ignoresLoad, needsKits: needsKits() },

        healthOverride: source.health.max === null ? null : this.health.max,
        hitPointsOverride: source.hitPoints.max === null ? null : this.hitPoints.max,
        classes: items.filter((item) => item instanceof ClassData).map(({ classLevels }) => classLevels),
        powers: items
          .filter((item) => item instanceof PowerData)
          .map(({ power }) => power)
          .filter(
            ({ ap, transforms, hazard, feat }) =>
              !hazard && !feat && (apPowers || !ap) && (ratings || !transforms),
          ),
        feats: items.flatMap((system) => featIn({ system }) ?? []),
        weapons: items
          .filter((item) => item instanceof WeaponData)
          .flatMap(({ weapon, gear }) => (gear.planned ? [] : weapon)),
      }),
      this.gear,
      apPowers ? marks : marks.filter((mark) => !("gift" in mark && mark.gift?.power?.ap)),
    );
    this.stats = { build, marks };
    for (const counter of ["health", "hitPoints"] as const) {
      const max = maximumOf(build, counter);
      Object.assign(this[counter], { max, value: Math.min(max, source[counter].value ?? max) });
    }
  }
}

export class NpcData extends CharacterData {
  declare powerLevel: number;
  /** The character whose avatar in Cyberspace this is. */
  declare avatarOf: string;
  declare attitude: Attitude | "";
  declare ignoresDarkness: boolean;

  static override defineSchema(): Schema {
    return Object.assign(actorSchema(0), {
      powerLevel: numberField(5, { min: 0, max: 100 }),
      avatarOf: textField(),
      ignoresDarkness: flagField(),
      attitude: optionField([...ATTITUDES, ""] as const, ""),
    });
  }

  protected override get kind(): Pick<Build, "powerLevel" | "attitude" | "ignoresDarkness"> {
    const { powerLevel, ignoresDarkness } = this;
    return { powerLevel, ignoresDarkness, attitude: this.attitude || undefined };
  }
}

/** A summoned creature, or an object that can be broken. Its Health is all that it has to lose. */
export class ConstructData extends CharacterData {
  declare summoned: Construct | null;
  /** Empty for a creature. */
  declare material: Material | "";
  declare thickness: number;

  static override defineSchema(): Schema {
    const health = new f.SchemaField({ value: overrideField(0), max: overrideField(1, OBJECT_POINTS) });
    return Object.assign(actorSchema(0), {
      health,
      summoned: new f.ObjectField({ nullable: true, initial: null }),
      material: optionField([...MATERIALS, ""] as const, ""),
      thickness: numberField(1, { min: 1, max: 1000 }),
    });
  }

  protected override get kind(): Pick<Build, "powerLevel" | "construct" | "summoned" | "object"> {
    const { material, thickness } = this;
    return {
      powerLevel: 0,
      construct: true,
      object: material ? { material, thickness } : undefined,
      summoned: this.summoned ?? undefined,
    };
  }
}

export const ACTOR_MODELS = { character: CharacterData, npc: NpcData, construct: ConstructData };

/** Undefined for an actor of a type that some module added. */
export function dataOf(actor: Actor.Implementation | null | undefined): CharacterData | undefined {
  const system: unknown = actor?.system;
  return system instanceof CharacterData ? system : undefined;
}

/** The counter at a path such as `system.health.value`, `health.value` or `health`, for an actor in the world. */
export const counterAt = (actor: Actor.Implementation, path: string): Counter | undefined =>
  actor.pack || !dataOf(actor)
    ? undefined
    : COUNTERS.find((id) => id === path.replace(/^system\.|\.value$/g, ""));
